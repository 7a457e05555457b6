"""Is this language model good enough for the user's text? It is tried on their post-edits, and gets its own gate."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tuzet.adaptation.learning import Report
from tuzet.chain import PostEditor
from tuzet.errors import InputError
from tuzet.learning.entries import index_of, sentence_pairs
from tuzet.learning.gate.calibration import PARTS, Example, calibrate
from tuzet.learning.gate.gate import OPEN, Gate
from tuzet.learning.index import MemoryIndex
from tuzet.learning.limits import Limits
from tuzet.learning.memory import Memory, Pair
from tuzet.learning.proposers.base import Candidate, Proposed, expected_gains, propose
from tuzet.learning.proposers.llm import SURENESS, LlmProposer
from tuzet.learning.revision import WholeDecider
from tuzet.learning.sentence import MAX_CHARACTERS, Sentence
from tuzet.learning.tokens import official, spaced
from tuzet.llm import Client, short_name

SAMPLE = 300
"""The post-edits that the model is asked about."""
HARM = 1.5
"""As `objective.HARM`. Against a person's one wording, many a sound revision of a whole sentence counts as a loss."""
_BY_KIND = Gate(weights={"proven": 1.0})
"""Expects the same gain of every answer, so that the calibrator says yes or no to each kind."""
_BY_SURENESS = Gate(weights={SURENESS: 1.0})
RIGHT_TEXT = 0.01
"""The share of the post-edits themselves that a model which tells its sureness may reword."""


class Trial(NamedTuple):
    """What a model made of a sample of post-edits.

    Attributes:
        gate: The kinds of answer that it may make.
        drafts: What the memory alone made of each MT.
        answered: The same with every answer that passed the checks.
        edited: The same with those that the gate accepts.
        right: What the user made of each.
    """

    gate: Gate
    drafts: Sequence[str]
    answered: Sequence[str]
    edited: Sequence[str]
    right: Sequence[str]


class _Revision(Example):
    """A better translation often has no more of the post-edit's very words than the draft has.

    So the calibrator is asked for a gain in characters that the words do not cancel, and not for a gain in both.
    """

    def gain_of(self, chosen: Sequence[Candidate]) -> tuple[float, float]:
        words, characters = super().gain_of(chosen)
        return characters, characters + words


def try_model(memory: Memory, report: Report, name: str, client: Client | None = None) -> tuple[Memory, Trial]:
    """`memory` with a gate for a language model, which `PostEditor` then uses for a model of that name.

    Args:
        memory, report: As `learn` has just returned them.
        name: The model, as `http://host:port/v1#name`.
        client: Asks it.
    """
    if not (held_out := list(_held_out(memory, report))):
        raise InputError("a language model is tried on your post-edits, and the memory has none")
    limits = PostEditor(memory.lang, neural=False, memory=memory).limits
    sample = [held_out[row] for row in sorted(Random(1).sample(range(len(held_out)), min(len(held_out), SAMPLE)))]
    rows = [(_read(draft, pair.src, index, limits), pair.pe) for pair, draft, index in sample]
    trial = try_on(rows, LlmProposer(name, client or Client(), limits), limits, HARM)
    return replace(memory, language_models=memory.language_models | {short_name(name): trial.gate}), trial


def try_on(rows: Sequence[tuple[Sentence, str]], proposer: LlmProposer, limits: Limits, harm: float) -> Trial:
    """What the model of `proposer` makes of `rows`, which are drafts that it has not seen, each with its post-edit."""
    proposed = propose([sentence for sentence, _ in rows], [proposer], OPEN)
    examples = list(_revisions(proposed, [right for _, right in rows], limits))
    answered = [
        example.decider.text(example.decider.chosen(gains, OPEN.threshold))
        for example, gains in zip(examples, expected_gains(proposed, OPEN), strict=True)
    ]
    if {SURENESS in candidate.features for each in proposed for candidate in each.candidates} == {True}:
        post_edits = [_read(right, draft.source, draft.index, limits) for draft, right in rows]
        examples += _revisions(propose(post_edits, [proposer], OPEN), [None] * len(rows), limits)
        found = calibrate(examples, harm=harm, right_text=RIGHT_TEXT, prior=_BY_SURENESS)
    else:
        found = calibrate(examples, harm=harm, prior=_BY_KIND)
    return Trial(found.gate, found.mt, answered, found.edited, found.pe)


def _read(text: str, source: str, index: MemoryIndex, limits: Limits) -> Sentence:
    sentence = Sentence(limits.read(text, source or None), index)
    sentence.doubts = limits.doubts(sentence.segment)
    return sentence


def _revisions(proposed: Sequence[Proposed], rights: Sequence[str | None], limits: Limits) -> Iterator[Example]:
    for place, (each, right) in enumerate(zip(proposed, rights, strict=True)):
        yield _Revision(WholeDecider(each, limits), right, place * PARTS // len(proposed))


def _held_out(memory: Memory, report: Report) -> Iterator[tuple[Pair, str, MemoryIndex]]:
    """Whole post-edits, as `edit` would send them, each with the draft and the index of a memory that lacks it."""
    if not memory.pairs:
        return
    folds = [(fold.pairs, fold.memory) for fold in report.folds] or list(_thirds(memory))
    indexes = {(pair.mt, pair.src): index for pairs, index in folds for pair in pairs}
    calibration, pack = report.calibration, folds[0][1].pack
    drafts = dict(zip(zip(calibration.mt, calibration.pe, strict=True), calibration.edited, strict=True))
    for pair in memory.pairs:
        parts = sentence_pairs([pair], memory.lang)
        own = {indexes.get((part.mt, part.src)) for part in parts}
        if len(own) == 1 and (index := own.pop()) and len(pair.mt) <= MAX_CHARACTERS:
            draft = pair.mt
            for mt, pe in ((official(part.mt, pack), official(part.pe, pack)) for part in parts):
                draft = draft.replace(mt, drafts.get((mt, pe), mt), 1)
            yield pair, draft, index


def _thirds(memory: Memory) -> Iterator[tuple[Sequence[Pair], MemoryIndex]]:
    """For too few post-edits to have been cross-validated. A translation memory must not give one its own answer."""
    index = index_of(memory)
    pairs, hidden = index.pairs, {spaced(pair.src) for pair in index.pairs}
    base = MemoryIndex(memory.lang, (), [unit for unit in index.units if unit.src not in hidden])
    for part in range(PARTS):
        start, end = (len(pairs) * each // PARTS for each in (part, part + 1))
        yield pairs[start:end], base.with_pairs([*pairs[:start], *pairs[end:]])
