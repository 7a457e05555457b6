"""Flag what looks wrong in a translation, and change nothing."""

import logging
from argparse import ArgumentParser, Namespace
from collections import Counter

from tuzet.cli import options
from tuzet.cli.pipes import outliving_the_reader

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    options.add_input(parser, "the translation")
    options.add_format(parser)
    options.add_lang(parser, required=False)
    options.add_context(parser)
    parser.add_argument("--fail-on", choices=["error", "warning"], default="error", help="what gives exit 1 (error)")
    parser.add_argument("--ignore", metavar="KIND", action="append", default=[], help="leave out this kind of flag")


def run(arguments: Namespace) -> int:
    from tuzet.cli.terminal import describe, plain

    file = options.open_input(arguments)
    editor = file.editor(
        neural=False,
        glossary=arguments.glossary,
        style=arguments.style,
        document=arguments.document,
        source_lang=arguments.source_lang,
    )
    ignored = {kind for kinds in arguments.ignore for kind in kinds.split(",")}
    counts: Counter[str] = Counter()
    with outliving_the_reader():
        for place, flags in file.check(editor):
            for flag in flags:
                if flag.kind not in ignored:
                    counts[flag.severity] += 1
                    # An offset in a document's segment is no column of the file.
                    column = "" if flag.start is None or file.is_document else f":{flag.start + 1}"
                    where = f"{file.name}:{place.removeprefix('line ')}{column}"
                    print(plain(f"{where}: {describe(flag)}"))
    unit = "segments" if file.is_document else "lines"
    log.info("%d %s checked: %d errors, %d warnings", len(file), unit, counts["error"], counts["warning"])
    return int(bool(counts["error"] or (arguments.fail_on == "warning" and counts["warning"])))
