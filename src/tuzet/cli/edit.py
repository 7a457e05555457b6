"""Post-edit machine translation, line for line."""

import json
import logging
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack

from tuzet.cli import options

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    options.add_input(parser, "the machine translation")
    options.add_lang(parser)
    options.add_context(parser)
    parser.add_argument("--level", choices=["light", "full"], default="full", help="how much of the chain runs (full)")
    parser.add_argument("--no-neural", action="store_true", help="rules only")
    parser.add_argument("--model", metavar="DIR_OR_HUB_ID", help="your own editor, in place of the shipped ones")
    parser.add_argument("--expand-abbreviations", action="store_true", help="give the full form at first mention")
    parser.add_argument("--script", metavar="NAME", help="write in this alphabet: cyrillic, latin or latin-2026")
    parser.add_argument("-o", "--output", metavar="FILE", help="instead of standard output; it may be the input")
    parser.add_argument("--report", metavar="FILE.jsonl", help="write every edit and flag")
    parser.add_argument("--diff", action="store_true", help="show the edits and their reasons in place of the text")


def run(arguments: Namespace) -> None:
    from tuzet.chain import PostEditor
    from tuzet.cli.terminal import show_changes
    from tuzet.text.files import TextFile, check_aligned, without_end, write_whole

    others = [arguments.source, arguments.style, *(arguments.glossary or [])]
    options.check_distinct(arguments.output, *others)
    options.check_distinct(arguments.report, arguments.input, arguments.output, *others)
    editor = PostEditor(
        arguments.lang,
        level=arguments.level,
        neural=not arguments.no_neural,
        model=arguments.model,
        glossary=arguments.glossary,
        style=arguments.style,
        document=arguments.document,
        expand_abbreviations=arguments.expand_abbreviations,
        script=arguments.script,
        source_lang=arguments.source_lang,
    )
    mt = TextFile(arguments.input, arguments.encoding)
    source = TextFile(arguments.source, arguments.encoding) if arguments.source else None
    check_aligned([mt] if source is None else [mt, source])

    output = arguments.output or (None if arguments.diff else "-")
    edited = flagged = 0
    with ExitStack() as files:
        # A legacy code page may lack the very letters that an edit restores.
        text = output and files.enter_context(write_whole(output, "utf-8" if arguments.encoding else mt.encoding))
        report = arguments.report and files.enter_context(write_whole(arguments.report))
        if text:
            text.write(mt.mark)
        for number, (line, result) in enumerate(zip(mt.with_ends(), editor.stream(mt, source), strict=True), 1):
            edited, flagged = edited + bool(result.edits), flagged + bool(result.flags)
            if text:
                text.write(result.text + line.removeprefix(without_end(line)))
            if report:
                report.write(json.dumps(result.to_dict(), ensure_ascii=False) + "\n")
            if arguments.diff:
                show_changes(f"line {number}", result)
    if flagged or arguments.diff or output != "-":
        hint = "; --diff or --report shows why" if flagged and not (arguments.diff or arguments.report) else ""
        log.info("%d of %d lines edited, %d flagged%s", edited, len(mt), flagged, hint)
