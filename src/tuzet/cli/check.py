"""Flag what looks wrong in a translation, and change nothing."""

import logging
from argparse import ArgumentParser, Namespace
from collections import Counter

from tuzet.cli import options

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    options.add_input(parser, "the translation")
    options.add_lang(parser)
    options.add_context(parser)
    parser.add_argument("--fail-on", choices=["error", "warning"], default="error", help="what gives exit 1 (error)")
    parser.add_argument("--ignore", metavar="KIND", action="append", default=[], help="leave out this kind of flag")


def run(arguments: Namespace) -> int:
    from tuzet.chain import PostEditor
    from tuzet.cli.terminal import plain
    from tuzet.text.files import TextFile, check_aligned

    editor = PostEditor(
        arguments.lang,
        neural=False,
        glossary=arguments.glossary,
        style=arguments.style,
        document=arguments.document,
        source_lang=arguments.source_lang,
    )
    text = TextFile(arguments.input, arguments.encoding)
    source = TextFile(arguments.source, arguments.encoding) if arguments.source else None
    check_aligned([text] if source is None else [text, source])
    ignored = {kind for kinds in arguments.ignore for kind in kinds.split(",")}
    counts: Counter[str] = Counter()
    for number, flags in enumerate(editor.check(text, source), 1):
        for flag in flags:
            if flag.kind not in ignored:
                counts[flag.severity] += 1
                column = "" if flag.start is None else f":{flag.start + 1}"
                print(plain(f"{text.name}:{number}{column}: {flag.severity} [{flag.kind}] {flag.message}"))
    log.info("%d lines checked: %d errors, %d warnings", len(text), counts["error"], counts["warning"])
    return int(bool(counts["error"] or (arguments.fail_on == "warning" and counts["warning"])))
