"""Translate plain text or a document, and post-edit it."""

import logging
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from tuzet.cli import llm, meaning, options
from tuzet.cli.reporting import add_report, check_outputs, counted, reporting
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.chain import PostEditor
    from tuzet.documents.review import Edited
    from tuzet.translating import SourceDocument, SourceLines
    from tuzet.translation import Translator

log = logging.getLogger(__name__)

DEFAULT_TRANSLATOR = "facebook/nllb-200-distilled-600M"


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's options."""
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
    options.add_columns(parser, "the column of a table whose empty cells are filled")
    options.add_editing(parser)
    options.add_terms(parser)
    meaning.add_meaning(parser)
    meaning.add_retranslation(parser)
    add_report(parser)
    options.add_notes(parser)
    llm.add_llm(parser)


@llm.with_client
def run(arguments: Namespace) -> None:
    """Run the command with its parsed `arguments`."""
    from tuzet.chain import PostEditor
    from tuzet.llm import is_llm
    from tuzet.text.codes import language_code, named_script, script_in_path
    from tuzet.translating import open_source
    from tuzet.translation import Pivot, loader_of

    names = arguments.translator or [DEFAULT_TRANSLATOR]
    if len(names) > (2 if arguments.via else 1):
        raise InputError("give one --translator, or two with --via")
    if arguments.raw and meaning.is_asked(arguments):
        raise InputError("--raw stops before the meaning is checked; leave it out")
    checking = meaning.editor_options(arguments)
    check_outputs(arguments)
    reading = {name: getattr(arguments, name) for name in ("source_lang", "column", "columns", "encoding", "format")}
    lang = language_code(arguments.lang)
    script = named_script(arguments.lang) or script_in_path(arguments.output or "", lang)
    file = open_source(arguments.input, f"{lang}-{script}" if script else lang, **reading)
    arguments.script = arguments.script or file.script
    if (output := arguments.output or "-") == "-" and (file.binary or arguments.report == "-"):
        raise InputError(f"the translation of {file.name} cannot go to standard output; name the result with -o")
    if arguments.notes and not file.takes_notes:
        raise InputError(f"--notes is for XLIFF and PO files, and {file.name} is not one")
    if file.is_document and not file.texts:
        raise InputError(f"{file.name}: nothing is left to translate; `tuzet edit` post-edits the translations it has")
    route = _route(arguments, file)
    arguments.source_lang, arguments.document = route[0], arguments.document or file.is_document
    for name in names:
        loader_of(name)
    is_read = not arguments.raw or is_llm(names[-1])
    editor = PostEditor(route[-1], **options.editing(arguments), **checking) if is_read else None
    legs = [_translator(arguments, *leg, editor) for leg in zip([names[0], names[-1]], route, route[1:], strict=False)]
    editor = None if arguments.raw else editor
    if arguments.trace:
        logging.getLogger("tuzet.translation").setLevel(logging.DEBUG)

    counts: Counter[str] = Counter()
    translated = _watched(file.translate(Pivot(*legs) if arguments.via else legs[0], editor), counts)
    with reporting(arguments, translated, file.name, route[-1], route[0]) as segments:
        segments = meaning.with_progress(arguments, segments, len(file.texts))
        file.write(segments, output, notes=arguments.notes, report_lang=arguments.report_lang)
    size = counted(len(file.texts), "segment" if file.is_document else "line")
    log.info("%s translated %s, %d flagged", size, "→".join(route), counts["flagged"])
    if not arguments.raw:
        meaning.say_if_unchecked(arguments)


def _translator(
    arguments: Namespace, name: str, source_lang: str, lang: str, editor: "PostEditor | None"
) -> "Translator":
    """A language model that writes the `editor`'s language is shown its memory and its glossary."""
    from tuzet.chain import PostEditor
    from tuzet.chain.translator import LlmTranslator
    from tuzet.llm import is_llm
    from tuzet.translation import load_translator

    if not is_llm(name):
        return load_translator(name, source_lang, lang)
    if not editor or editor.lang != lang:
        editor = PostEditor(lang, level="light", neural=False, document=arguments.document, llm=arguments.llm)
    return LlmTranslator(name, source_lang, editor)


def _route(arguments: Namespace, file: "SourceLines | SourceDocument") -> list[str]:
    """The languages that the text goes through: its own, any pivot, and the target."""
    from tuzet.languages.identification import detect_language
    from tuzet.text.codes import language_code

    source_lang = arguments.source_lang or file.source_lang or detect_language(" ".join(islice(file.texts, 200)))
    if not source_lang:
        raise InputError(f"the language of {file.name} is not clear; give --source-lang")
    route = [language_code(code) for code in (source_lang, arguments.via, arguments.lang) if code]
    if file.source_lang not in (None, route[0]):
        raise InputError(f"{file.name}: its source is in {file.source_lang}, but --source-lang says {source_lang}")
    if len(set(route)) < len(route):
        raise InputError(f"nothing to translate in {'→'.join(route)}")
    return route


def _watched(segments: "Iterable[Edited]", counts: Counter[str]) -> "Iterator[Edited]":
    from tuzet.cli.terminal import plain

    for segment in segments:
        counts["flagged"] += bool(segment.result.flags)
        for flag in segment.result.flags:
            level = logging.INFO if flag.severity == "error" else logging.DEBUG
            log.log(level, "%s: %s", segment.place, plain(flag.message))
        yield segment
