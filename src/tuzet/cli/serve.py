"""Answer other programs over HTTP with your editor, and learn from their corrections."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tuzet.cli import llm, meaning, options
from tuzet.errors import InputError

if TYPE_CHECKING:
    from fastapi import FastAPI

    from tuzet.learning.opened import MemoryFile

log = logging.getLogger(__name__)

HOST, PORT = "127.0.0.1", 8750
WAITING_THREADS = 8
"""The requests that may wait for another server at once."""


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's options."""
    options.add_lang(parser, required=False)
    parser.add_argument("--source-lang", metavar="CODE", help="the language of the sources; detected by default")
    parser.add_argument(
        "--translator",
        action="append",
        metavar="NAME",
        help="also answer as LibreTranslate and Apertium APy do, with this translator: see `tuzet translate`",
    )
    parser.add_argument("--host", default=HOST, help=f"the address to listen on ({HOST}); any other needs TUZET_TOKEN")
    parser.add_argument("--port", type=int, default=PORT, help=f"the port ({PORT}); 0 takes a free one")
    options.add_editing(parser, output=False)
    options.add_terms(parser)
    meaning.add_meaning(parser)
    meaning.add_retranslation(parser)
    llm.add_llm(parser, show_prompts=False)


def run(arguments: Namespace) -> None:
    """Run the command with its parsed `arguments`."""
    from tuzet.server.editors import freeze
    from tuzet.server.listening import address_of, bind, listen, token_for

    token = token_for(arguments.host)
    with bind(arguments.host, arguments.port) as listener, serving(arguments, token) as app:
        freeze()
        log.info("listening on %s", address_of(listener))
        listen(app, listener)


@contextmanager
def serving(arguments: Namespace, token: str | None = None) -> "Iterator[FastAPI]":
    """The application for these `arguments`, ready to answer. Its memory is refitted for as long as the block runs."""
    from tuzet.server.app import application
    from tuzet.server.connectors import Connectors
    from tuzet.server.corrections import Corrections
    from tuzet.server.editors import Editors
    from tuzet.server.schemas import Options
    from tuzet.server.translators import Translators

    translator, *others = arguments.translator or [None]
    if others:
        raise InputError("give one --translator")
    arguments.llm = llm.lasting_client(arguments)
    lang, memory, given = _loaded(arguments)
    editors, connectors = Editors(lang, memory, **given), None
    editors.warm()
    if translator and lang:
        translators = Translators(translator)
        tag = lang if arguments.script else arguments.lang or lang
        connectors = Connectors(editors, translators, tag, given["source_lang"], _threads(arguments, translator))
        translators.load(connectors.sources[0], lang, editors.editor(Options(), lang))
    with ExitStack() as stack:
        stack.enter_context(_logging_no_text())
        corrections = stack.enter_context(Corrections(editors, memory)) if memory and arguments.memory else None
        yield application(editors, corrections, connectors, token, _threads(arguments))


def _loaded(arguments: Namespace) -> "tuple[str | None, MemoryFile | None, dict[str, Any]]":
    """The server's language, its memory, and the other arguments of its editors, each read once."""
    from tuzet.languages.pack import load_pack
    from tuzet.learning.editor import Editor
    from tuzet.learning.opened import MemoryFile
    from tuzet.llm import is_llm
    from tuzet.rules.glossary import read_glossary
    from tuzet.rules.style import Style
    from tuzet.text.codes import language_code

    given = options.editing(arguments) | meaning.editor_options(arguments)
    lang, given["source_lang"] = (code and language_code(code) for code in (arguments.lang, arguments.source_lang))
    path, given["style"] = given.pop("memory"), arguments.style and Style.load(arguments.style)
    if arguments.model and not is_llm(arguments.model):
        given["model"] = model = Editor.load(arguments.model)
        lang, path = lang or model.manifest.lang, path or model.manifest.own_memory(model.folder)
    if path and lang and not Path(path).exists():
        _start_memory(path, lang)
    memory = MemoryFile(path, lang) if path else None
    lang = memory.current().memory.lang if memory else lang
    if not lang and (option := next(filter(vars(arguments).get, ("translator", "glossary", "script")), None)):
        raise InputError(f"--{option} is for one language; give --lang")
    concepts = read_glossary(arguments.glossary, lang, load_pack(lang)) if lang and arguments.glossary else []
    given["glossary"] = [
        dict(zip(("source", "target", "avoid"), map("|".join, each), strict=True)) for each in concepts
    ]
    return lang, memory, given


def _start_memory(path: str, lang: str) -> None:
    from tuzet.learning.memory import Memory
    from tuzet.learning.storage.files import OWNER_ONLY, locked

    with locked(path):
        if not Path(path).exists():
            Memory(lang).save(path)
            Path(path).chmod(OWNER_ONLY)
            log.info("there was no %s, so an empty memory is started there", path)


def _threads(arguments: Namespace, translator: str | None = None) -> int:
    """A model of this process takes one request at a time. `--concurrency` holds within a request, so it does too."""
    from tuzet.io.files import is_server

    names = [name for name in (arguments.model, arguments.retranslate, translator) if name]
    is_remote = names and all(map(is_server, names)) and not meaning.is_asked(arguments)
    return WAITING_THREADS if is_remote and not arguments.concurrency else 1


@contextmanager
def _logging_no_text() -> Iterator[None]:
    """What the library logs may quote a text, as the reply of a language model's server may."""
    levels = {"tuzet": logging.ERROR, "tuzet.server": logging.INFO, __name__: logging.INFO}
    before = {name: logging.getLogger(name).level for name in levels}
    try:
        for name, level in levels.items():
            logging.getLogger(name).setLevel(level)
        yield
    finally:
        for name, level in before.items():
            logging.getLogger(name).setLevel(level)
