"""Which of a sentence's candidates are made, and which are suggested."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import regex

from tuzet.learning.consistency import consistent
from tuzet.learning.gate.gate import Gate
from tuzet.learning.gate.kinds import KINDS, MATCH, kind_of
from tuzet.learning.limits import Limits
from tuzet.learning.proposers.base import Candidate, Proposed
from tuzet.learning.safety import MATCH_RULES, RULES, Verdict, alphabet, doubled, verdict
from tuzet.learning.sentence import Sentence
from tuzet.learning.tokens import OPENING_QUOTE, keys, normalise
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal
from tuzet.text.diff import diff
from tuzet.text.edits import Edit, apply_edits, grouped, in_order
from tuzet.text.guard import allows, allows_rewrite
from tuzet.text.results import Flag

if TYPE_CHECKING:
    import numpy as np

MAX_SUGGESTED_TOKENS = 6
"""Of a suggestion that is not a whole sentence."""

_CLOSING = {"(": ")", "[": "]", "«": "»", "“": "”", "„": "“”", OPENING_QUOTE: '"'}
_PAIRED_MARK = regex.compile(f'[][()«»“”„"{OPENING_QUOTE}]')


class Decider:
    """Decides on what was `proposed` for one sentence, within the chain's `limits`."""

    def __init__(self, proposed: Proposed, limits: Limits) -> None:
        self.proposed, self._sentence, self._limits = proposed, proposed.sentence, limits
        self._verdicts: dict[Candidate, Verdict] = {}
        self._has_new_faults: dict[str, bool] = {}

    def chosen(self, gains: "np.ndarray", threshold: Callable[[str], float]) -> list[Candidate]:
        """The candidates to make: the safe ones that reach their kind's threshold, the best first while they fit.

        Args:
            gains: What each candidate is expected to gain, in words.
            threshold: That of each kind.
        """
        chosen: list[Candidate] = []
        for candidate in self._ranked(gains, threshold):
            chosen += [candidate] if self.may_add(candidate, chosen) else []
        chosen = consistent({self: chosen})[self]
        # A quote or a bracket may change only together with its partner.
        return [each for each in chosen if not self._changes_marks(each)] if self._unpairs_marks(chosen) else chosen

    def may_add(self, candidate: Candidate, chosen: Sequence[Candidate]) -> bool:
        """Whether it is safe to make a candidate beside those `chosen`."""
        is_free = candidate.proven and not self.proposed.is_confirmed and self._fits(candidate, chosen)
        return is_free and self._verdict(candidate) == Verdict.SAFE and not self._raises_a_flag([*chosen, candidate])

    def text(self, chosen: Sequence[Candidate]) -> str:
        """The sentence with these candidates made."""
        return apply_edits(self._sentence.text, map(self.proposed.edit, chosen))

    def proposals(self, chosen: list[Candidate], gains: "np.ndarray", gate: Gate) -> Iterator[Proposal]:
        """The edits of those `chosen` and the near misses as suggestions, with their offsets in the line."""
        for candidate in sorted(chosen, key=lambda candidate: candidate.start):
            yield from (edit.moved(self._sentence.start) for edit in self._edits(candidate))
        least = gate.suggest_from
        if least is None or self.proposed.is_confirmed or any(each.whole for each in chosen):
            return
        # A whole sentence is suggested beside any words that are edited or suggested, and only the best one is.
        taken: dict[bool, list[Candidate]] = {False: chosen, True: []}
        for candidate in self._ranked(gains, lambda _: least):
            if self._fits(candidate, taken[candidate.whole]) and self._may_suggest(candidate, self.text(chosen)):
                taken[candidate.whole] = [*taken[candidate.whole], candidate]
                yield self._suggestion(candidate).moved(self._sentence.start)

    def _ranked(self, gains: "np.ndarray", threshold: Callable[[str], float]) -> list[Candidate]:
        scored = sorted(zip(gains.tolist(), self.proposed.candidates, strict=True), key=lambda pair: -pair[0])
        return [candidate for gain, candidate in scored if gain >= threshold(candidate.kind)]

    def _verdict(self, candidate: Candidate) -> Verdict:
        if candidate not in self._verdicts:
            segment, change = self._sentence.segment, self.proposed.change(candidate)
            edit = self.proposed.edit(candidate)
            is_allowed = allows_rewrite(segment, edit.after) if candidate.whole else allows(segment, edit)
            is_allowed = is_allowed and not self._limits.is_vetoed(change)
            rules = MATCH_RULES if candidate.kind == MATCH else RULES
            self._verdicts[candidate] = verdict(self._sentence, change, rules) if is_allowed else Verdict.WRONG
        return self._verdicts[candidate]

    def _may_suggest(self, candidate: Candidate, edited: str) -> bool:
        change = self.proposed.change(candidate)
        if candidate.kind == MATCH:
            # A match is shown with its differences, as a CAT tool shows it, unless taking it would break the markup.
            faults = self._limits.new_faults(self._sentence, candidate.after)
            is_sound = all(flag.kind not in ("tag", "placeholder") for flag in faults)
            is_sound = is_sound and alphabet(self._sentence, change) == Verdict.SAFE
            return is_sound and keys(edited) != keys(candidate.after) and not self._limits.is_vetoed(change)
        if not candidate.whole and max(len(change.old), len(change.new)) > MAX_SUGGESTED_TOKENS:
            return False
        is_wrong = self._verdict(candidate) == Verdict.WRONG or self._unpairs_marks([candidate])
        return not is_wrong and not self._raises_a_flag([candidate])

    def _raises_a_flag(self, candidates: Sequence[Candidate]) -> bool:
        if (text := self.text(candidates)) not in self._has_new_faults:
            self._has_new_faults[text] = self._limits.breaks_length(self._sentence, text) or bool(
                self._limits.new_faults(self._sentence, text)
            )
        return self._has_new_faults[text]

    def _fits(self, candidate: Candidate, chosen: Sequence[Candidate]) -> bool:
        """Whether it keeps clear of those `chosen`, and with them says nothing twice."""
        if not chosen:
            return True
        if any(candidate.start <= other.end and other.start <= candidate.end for other in chosen):
            return False
        if doubled(keys(self.text([*chosen, candidate]))) - doubled(keys(self.text(chosen))):
            return False
        # Each was judged alone. Two may bring in the same word only in the place of the same word.
        own, others = self.proposed.change(candidate), map(self.proposed.change, chosen)
        stems = self._sentence.index.stem
        gained, lost = set(map(stems, own.gained)), set(map(stems, own.lost))
        return own.is_form or all(
            gained.isdisjoint(map(stems, other.gained)) or not lost.isdisjoint(map(stems, other.lost))
            for other in others
        )

    def _unpairs_marks(self, candidates: Sequence[Candidate]) -> bool:
        if not any(map(self._changes_marks, candidates)):
            return False
        return _unpaired(self.text(candidates)) > _unpaired(self._sentence.text)

    def _changes_marks(self, candidate: Candidate) -> bool:
        before = self._sentence.normalised[candidate.start : candidate.end]
        return _PAIRED_MARK.findall(before) != _PAIRED_MARK.findall(candidate.after)

    def _edits(self, candidate: Candidate) -> list[Edit]:
        sentence, proposer = self._sentence, candidate.proposer
        edit = replace(self.proposed.edit(candidate), after=self._limits.written(candidate.after, sentence))
        return [
            replace(
                each,
                stage=proposer.stage,
                rule=proposer.rule,
                reasons=(candidate.reason or KINDS[kind_of(each, sentence.text, sentence.pack)],),
                confidence=candidate.confidence,
            )
            for each in (rewriting(sentence, edit.after) if candidate.whole else [edit])
        ]

    def _suggestion(self, candidate: Candidate) -> Flag:
        edits = [edit for edit in self._edits(candidate) if edit.before != edit.after] or self._edits(candidate)
        why = tuple(dict.fromkeys(reason for edit in edits for reason in edit.reasons))
        edit = replace(self.proposed.edit(candidate), after=self._limits.written(candidate.after, self._sentence))
        return suggestion(replace(edit, rule=candidate.proposer.rule, reasons=why), candidate.whole)


