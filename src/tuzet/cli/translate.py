"""Translate plain text, line for line, and post-edit it."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from tuzet.cli import options
from tuzet.errors import InputError

log = logging.getLogger(__name__)

DEFAULT_TRANSLATOR = "facebook/nllb-200-distilled-600M"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_input(parser, "the source text")
    options.add_lang(parser)
    parser.add_argument("--source-lang", metavar="CODE", help="detected by default")
    parser.add_argument(
        "--translator",
        action="append",
        metavar="NAME",
        help=f"a model folder or Hub id ({DEFAULT_TRANSLATOR}), apertium, or http://host:port/v1#model",
    )
    parser.add_argument(
        "--via", metavar="CODE", help="pivot through this language; a second --translator goes on from it"
    )
    parser.add_argument("--raw", action="store_true", help="stop before post-editing")
    parser.add_argument("--trace", action="store_true", help="show Apertium's stages on standard error")
    options.add_editing(parser)
    options.add_terms(parser)


def run(arguments: Namespace) -> None:
    from tuzet.chain import PostEditor
    from tuzet.cli.terminal import plain
    from tuzet.documents import format_of
    from tuzet.documents.review import Edited, reported
    from tuzet.languages.detection import detect_language
    from tuzet.text.codes import language_code
    from tuzet.text.files import TextFile, without_end, write_whole
    from tuzet.translating import translate
    from tuzet.translation import Pivot, load_translator

    names = arguments.translator or [DEFAULT_TRANSLATOR]
    if len(names) > 1 + bool(arguments.via):
        raise InputError("give one --translator, or two with --via")
    if format_of(arguments.input, "read") and Path(arguments.input).suffix.lower() != ".txt":
        raise InputError(
            f"{arguments.input}: only plain text can be translated; `tuzet edit` takes a translated document"
        )
    needed = [arguments.input, arguments.style, arguments.memory, *(arguments.glossary or [])]
    options.check_distinct(arguments.output, *needed)
    options.check_distinct(arguments.report, arguments.output, *needed)
    source, lang = TextFile(arguments.input, arguments.encoding), language_code(arguments.lang)
    if not (source_lang := arguments.source_lang or detect_language(" ".join(islice(source, 200)))):
        raise InputError(f"the language of {source.name} is not clear; give --source-lang")
    route = [language_code(code) for code in (source_lang, arguments.via, lang) if code]
    if len(set(route)) < len(route):
        raise InputError(f"nothing to translate in {'→'.join(route)}")
    arguments.source_lang = route[0]
    editor = None if arguments.raw else PostEditor(lang, **options.editing(arguments))
    legs = list(map(load_translator, [names[0], names[-1]], route, route[1:]))
    if arguments.trace:
        logging.getLogger("tuzet.translation").setLevel(logging.DEBUG)

    results = translate(source, Pivot(*legs) if arguments.via else legs[0], editor)
    segments: Iterable[Edited] = (
        Edited(f"line {number}", *pair) for number, pair in enumerate(zip(source, results, strict=True), 1)
    )
    flagged = 0
    with ExitStack() as files:
        output = files.enter_context(write_whole(arguments.output or "-"))
        if arguments.report:
            report = files.enter_context(write_whole(arguments.report))
            segments = reported(segments, report, arguments.report, Path(source.name).name)
        for (place, _, result), line in zip(segments, source.with_ends(), strict=True):
            output.write(result.text + line.removeprefix(without_end(line)))
            flagged += bool(result.flags)
            for flag in result.flags:
                log.log(
                    logging.INFO if flag.severity == "error" else logging.DEBUG, "%s: %s", place, plain(flag.message)
                )
    log.info("%d lines translated %s, %d flagged", len(source), "→".join(route), flagged)
