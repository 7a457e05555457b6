"""Post-edit machine translation: plain text line for line, or a document."""

import logging
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from tuzet.cli import options
from tuzet.cli.pipes import outliving_the_reader
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.editing import Edited

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    options.add_input(parser, "the machine translation")
    options.add_format(parser)
    options.add_lang(parser, required=False)
    options.add_context(parser)
    options.add_editing(parser)
    options.add_also(parser, "another system's output for the same source; the line that agrees best is taken")
    parser.add_argument("--diff", action="store_true", help="show the edits and their reasons in place of the text")


def run(arguments: Namespace) -> None:
    from tuzet.documents.review import reported
    from tuzet.io.files import write_whole

    others = [arguments.source, arguments.style, arguments.memory, *(arguments.glossary or []), *arguments.also]
    options.check_distinct(arguments.output, *others)
    options.check_distinct(arguments.report, arguments.input, arguments.output, *others)
    output = arguments.output or (None if arguments.diff else "-")
    if [output, arguments.report, "-" if arguments.diff else None].count("-") > 1:
        raise InputError("only one of the text, --report and --diff can go to standard output")
    file = options.open_input(arguments)
    if file.binary and output == "-":
        raise InputError(f"{file.name} is not a text file; name the result with -o")
    editor = file.editor(**options.editing(arguments))

    counts: Counter[str] = Counter()
    with ExitStack() as files:
        if arguments.output or arguments.report:
            files.enter_context(outliving_the_reader())
        segments = _watched(file.edit(editor), counts, arguments.diff)
        if arguments.report:
            report = files.enter_context(
                write_whole(arguments.report, as_private_as=filter(None, [arguments.input, arguments.source]))
            )
            segments = reported(segments, report, arguments.report, Path(file.name).name)
        if output:
            file.write(segments, output)
        else:
            for _ in segments:
                pass
    if counts["flagged"] or output != "-":
        told = not counts["flagged"] or arguments.diff or arguments.report
        hint, unit = "" if told else "; --diff or --report shows why", "segments" if file.is_document else "lines"
        log.info("%d of %d %s edited, %d flagged%s", counts["edited"], len(file), unit, counts["flagged"], hint)


def _watched(segments: "Iterable[Edited]", counts: Counter[str], diff: bool) -> "Iterator[Edited]":
    from tuzet.cli.terminal import show_changes

    for segment in segments:
        counts["edited"] += bool(segment.result.edits)
        counts["flagged"] += bool(segment.result.flags)
        if diff:
            show_changes(segment.place, segment.result)
        yield segment
