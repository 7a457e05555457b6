"""Flag what looks wrong in a translation, and change nothing."""

import logging
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from tuzet.cli import llm, meaning, options
from tuzet.cli.pipes import outliving_the_reader
from tuzet.cli.reporting import add_report, check_outputs, counted, reporting

if TYPE_CHECKING:
    from tuzet.editing import Edited, File

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's options."""
    options.add_input(parser, "the translation")
    options.add_format(parser)
    options.add_lang(parser, required=False)
    options.add_context(parser)
    meaning.add_meaning(parser)
    options.add_model(parser, "a language model that names the errors, as http://host:port/v1#name")
    meaning.add_share(parser)
    meaning.add_worst(parser)
    add_report(parser)
    parser.add_argument("--fail-on", choices=["error", "warning"], default="error", help="what gives exit 1 (error)")
    parser.add_argument("--ignore", metavar="KIND", action="append", default=[], help="leave out this kind of flag")
    llm.add_llm(parser)


@llm.with_client
def run(arguments: Namespace) -> int:
    """Run the command with its parsed `arguments`."""
    from tuzet.editing import need_of_person
    from tuzet.estimation.ranking import worst

    check_outputs(arguments)
    file = options.open_input(arguments)
    editor = file.editor(
        neural=bool(arguments.model and not arguments.llm),
        model=arguments.model,
        llm=arguments.llm,
        memory=arguments.memory,
        glossary=arguments.glossary,
        style=arguments.style,
        document=arguments.document,
        source_lang=arguments.source_lang,
        **meaning.editor_options(arguments, file),
    )
    ignored = {kind for kinds in arguments.ignore for kind in kinds.split(",")}
    counts: Counter[str] = Counter()
    checked = _counted(meaning.with_progress(arguments, file.inspect(editor), len(file)), ignored, counts)
    limit = arguments.worst.of(len(file)) if arguments.worst else None
    with (
        outliving_the_reader(),
        reporting(arguments, checked, file.name, editor.lang, editor.source_lang, limit) as segments,
    ):
        if limit:
            segments = worst(segments, limit, need_of_person(editor.lang, editor.source_lang))
        for segment in segments:
            if arguments.report != "-":
                _print(segment, file, with_text=bool(limit))
    size = counted(len(file), "segment" if file.is_document else "line")
    log.info("%s checked: %s, %s", size, *(counted(counts[severity], severity) for severity in ("error", "warning")))
    meaning.say_if_unchecked(arguments, file)
    has_failed = counts["error"] or (arguments.fail_on == "warning" and counts["warning"])
    return 1 if has_failed else 0


def _counted(segments: "Iterable[Edited]", ignored: set[str], counts: Counter[str]) -> "Iterator[Edited]":
    """`segments` without the `ignored` kinds of flag. The others are added to `counts`, by severity."""
    for segment in segments:
        flags = [flag for flag in segment.result.flags if flag.kind not in ignored]
        counts.update(flag.severity for flag in flags)
        yield segment._replace(result=replace(segment.result, flags=flags))


def _print(segment: "Edited", file: "File", with_text: bool) -> None:
    from tuzet.cli.terminal import describe, plain

    where, result = f"{file.name}:{segment.place.removeprefix('line ')}", segment.result
    if with_text:
        score = "" if result.score is None else f"score {result.score:.0f}: "
        print(plain(f"{where}: {score}{result.text}"))
    for flag in result.flags:
        # An offset in a document's segment is no column of the file.
        column = "" if flag.start is None or file.is_document else f":{flag.start + 1}"
        print(plain(f"{where}{column}: {describe(flag)}"))
