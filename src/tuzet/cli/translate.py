"""Translate plain text or a document, and post-edit it."""

import logging
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from tuzet.cli import options
from tuzet.cli.pipes import outliving_the_reader
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.documents.review import Edited

log = logging.getLogger(__name__)

DEFAULT_TRANSLATOR = "facebook/nllb-200-distilled-600M"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_input(parser, "the source text")
    options.add_format(parser)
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
    parser.add_argument(
        "--column", metavar="NAME", help="the column of a table whose empty cells are filled (mt, target)"
    )
    options.add_editing(parser)
    options.add_terms(parser)


def run(arguments: Namespace) -> None:
    from tuzet.chain import PostEditor
    from tuzet.documents.review import reported
    from tuzet.io.files import write_whole
    from tuzet.languages.identification import detect_language
    from tuzet.text.codes import language_code
    from tuzet.translating import open_source
    from tuzet.translation import Pivot, load_translator

    names = arguments.translator or [DEFAULT_TRANSLATOR]
    if len(names) > 1 + bool(arguments.via):
        raise InputError("give one --translator, or two with --via")
    needed = [arguments.input, arguments.style, arguments.memory, *(arguments.glossary or [])]
    options.check_distinct(arguments.output, *needed)
    options.check_distinct(arguments.report, arguments.output, *needed)
    file = open_source(
        arguments.input,
        arguments.lang,
        source_lang=arguments.source_lang,
        column=arguments.column,
        encoding=arguments.encoding,
        format=arguments.format,
    )
    if (output := arguments.output or "-") == "-" and (file.binary or arguments.report == "-"):
        raise InputError(f"the translation of {file.name} cannot go to standard output; name the result with -o")
    if file.is_document and not file.texts:
        raise InputError(f"{file.name}: nothing is left to translate; `tuzet edit` post-edits the translations it has")
    source_lang = arguments.source_lang or file.source_lang or detect_language(" ".join(islice(file.texts, 200)))
    if not source_lang:
        raise InputError(f"the language of {file.name} is not clear; give --source-lang")
    route = [language_code(code) for code in (source_lang, arguments.via, arguments.lang) if code]
    if file.source_lang not in (None, route[0]):
        raise InputError(f"{file.name}: its source is in {file.source_lang}, but --source-lang says {source_lang}")
    if len(set(route)) < len(route):
        raise InputError(f"nothing to translate in {'→'.join(route)}")
    arguments.source_lang, arguments.document = route[0], arguments.document or file.is_document
    editor = None if arguments.raw else PostEditor(route[-1], **options.editing(arguments))
    legs = list(map(load_translator, [names[0], names[-1]], route, route[1:]))
    if arguments.trace:
        logging.getLogger("tuzet.translation").setLevel(logging.DEBUG)

    counts: Counter[str] = Counter()
    segments = _watched(file.translate(Pivot(*legs) if arguments.via else legs[0], editor), counts)
    with ExitStack() as files:
        if arguments.output or arguments.report:
            files.enter_context(outliving_the_reader())
        if arguments.report:
            report = files.enter_context(write_whole(arguments.report, as_private_as=[arguments.input]))
            segments = reported(segments, report, arguments.report, Path(file.name).name)
        file.write(segments, output)
    unit = "segments" if file.is_document else "lines"
    log.info("%d %s translated %s, %d flagged", len(file.texts), unit, "→".join(route), counts["flagged"])


def _watched(segments: "Iterable[Edited]", counts: Counter[str]) -> "Iterator[Edited]":
    from tuzet.cli.terminal import plain

    for segment in segments:
        counts["flagged"] += bool(segment.result.flags)
        for flag in segment.result.flags:
            level = logging.INFO if flag.severity == "error" else logging.DEBUG
            log.log(level, "%s: %s", segment.place, plain(flag.message))
        yield segment
