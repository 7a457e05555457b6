"""A memory in use: what the steps of a chain look up in it, and its file, which may grow meanwhile."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.learning.entries import index_of, sentence_pairs
from tuzet.learning.index import MemoryIndex
from tuzet.learning.lessons.patterns import Lesson
from tuzet.learning.memory import Memory, Pair, Unit
from tuzet.learning.proposers.base import Proposer
from tuzet.learning.storage.files import signature
from tuzet.learning.storage.journal import START, Journal, Place, Rewritten
from tuzet.learning.tokens import spaced

if TYPE_CHECKING:
    from tuzet.learning.storage.indexed import Lookups


def memory_proposers(lessons: Sequence[Lesson], index: MemoryIndex) -> list[Proposer]:
    """The proposers of a memory with these `lessons` and this `index`, and last the one that describes candidates."""
    from tuzet.learning.features import Evidence
    from tuzet.learning.proposers.matches import FuzzyMatches
    from tuzet.learning.proposers.patterns import Patterns
    from tuzet.learning.proposers.terms import UserTerms
    from tuzet.learning.terms import Terms

    terms = Terms(index)
    return [Patterns(lessons, index.pack), UserTerms(terms), FuzzyMatches(terms), Evidence(index.keep_rates)]


class OpenMemory:
    """A `memory` in use. What is not given is built when a step first needs it, once for all the chains that share it.

    Args:
        memory: As it was learned.
        index, lookups: Those of its text, if they were stored.

    Attributes:
        recent: The corrections that have come since. They are recalled and found as matches, and the rest is learned
            from them when the memory is next fitted.
    """

    def __init__(self, memory: Memory, index: MemoryIndex | None = None, lookups: "Lookups | None" = None) -> None:
        self.memory = memory
        self.recent: list[Pair] = []
        self._recent_by_mt: dict[str, list[Pair]] = defaultdict(list)
        self._recent_by_source: dict[str, list[Pair]] = defaultdict(list)
        if index:
            self.index = index
        if lookups:
            self._lookups = lookups

    @staticmethod
    def load(path: StrPath, lang: str | None = None) -> "OpenMemory":
        """The memory in a file, as it is now. With `lang`, one for another language is refused."""
        return MemoryFile(path, lang).current()

    def __reduce__(self) -> tuple[Any, ...]:
        """Its caches do not go to another process, and its statistics go as they are."""
        index = vars(self).get("index")
        text = index and (index.pairs, index.units, index.statistics(), self._lookups)
        return _unpickled, (self.memory, text, self.recent)

    @property
    def has_text(self) -> bool:
        """Whether it has anything to recall or to edit by."""
        return self.memory.has_text or bool(self.recent)

    @cached_property
    def index(self) -> MemoryIndex:
        return index_of(self.memory)

    @property
    def proposers(self) -> list[Proposer]:
        return self._proposers if self.has_text else []

    @cached_property
    def _proposers(self) -> list[Proposer]:
        return memory_proposers(self.memory.edits, self.index)

    @cached_property
    def _lookups(self) -> "Lookups":
        from tuzet.learning.storage.indexed import Lookups

        return Lookups(self.memory)

    def add(self, pairs: Iterable[Pair]) -> None:
        """Take in corrections, in a time that does not depend on the memory's size. Other threads may go on reading."""
        for pair in pairs:
            for sentence in sentence_pairs([pair], self.memory.lang):
                self.index.recent.add(sentence)
            self._recent_by_mt[pair.mt.strip()].append(pair)
            self._recent_by_source[spaced(pair.src)].append(pair)
            self.recent.append(pair)

    def corrections_of(self, mt: str) -> list[Pair]:
        """The post-edits of an `mt` that has no space around it, in the order in which they were learned."""
        pairs = (self.memory.pairs[row] for row in self._lookups.pairs_by_mt.places(mt))
        return [*(pair for pair in pairs if pair.mt.strip() == mt), *self._recent_by_mt.get(mt, ())]

    def corrections_for(self, source: str) -> list[Pair]:
        """The post-edits of any MT of a `source` with single spaces, in the order in which they were learned."""
        pairs = (self.memory.pairs[row] for row in self._lookups.pairs_by_source.places(source))
        return [*(pair for pair in pairs if spaced(pair.src) == source), *self._recent_by_source.get(source, ())]

    def translations_of(self, source: str) -> list[Unit]:
        """The segments of the translation memory for a `source` with single spaces, the oldest first.

        If there are any, a post-edit of that source is their rival, whatever MT it was made from.
        """
        found = (self.memory.units[row] for row in self._lookups.units_by_source.places(source))
        if not (units := [unit for unit in found if unit.src == source]):
            return []
        rivals = [pair.as_unit() for pair in self.corrections_for(source)]
        return sorted([*units, *rivals], key=lambda unit: unit.added) if rivals else units


def _unpickled(memory: Memory, text: tuple[Any, ...] | None, recent: list[Pair]) -> OpenMemory:
    opened = OpenMemory(memory, MemoryIndex(memory.lang, *text[:3]), text[3]) if text else OpenMemory(memory)
    opened.add(recent)
    return opened


class MemoryFile:
    """The memory at `path`, for a process that keeps it open while this or another one changes it.

    With `lang`, a memory for another language is refused. Threads may share it.
    """

    def __init__(self, path: StrPath, lang: str | None = None) -> None:
        self.path, self._lang, self._lock = Path(path), lang, Lock()
        self._place: Place = START
        self._open()

    def current(self) -> OpenMemory:
        """The memory as its files now are. Until its own file changes, that is the same object, with more rows."""
        with self._lock:
            while self._signature:
                try:
                    rows, place = self._journal.read(self._opened.memory.journal, self._place)
                except Rewritten:
                    self._open()
                    continue
                # This is asked second, since rows leave the journal only after the memory has been written.
                if signature(self.path) == self._signature:
                    self._opened.add(Pair(**row) for row in rows)
                    self._place = place
                    break
                self._open()
            return self._opened

    def append(self, pairs: Sequence[Pair]) -> None:
        """Put corrections into the journal. When this returns they are on the disk, and `current` has them."""
        rows = [{"src": pair.src, "mt": pair.mt, "pe": pair.pe} for pair in pairs]
        try:
            self._journal.append(rows, later_than=self._newest)
        except OSError as error:
            raise InputError(f"cannot write {self._journal.path}: {error.strerror}") from error

    def _open(self) -> None:
        from tuzet.learning.storage.indexed import open_indexed

        before = signature(self.path)
        self._opened = OpenMemory(*open_indexed(self.path, self._lang))
        self._signature, self._journal, self._place = before, Journal(self.path), START
        memory = self._opened.memory
        self._newest = max((entries[-1].added for entries in (memory.pairs, memory.units) if entries), default="")
