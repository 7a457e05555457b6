"""Flag what looks wrong in a translation, and change nothing."""

import logging
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from tuzet.cli import options
from tuzet.cli.pipes import outliving_the_reader
from tuzet.cli.reporting import add_report, check_outputs, reporting

if TYPE_CHECKING:
    from tuzet.editing import Edited, File

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    options.add_input(parser, "the translation")
    options.add_format(parser)
    options.add_lang(parser, required=False)
    options.add_context(parser)
    add_report(parser)
    parser.add_argument("--fail-on", choices=["error", "warning"], default="error", help="what gives exit 1 (error)")
    parser.add_argument("--ignore", metavar="KIND", action="append", default=[], help="leave out this kind of flag")


def run(arguments: Namespace) -> int:
    check_outputs(arguments)
    file = options.open_input(arguments)
    editor = file.editor(
        neural=False,
        glossary=arguments.glossary,
        style=arguments.style,
        document=arguments.document,
        source_lang=arguments.source_lang,
    )
    ignored = {kind for kinds in arguments.ignore for kind in kinds.split(",")}
    checked = _without(ignored, file.inspect(editor))
    counts: Counter[str] = Counter()
    with outliving_the_reader(), reporting(arguments, checked, file.name, file.lang) as segments:
        for segment in segments:
            counts.update(flag.severity for flag in segment.result.flags)
            if arguments.report != "-":
                _print_flags(segment, file)
    unit = "segments" if file.is_document else "lines"
    log.info("%d %s checked: %d errors, %d warnings", len(file), unit, counts["error"], counts["warning"])
    has_failed = counts["error"] or (arguments.fail_on == "warning" and counts["warning"])
    return 1 if has_failed else 0


def _without(kinds: set[str], segments: "Iterable[Edited]") -> "Iterator[Edited]":
    for segment in segments:
        flags = [flag for flag in segment.result.flags if flag.kind not in kinds]
        yield segment._replace(result=replace(segment.result, flags=flags))


def _print_flags(segment: "Edited", file: "File") -> None:
    from tuzet.cli.terminal import describe, plain

    for flag in segment.result.flags:
        # An offset in a document's segment is no column of the file.
        column = "" if flag.start is None or file.is_document else f":{flag.start + 1}"
        print(plain(f"{file.name}:{segment.place.removeprefix('line ')}{column}: {describe(flag)}"))
