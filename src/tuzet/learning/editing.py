"""Editing new sentences towards the user's wording."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat
from typing import NamedTuple

import numpy as np
import regex

from tuzet.inference.gate.kinds import KINDS, kind_of
from tuzet.inference.gate.ranker import RankedGate
from tuzet.languages.pack import load_pack
from tuzet.learning import LearnedEdits, RankedEdits
from tuzet.learning.candidates import Candidate
from tuzet.learning.decision import Decider
from tuzet.learning.rewriter import Rewriter, probability
from tuzet.learning.scoring import expected_gains
from tuzet.learning.store import Memory
from tuzet.learning.tokens import OPENING_QUOTE, Sentence, abbreviations_of, parallel_sentences, plain
from tuzet.learning.wording import MAX_CHARACTERS, Proposed, Wording, index_units, sentence_pairs
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Setup
from tuzet.rules.orthography.apostrophes import Apostrophes
from tuzet.text.edits import Edit, apply_edits, landed
from tuzet.text.guard import admit, allows
from tuzet.text.protected import MASK
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.sentences import split_sentences
from tuzet.text.words import APOSTROPHES, fold

BATCH = 200
"""Sentences whose evidence is held at once."""

_APOSTROPHE = regex.compile(rf"(?<=\p{{L}})[{APOSTROPHES}]")


class Scored(NamedTuple):
    """A sentence's candidates, with the `gains` to expect of them. With no `threshold`, they are only suggested."""

    proposed: Proposed
    gains: np.ndarray
    threshold: float | None


Scorer = Callable[[Sequence[Sentence]], list[Scored]]


class WordingEditor:
    """What `LearnedEdits` does. It is a module of its own so that a chain without a memory imports none of it.

    Args:
        memory: What was learned.
        setup: What the built-in rules share, if the language has a pack.
    """

    def __init__(self, memory: Memory, setup: Setup | None) -> None:
        self._memory, self._pack = memory, load_pack(memory.lang)
        self._abbreviations = abbreviations_of(self._pack)
        pairs = sentence_pairs(memory.pairs, self._pack)
        self._wording = Wording(memory.lang, memory.edits, pairs, index_units(memory.units, self._pack))
        vetoes = [fold(text.strip()) for text in memory.never if text.strip()]
        self._vetoed = regex.compile(r"(?<!\w)\L<texts>(?!\w)", regex.IGNORECASE, texts=vetoes) if vetoes else None
        self._apostrophes = None
        if setup and setup.pack.tables.apostrophes and setup.style.is_on(Apostrophes.rule):
            self._apostrophes = Apostrophes(setup)

    def propose(self, segments: Sequence[Segment]) -> list[list[Proposal]]:
        """The edits and suggestions for each of `segments`."""
        return self._round(segments, self._scored)

    def _round(self, segments: Sequence[Segment], score: Scorer) -> list[list[Proposal]]:
        found: dict[Segment, list[Proposal]] = {segment: [] for segment in segments}
        places = [(segment, *place) for segment in segments for place in self._sentences(segment)]
        for at in range(0, len(places), BATCH):
            batch = places[at : at + BATCH]
            for (segment, offset, _), scored in zip(batch, score([each for *_, each in batch]), strict=True):
                found[segment] += self._decided(segment, offset, scored)
        return list(found.values())

    def _sentences(self, segment: Segment) -> Iterator[tuple[int, Sentence]]:
        """Each sentence that has anything to edit, with its offset in the line."""
        source = segment.source or ""
        # The edits of a version 1 memory were learned from the text as it is.
        text = plain(segment.text, self._pack) if self._memory.version > 1 else segment.text
        places = parallel_sentences([text, source], self._abbreviations)
        if len(places) == 1 and len(text) > MAX_CHARACTERS:
            places = [(span, (0, len(source))) for span in split_sentences(text, self._abbreviations)]
        for (start, end), (source_start, source_end) in places:
            if segment.masked[start:end].strip(f"{MASK} ") and end - start <= MAX_CHARACTERS:
                own = source[source_start:source_end] if source_end - source_start <= 2 * MAX_CHARACTERS else ""
                sentence = text[start:end]
                yield end - len(sentence.lstrip()), Sentence(sentence.strip(), own.strip(), self._wording.stem)

    def _scored(self, sentences: Sequence[Sentence]) -> list[Scored]:
        if self._memory.version == 1:
            # It holds only the edits that its own learning accepted.
            proposed = list(map(self._wording.apply_patterns, sentences))
            gains = [np.full(len(each.candidates), np.inf) for each in proposed]
        else:
            proposed = list(map(self._wording.propose, sentences))
            gains = expected_gains(proposed, self._memory.ranker)
        return list(map(Scored, proposed, gains, repeat(self._memory.threshold)))

    def _decided(self, segment: Segment, offset: int, scored: Scored) -> Iterator[Proposal]:
        proposed, gains, threshold = scored
        edit_of = partial(self._edit, segment, offset)
        decider = Decider(proposed, self._wording, lambda candidate: self._allows(segment, edit_of(candidate)))
        edits = [] if threshold is None else decider.edits(gains, threshold)
        yield from (self._explained(edit_of(each), each, proposed) for each in edits)
        for candidate in decider.suggestions(gains, edits):
            edit = self._explained(edit_of(candidate), candidate, proposed)
            yield replace(segment.suggest(edit.start, edit.end, [edit.after], _suggestion(edit)), kind=edit.rule)

    def _edit(self, segment: Segment, offset: int, candidate: Candidate) -> Edit:
        after = self._written(candidate.after, segment) if self._memory.version > 1 else candidate.after
        start, end = offset + candidate.start, offset + candidate.end
        return Edit(start, end, segment.text[start:end], after)

    def _explained(self, edit: Edit, candidate: Candidate, proposed: Proposed) -> Edit:
        """The edit with its reason. What the user's own text has is the memory's, though an editor may have it too."""
        edit = replace(edit, confidence=probability(candidate, proposed))
        if candidate.is_remembered:
            return replace(edit, stage=LearnedEdits.stage, rule=LearnedEdits.rule, reasons=(_reason(candidate),))
        kind = kind_of(edit.moved(candidate.start - edit.start), proposed.sentence.text, self._pack)
        return replace(edit, stage=RankedEdits.stage, rule=RankedEdits.rule, reasons=(KINDS[kind],))

    def _written(self, text: str, segment: Segment) -> str:
        """Text as `plain` gives it, with the marks that the rest of the line will have: no later rule may change it."""
        text = text.replace(OPENING_QUOTE, '"')
        if "'" not in text or not (self._pack and self._pack.tables.apostrophes):
            return text
        if self._apostrophes:
            return apply_edits(text, self._apostrophes.edits(Segment(text)))
        own = _APOSTROPHE.search(segment.text)
        return _APOSTROPHE.sub(own[0], text) if own else text

    def _allows(self, segment: Segment, edit: Edit) -> bool:
        return edit.before != edit.after and allows(segment, edit) and not self._is_vetoed(edit)

    def _is_vetoed(self, edit: Edit) -> bool:
        """Whether the edit changes a text that the user listed under `never`, or inserts one."""
        if not self._vetoed:
            return False
        before, after = (self._vetoed.findall(fold(text)) for text in (edit.before, edit.after))
        return before != after if before else bool(after) and not edit.before.strip()


