"""Post-edit machine translation: plain text line for line, or a document."""

import logging
from argparse import ArgumentParser, Namespace
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from tuzet.cli import llm, meaning, options
from tuzet.cli.reporting import add_report, check_outputs, reporting
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.editing import Edited

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's options."""
    options.add_input(parser, "the machine translation")
    options.add_format(parser)
    options.add_lang(parser, required=False)
    options.add_context(parser)
    options.add_editing(parser)
    options.add_also(parser, "another system's output for the same source; the line that agrees best is taken")
    meaning.add_meaning(parser)
    meaning.add_retranslation(parser)
    add_report(parser)
    parser.add_argument("--diff", action="store_true", help="show the edits and their reasons in place of the text")
    parser.add_argument(
        "--review",
        metavar="FILE",
        action="append",
        help="put in a reviewer's answer to a --report of this input; may be given several times",
    )
    parser.add_argument(
        "--track-changes", action="store_true", help="write a DOCX with tracked changes, and the flags as comments"
    )
    options.add_notes(parser)
    options.add_jobs(parser)
    llm.add_llm(parser)


@llm.with_client
def run(arguments: Namespace) -> None:
    """Run the command with its parsed `arguments`."""
    from tuzet.editing import Workers, open_file, open_review

    check_outputs(arguments, in_place=True)
    output = arguments.output or (None if arguments.diff else "-")
    if [output, arguments.report, "-" if arguments.diff else None].count("-") > 1:
        raise InputError("only one of the text, --report and --diff can go to standard output")
    review = open_review(*arguments.review, encoding=arguments.encoding) if arguments.review else None
    if review and not arguments.lang:
        arguments.lang = review.lang
    file = open_file(arguments.input, source=arguments.source, also=arguments.also, **options.reading(arguments))
    file.require(track_changes=arguments.track_changes, notes=arguments.notes)
    if file.binary and output == "-":
        if not arguments.report or arguments.review or arguments.track_changes:
            raise InputError(f"{file.name} is not a text file; name the result with -o")
        output = None
    editor = file.editor(**options.editing(arguments), **meaning.editor_options(arguments, file))

    counts: Counter[str] = Counter()
    with Workers(arguments.jobs) as workers:
        edited = meaning.with_progress(arguments, file.edit(editor, review, workers), len(file))
        edited = _watched(edited, counts, arguments.diff)
        with reporting(
            arguments, edited, file.name, file.lang, editor.source_lang, is_revised=editor.revises_all
        ) as segments:
            if output:
                written = {name: getattr(arguments, name) for name in ("track_changes", "notes", "report_lang")}
                file.write(segments, output, **written)
            else:
                deque(segments, maxlen=0)

    for path, decisions in review.files.items() if review else ():
        log.info("%s: %d of its %d rows were reviewed", path, sum(each.reviewed for each in decisions), len(decisions))
    if counts["flagged"] or output != "-":
        is_told = not counts["flagged"] or arguments.diff or arguments.report or arguments.track_changes
        hint, unit = "" if is_told else "; --diff or --report shows why", "segments" if file.is_document else "lines"
        log.info("%d of %d %s edited, %d flagged%s", counts["edited"], len(file), unit, counts["flagged"], hint)
        meaning.say_if_unchecked(arguments, file)


def _watched(segments: "Iterable[Edited]", counts: Counter[str], diff: bool) -> "Iterator[Edited]":
    from tuzet.cli.terminal import show_changes

    for segment in segments:
        counts["edited"] += bool(segment.result.edits)
        counts["flagged"] += bool(segment.result.flags)
        if diff:
            show_changes(segment.place, segment.result)
        yield segment
