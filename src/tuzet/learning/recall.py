"""Sentences that come again: those that the user corrected, and those that their translation memory has."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import Indel

from tuzet.languages.pack import load_pack
from tuzet.learning.store import Memory, Pair
from tuzet.learning.tokens import abbreviations_of
from tuzet.reasons import Reason
from tuzet.rules.base import Step
from tuzet.text.diff import diff
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment
from tuzet.text.sentences import split_sentences
from tuzet.text.words import WORD, script_counts

MIN_WORDS = 3
"""A shorter source, such as "Open", has several right translations, so the gate judges its match."""
MAX_SENTENCES = 5
"""Of a correction that is looked for within a line."""


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _by_mt(memory: Memory) -> dict[str, list[Pair]]:
    """The corrections of each MT, the newest first."""
    pairs: dict[str, list[Pair]] = defaultdict(list)
    for pair in reversed(memory.pairs):
        pairs[pair.mt.strip()].append(pair)
    return pairs


class Recall(Step):
    """A whole line gets its newest correction, or else the translation of its source in the translation memory."""

    stage, rule = "memory", "corrected-sentences"
    builtin, whole_line, locks = False, True, True

    def __init__(self, memory: Memory) -> None:
        self._pairs, self._units = _by_mt(memory), memory.units

    @cached_property
    def _targets(self) -> dict[str, list[str]]:
        targets: dict[str, list[str]] = defaultdict(list)
        for unit in reversed(self._units):
            targets[unit.src].append(unit.tgt)
        return targets

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text, source = segment.text.strip(), _spaced(segment.source or "")
        if corrected := self._correction(text, source):
            recalled, reason = corrected, Reason("memory-sentence")
        elif translated := self._translation(text, source):
            recalled, reason = translated, Reason("memory-exact-match")
        else:
            return
        start = segment.text.index(text)
        for edit in diff(text, recalled) or [Edit(0, 0, "", "")]:
            yield segment.edit(start + edit.start, start + edit.end, edit.after, reason)

    def _correction(self, text: str, source: str) -> str | None:
        # The same MT of another source may need another correction.
        fitting = (
            pair for pair in self._pairs.get(text, ()) if not (source and pair.src) or _spaced(pair.src) == source
        )
        return next((pair.pe.strip() for pair in fitting), None)

    def _translation(self, text: str, source: str) -> str | None:
        """Of several translations in the line's script, the one that is closest to the MT."""
        if not text or source not in self._targets or len(WORD.findall(source)) < MIN_WORDS:
            return None
        targets = [target for target in self._targets[source] if _script(target) == _script(text)]
        closest = process.extractOne(text, targets, scorer=Indel.normalized_similarity)
        return closest[0] if closest else None


def _script(text: str) -> str:
    """Latin words stray into text of any script, so a text is Latin only if it has no other."""
    scripts = script_counts(text)
    return max(scripts.keys() - {"Latn"}, key=scripts.__getitem__, default="Latn")


class RecallWithinLine(Step):
    """A corrected sentence gets its correction also where it stands in a paragraph."""

    stage, rule = Recall.stage, Recall.rule
    builtin, locks = False, True

    def __init__(self, memory: Memory) -> None:
        self._pairs, self._abbreviations = _by_mt(memory), abbreviations_of(load_pack(memory.lang))

    def edits(self, segment: Segment) -> Iterator[Edit]:
        source = _spaced(segment.source or "")
        spans = split_sentences(segment.masked, self._abbreviations) if self._pairs else []
        done = 0
        for first, (start, _) in enumerate(spans):
            for _, end in reversed(spans[first : first + MAX_SENTENCES]):
                text = segment.text[start:end]
                fitting = (pair for pair in self._pairs.get(text, ()) if not source or _spaced(pair.src) in source)
                if start >= done and (pair := next(fitting, None)):
                    yield from (edit.moved(start) for edit in self._locking_edits(text, pair.pe.strip()))
                    done = end

    def _locking_edits(self, text: str, corrected: str) -> Iterator[Edit]:
        """The corrections, and between them edits that change nothing and so keep later rules off what was left."""
        reasons, position = (Reason("memory-sentence"),), 0
        for edit in [*diff(text, corrected), None]:
            for word in WORD.finditer(text, position, edit.start if edit else len(text)):
                yield Edit(word.start(), word.end(), word[0], word[0], reasons=reasons)
            if edit:
                yield Edit(edit.start, edit.end, edit.before, edit.after, reasons=reasons)
                position = edit.end