def rewriting(sentence: Sentence, text: str) -> list[Edit]:
    """The word edits that turn a sentence into `text`, as one group.

    Between them are edits that change nothing, by which a step holds the rest of the sentence too.
    """
    edits = grouped(diff(sentence.text, text))
    ends, starts = [0, *(edit.end for edit in edits)], [*(edit.start for edit in edits), len(sentence.text)]
    kept = [(start, end, sentence.text[start:end]) for start, end in zip(ends, starts, strict=True) if start < end]
    return in_order([*edits, *(Edit(start, end, same, same) for start, end, same in kept)])


def suggestion(edit: Edit, whole: bool) -> Flag:
    """A learned `edit` that is not made, as a flag. With `whole`, it replaces a whole sentence."""
    before, after = edit.before.strip(), edit.after.strip()
    if whole:
        reason = Reason("memory-may-be-sentence", why=edit.reasons)
    elif not before:
        reason = Reason("memory-may-add", after=after, why=edit.reasons)
    elif not after:
        reason = Reason("memory-may-remove", before=before, why=edit.reasons)
    else:
        reason = Reason("memory-may-be", before=before, after=after, why=edit.reasons)
    return Flag(edit.rule, "warning", reason, edit.start, edit.end, (edit.after,), whole=whole)


def _unpaired(text: str) -> int:
    """How many brackets and quotes lack their partner."""
    opened: list[str] = []
    stray = 0
    for mark in _PAIRED_MARK.findall(normalise(text.replace(OPENING_QUOTE, '"'), None)):
        if opened and mark in _CLOSING[opened[-1]]:
            opened.pop()
        elif mark in _CLOSING:
            opened.append(mark)
        else:
            stray += 1
    return stray + len(opened)
