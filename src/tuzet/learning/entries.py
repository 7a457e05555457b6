"""A memory's entries: adding them, choosing among rivals, cutting them into sentences, and finding them."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from tuzet.languages.aligner import aligner_for
from tuzet.languages.pack import load_pack
from tuzet.learning.index import MemoryIndex
from tuzet.learning.lessons.patterns import Lesson
from tuzet.learning.memory import Memory, Pair, Unit
from tuzet.learning.sentence import MAX_CHARACTERS
from tuzet.learning.tokens import normalise, spaced
from tuzet.text.words import fold

log = logging.getLogger(__name__)

E = TypeVar("E", Pair, Unit)

MAX_PAIRS = 50_000
"""Lessons are learned from the newest pairs; all pairs are recalled."""


def texts_of(item: Pair | Unit | Lesson) -> tuple[str, ...]:
    """The user's text in an entry or a lesson."""
    if isinstance(item, Lesson):
        return item.key, item.result
    return (item.src, item.mt, item.pe) if isinstance(item, Pair) else (item.src, item.tgt)


def fingerprint(item: Pair | Unit | Lesson) -> str:
    """Tells an entry or a lesson from others without holding its text."""
    texts = (item.kind, item.left, item.before, item.right, item.after) if isinstance(item, Lesson) else texts_of(item)
    return hashlib.blake2b("\0".join(texts).encode(errors="surrogatepass"), digest_size=6).hexdigest()


def has_text(item: Pair | Unit | Lesson, text: str) -> bool:
    """Whether an item has `text`, in any letter case and typography, or came from a file of that name."""
    wanted = fold(spaced(text)).casefold()
    return getattr(item, "file", None) == text or any(wanted in fold(own).casefold() for own in texts_of(item))


def lines_of(pair: Pair) -> list[Pair]:
    """The chain edits line by line, so a pair of several lines is of use only if they correspond."""
    mt, pe, src = (text.strip().splitlines() for text in (pair.mt, pair.pe, pair.src))
    if len(mt) != len(pe):
        log.info("dropped a pair whose mt has %d lines and pe %d: %r", len(mt), len(pe), pair.mt[:40])
        return []
    rows = zip(mt, pe, src if len(src) == len(mt) else [""] * len(mt), strict=True)
    return [
        replace(pair, mt=mt.strip(), pe=pe.strip(), src=src.strip())
        for mt, pe, src in rows
        if mt.strip() and pe.strip()
    ]


def on_one_line(unit: Unit) -> Unit:
    """A unit as it is stored and looked up."""
    target = unit.tgt.strip()
    return replace(unit, src=spaced(unit.src), tgt=spaced(target) if len(target.splitlines()) > 1 else target)


def merged(old: Iterable[Unit], new: Iterable[Unit]) -> list[Unit]:
    """The entries in the order in which they were learned. One that comes again moves to the end."""
    return list(reversed(dict.fromkeys(reversed([*old, *new]))))


def newest(rivals: Sequence[E]) -> list[E]:
    """Of some entries for one sentence, in the order in which they were learned, those that none is newer than.

    Their own dates decide if all have one, and otherwise the later import wins. Within an import, they tie.
    """
    if len(rivals) > 1 and all(entry.date for entry in rivals):
        latest = max(entry.date for entry in rivals)
        rivals = [entry for entry in rivals if entry.date == latest]
    return [entry for entry in rivals if (entry.added, entry.file) == (rivals[-1].added, rivals[-1].file)]


def current_units(units: Iterable[Unit]) -> list[Unit]:
    """The units that no newer one has replaced."""
    rivals = defaultdict(list)
    for unit in units:
        rivals[unit.src, unit.context].append(unit)
    return [unit for same in rivals.values() for unit in newest(same)]


def current_pairs(pairs: Iterable[Pair]) -> list[Pair]:
    """The newest correction of each MT, the oldest first."""
    rivals: dict[tuple[str, ...], list[Pair]] = {}
    for pair in pairs:
        sentence = pair.mt, pair.src, pair.context
        rivals[sentence] = [*rivals.pop(sentence, ()), pair]
    return [newest(same)[-1] for same in rivals.values()]


def sentence_pairs(pairs: Sequence[Pair], lang: str) -> list[Pair]:
    """The newest `pairs` as lessons are learned from them: sentence by sentence, normalised, each once."""
    pack, found = load_pack(lang), {}
    for pair in pairs[-MAX_PAIRS:]:
        for mt, pe, src in _sentences(lang, normalise(pair.mt, pack), normalise(pair.pe, pack), pair.src):
            found[mt, src] = Pair(mt, pe, src, context=pair.context)
    return list(found.values())


def sentence_units(units: Iterable[Unit], lang: str) -> list[Unit]:
    """The current `units` as they are searched: sentence by sentence, each once."""
    found = (
        unit if src == unit.src else replace(unit, src=src, tgt=tgt)
        for unit in current_units(units)
        for src, tgt in _sentences(lang, unit.src, unit.tgt)
    )
    return list(dict.fromkeys(found))


def _sentences(lang: str, *texts: str) -> Iterator[list[str]]:
    """Each sentence of `texts` that is not too long. If their sentences do not correspond, the texts are one."""
    for spans in aligner_for(lang).one_to_one(*texts) or [tuple((0, len(text)) for text in texts)]:
        if all(end - start <= MAX_CHARACTERS for start, end in spans):
            yield [text[start:end] for text, (start, end) in zip(texts, spans, strict=True)]


def index_of(memory: Memory) -> MemoryIndex:
    """The index of all of a memory's text."""
    return MemoryIndex(
        memory.lang, sentence_pairs(memory.pairs, memory.lang), sentence_units(memory.units, memory.lang)
    )
