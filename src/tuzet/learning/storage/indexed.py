"""A memory's index file: all that is worked out from its text, so that the memory opens without being read.

An index has the hash of the memory that it was made from, and of the code that made it. Where either differs it is
made again, so a memory that was edited, copied or restored gives what it would give without one.
"""

import hashlib
import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from tuzet.io.files import StrPath, check_writable, sha256
from tuzet.io.settings import read_json
from tuzet.learning.corpus import Association, Corpus, Counts, Encoded, KeepRates, LanguageModel, Postings, Retriever
from tuzet.learning.entries import sentence_pairs, sentence_units
from tuzet.learning.gate.gate import Gate
from tuzet.learning.gate.trees import Trees
from tuzet.learning.index import MemoryIndex
from tuzet.learning.lessons.patterns import Lesson
from tuzet.learning.memory import Memory, write_memory
from tuzet.learning.storage import arrays
from tuzet.learning.storage.files import index_path, match_access, may_write_beside, replacing, signature
from tuzet.learning.storage.rows import Lookup, Rows
from tuzet.learning.tokens import spaced

log = logging.getLogger(__name__)

INDEXED_FROM = 200_000
"""Bytes. A smaller memory is indexed in a moment whenever it is opened, and gets no file for that."""
_PACKAGE = Path(__file__).parents[2]
# What decides how text is cut into sentences, words and stems, and the classes that are stored.
_MAKERS = (
    "text/**/*.py",
    "languages/**/*.py",
    "languages/**/*.yaml",
    "languages/*/lexicon.*",
    "learning/storage/*.py",
    *(f"learning/{name}.py" for name in ("corpus", "entries", "index", "memory", "sentence", "tokens")),
    *(f"learning/{name}.py" for name in ("gate/gate", "gate/trees", "lessons/patterns")),
)

Stored = dict[str, Any]


class Lookups(arrays.Storable):
    """Where in a `memory` the entries for a text may be."""

    stored = ("pairs_by_mt", "pairs_by_source", "units_by_source")

    def __init__(self, memory: Memory) -> None:
        self.pairs_by_mt = Lookup(pair.mt.strip() for pair in memory.pairs)
        self.pairs_by_source = Lookup(spaced(pair.src) for pair in memory.pairs)
        self.units_by_source = Lookup(unit.src for unit in memory.units)


_KINDS = (Association, Corpus, Counts, Encoded, KeepRates, LanguageModel, Lookup, Lookups, Postings, Retriever, Rows)


def open_indexed(path: StrPath, lang: str | None = None) -> tuple[Memory, MemoryIndex | None, Lookups | None]:
    """The memory in a file, without its journal, and what its index has. A missing or stale index is written.

    A small memory has none, nor has one beside which nothing may be written. With `lang`, one for another language is
    refused.
    """
    before, file = signature(path), index_path(path)
    if not before or Path(path).stat().st_size < INDEXED_FROM:
        if before:
            _remove(file)
        return Memory.from_dict(read_json(path), path, lang), None, None
    content_hash, stored = sha256(path), _read(file)
    if stored and stored["memory"] == content_hash and lang in (None, stored["settings"]["lang"]):
        match_access(file, path)
        return _opened(stored)
    memory = Memory.from_dict(read_json(path), path, lang)
    if not may_write_beside(path):
        return memory, None, None
    stored = _built(memory, content_hash, stored)
    if signature(path) == before:
        _write(stored, path)
        # A `forget` that has finished meanwhile must not find its text put back.
        if signature(path) != before:
            _remove(file)
    return _opened(stored)


def save_indexed(memory: Memory, path: StrPath, as_private_as: Iterable[StrPath] = ()) -> None:
    """As `Memory.save`, and write its index too. That goes first, so that no server meets the memory without it."""
    content = memory.to_json()
    data, is_file = content.encode(), signature(path) or not (path == "-" or Path(path).exists())
    if len(data) < INDEXED_FROM or not (is_file and may_write_beside(path)):
        memory.save(path, as_private_as)
        return
    check_writable(path)
    _write(_built(memory, hashlib.sha256(data).hexdigest(), _read(index_path(path))), path)
    write_memory(path, content, memory.journal, as_private_as)


def _built(memory: Memory, content_hash: str, earlier: Stored | None) -> Stored:
    """A translation memory's statistics take most of the time, so those of an `earlier` index serve while they hold."""
    lang, pairs = memory.lang, sentence_pairs(memory.pairs, memory.lang)
    units_hash = hashlib.sha256(json.dumps([lang, *(list(vars(unit).values()) for unit in memory.units)]).encode())
    if earlier and earlier["units hash"] == units_hash.hexdigest():
        units = earlier["units"]
        index = _index(earlier, lang).with_pairs(pairs)
    else:
        index = MemoryIndex(lang, pairs, sentence_units(memory.units, lang))
        units = Rows.of("units", memory.units, index.units)
    return {
        "memory": content_hash,
        "code": _code_hash(),
        "settings": json.loads(replace(memory, pairs=[], units=[]).to_json()),
        "pairs": Rows.of("pairs", memory.pairs, pairs),
        "units": units,
        "units hash": units_hash.hexdigest(),
        "lookups": Lookups(memory),
        **index.statistics(),
    }


def _opened(stored: Stored) -> tuple[Memory, MemoryIndex, Lookups]:
    """The settings were validated before they were stored. Importing the validator would take most of the time."""
    settings = stored["settings"]
    made = {
        **{key: [Lesson(**row) for row in settings[key]] for key in ("edits", "unlearned")},
        **{key: stored[key][0] for key in ("pairs", "units")},
        "ranker": settings["ranker"] and Trees(**settings["ranker"]),
        "language_models": {
            name: Gate(**gate | {"trees": gate["trees"] and Trees(**gate["trees"])})
            for name, gate in settings["language_models"].items()
        },
    }
    return Memory(**settings | made), _index(stored, settings["lang"]), stored["lookups"]


def _index(stored: Stored, lang: str) -> MemoryIndex:
    """Entries are stored twice over: as the memory has them, and sentence by sentence."""
    return MemoryIndex(lang, stored["pairs"][1], stored["units"][1], stored)


def _read(file: Path) -> Stored | None:
    stored = arrays.read(file, _KINDS)
    return stored if stored and stored.get("code") == _code_hash() else None


def _write(stored: Stored, memory: StrPath) -> None:
    """The memory works without its index, so a full disk stops nothing. The old one's text may have been forgotten."""
    file = index_path(memory)
    try:
        with replacing(file, memory) as stream:
            arrays.write(stream, stored)
    except OSError as error:
        _remove(file)
        log.warning("cannot write %s: %s; the memory will be slow to open", file, error.strerror)


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


@cache
def _code_hash() -> str:
    digest = hashlib.sha256()
    for file in sorted(file for pattern in _MAKERS for file in _PACKAGE.glob(pattern)):
        digest.update(file.read_bytes())
    return digest.hexdigest()