class RankingEditor(WordingEditor):
    """What `RankedEdits` does: the memory makes a draft, and the editor and the memory then revise it together.

    Each edit is scored alone, so only a second round can see what the first one's edits ask of their neighbours.
    """

    def __init__(self, memory: Memory, setup: Setup | None, rewriter: Rewriter, gate: RankedGate) -> None:
        super().__init__(memory, setup)
        self._rewriter, self._gate = rewriter, gate

    def propose(self, segments: Sequence[Segment]) -> list[list[Proposal]]:
        drafts = [replace(segment, mt=segment.text, edits=[], flags=[]) for segment in segments]
        if self._memory.has_text:
            for draft, proposals in zip(drafts, super().propose(drafts), strict=True):
                _make(draft, proposals)
        return list(map(_revised, drafts, self._round(drafts, self._ranked)))

    def _ranked(self, sentences: Sequence[Sentence]) -> list[Scored]:
        """A sentence that is too long for the editor gets no more than the memory's suggestions."""
        assert self._gate.ranker is not None
        proposed = self._rewriter.propose(sentences, self._wording, self._memory.ranker)
        read = [each for each in proposed if each]
        scored = map(Scored, read, expected_gains(read, self._gate.ranker), repeat(self._gate.threshold))
        unread = iter(self._scored([text for text, each in zip(sentences, proposed, strict=True) if not each]))
        return [next(scored) if each else next(unread)._replace(threshold=None) for each in proposed]


def _make(draft: Segment, proposals: Sequence[Proposal]) -> None:
    draft.apply(admit(draft, [each for each in proposals if isinstance(each, Edit)]))


def _revised(draft: Segment, proposals: Sequence[Proposal]) -> list[Proposal]:
    """A draft's own edits and the `proposals` for it, as proposals for the line that it was made from."""
    undoing = [
        Edit(*span, edit.after, edit.before) for span, edit in zip(landed(draft.edits), draft.edits, strict=True)
    ]
    suggestions = [
        flag.after(undoing)
        for flag in proposals
        if isinstance(flag, Flag) and flag.span
        if not any(edit.start <= flag.span[1] and flag.span[0] <= edit.end for edit in undoing)
    ]
    _make(draft, proposals)
    return [*draft.edits, *suggestions]


def _suggestion(edit: Edit) -> Reason:
    before, after = edit.before.strip(), edit.after.strip()
    if not before:
        return Reason("memory-may-add", after=after, why=edit.reasons)
    if not after:
        return Reason("memory-may-remove", before=before, why=edit.reasons)
    return Reason("memory-may-be", before=before, after=after, why=edit.reasons)


def _reason(candidate: Candidate) -> Reason:
    """Of all that speaks for a candidate, what a person can check most easily."""
    pattern = max(candidate.patterns, key=lambda each: each.helped - each.harmed, default=None)
    term = max(candidate.terms, key=lambda vote: vote.term.dice, default=None)
    vote = max(candidate.matches, key=lambda each: each.match.similarity, default=None)
    if pattern and (pattern.is_reliable or not (term or vote)):
        return Reason("memory-edit", helped=pattern.helped, harmed=pattern.harmed)
    if term:
        word, count, total = term.word, term.term.together, term.term.total
        if term.origin == "tm":
            return Reason("memory-term", word=word, count=count, total=total)
        return Reason("memory-own-term", word=word, count=count, total=total)
    assert vote is not None
    percent, source = int(100 * vote.match.similarity), vote.match.source
    if vote.origin == "tm":
        return Reason("memory-match", percent=percent, source=source)
    return Reason("memory-own-match", percent=percent, source=source)
