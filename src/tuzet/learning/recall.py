"""Sentences that come again: those that a reviewer corrected, and those that the translation memory has."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Indel

from tuzet.languages.aligner import aligner_for
from tuzet.learning import safety
from tuzet.learning.decision import rewriting, suggestion
from tuzet.learning.entries import newest
from tuzet.learning.limits import Limits
from tuzet.learning.opened import OpenMemory
from tuzet.learning.sentence import Sentence
from tuzet.learning.tokens import shares_words, spaced
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Step
from tuzet.text.edits import Edit, Span
from tuzet.text.guard import allows_rewrite
from tuzet.text.segment import Segment
from tuzet.text.sentences import split_sentences
from tuzet.text.words import WORD, script_counts

MIN_WORDS = 3
"""A shorter source, such as "Open", has several right translations, so the gate judges its match."""
MAX_SENTENCES = 5
"""Of an entry that is looked for within a line."""


class Recalled(NamedTuple):
    """The user's text for a sentence. Unless it `is_sure`, it is only suggested."""

    text: str
    reason: Reason
    is_sure: bool


class _Recall(Step):
    """Looks up a whole line, and otherwise its runs of sentences, the longest first."""

    stage, rule = "memory", "corrected-sentences"
    builtin, whole_line = False, True

    def __init__(self, memory: OpenMemory, limits: Limits) -> None:
        self._memory, self._limits = memory, limits

    @abstractmethod
    def _has(self, text: str, source: str) -> bool:
        """Whether anything may be known of a text and its source. It is asked often, so it is quick."""

    @abstractmethod
    def _recall(self, sentence: Sentence) -> Recalled | None: ...

    def edits(self, segment: Segment) -> Iterator[Proposal]:
        done = 0
        for span, source_span in self._runs(segment):
            text, source = segment.text[slice(*span)].strip(), spaced((segment.source or "")[slice(*source_span)])
            if span[0] < done or not text or not self._has(text, source) or segment.is_confirmed(span):
                continue
            sentence = Sentence(segment, self._memory.index, span, source_span)
            if not (recalled := self._recall(sentence)):
                continue
            done, reasons = span[1], (recalled.reason,)
            if recalled.is_sure:
                yield from (
                    replace(edit, reasons=reasons).moved(sentence.start) for edit in rewriting(sentence, recalled.text)
                )
            elif recalled.text != text:
                yield suggestion(Edit(0, len(text), text, recalled.text, "", reasons, self.rule), True).moved(
                    sentence.start
                )

    def _runs(self, segment: Segment) -> Iterator[tuple[Span, Span]]:
        """The spans of the line and of its source, and then those of each run of its sentences."""
        source, aligner = segment.source or "", aligner_for(self._memory.memory.lang)
        yield (0, len(segment.text)), (0, len(source))
        if len(split_sentences(segment.text, aligner.abbreviations)) < 2:
            return
        # A sentence whose own source cannot be told is treated as one without a source.
        places = aligner.one_to_one(segment.text, source) or aligner.one_to_one(segment.text, "") or []
        for first, (ours, theirs) in enumerate(places):
            for last, their_last in reversed(places[first : first + MAX_SENTENCES]):
                yield (ours[0], last[1]), (theirs[0], their_last[1])

    def _passes(self, sentence: Sentence, text: str, *rules: safety.Rule) -> bool:
        """Whether `text` keeps the sentence's markup and numbers, and passes the `rules`."""
        change = sentence.change(0, len(sentence.text), text)
        return allows_rewrite(sentence.segment, text) and safety.verdict(sentence, change, rules) == safety.Verdict.SAFE

    def _has_new_errors(self, sentence: Sentence, text: str) -> bool:
        """A reviewer's sentence stands against the glossary, which then flags it."""
        faults = [
            flag
            for flag in self._limits.new_faults(sentence, text)
            if flag.severity == "error" or self.holds != "final"
        ]
        return bool(faults) or self._limits.breaks_length(sentence, text)


class Corrections(_Recall):
    """A sentence that a reviewer corrected gets its newest correction, which no later step may change."""

    holds = "final"

    def _has(self, text: str, source: str) -> bool:
        return bool(self._memory.corrections_of(text))

    def _recall(self, sentence: Sentence) -> Recalled | None:
        source, context = spaced(sentence.source), sentence.line.context.name
        whole_source = spaced(sentence.line.source or "")
        # The same MT of another source may need another correction.
        pairs = [
            pair
            for pair in self._memory.corrections_of(sentence.text)
            if not pair.src
            or (spaced(pair.src) == source if source else spaced(pair.src) in whole_source or not whole_source)
        ]
        if not pairs:
            return None
        pair = newest([pair for pair in pairs if pair.context == context] or pairs)[-1]
        text = pair.pe.strip()
        if pair.context and pair.context != context:
            return Recalled(text, Reason("memory-other-context"), False)
        # Unless it was made for this very source, a correction of a fact may belong to another.
        is_sure = bool(source and pair.src) or self._passes(sentence, text, *safety.FACTS, safety.names)
        return Recalled(text, Reason("memory-sentence"), is_sure and not self._has_new_errors(sentence, text))


class ExactMatches(_Recall):
    """A source that the translation memory has gets its newest translation, if that is plausible."""

    holds = "confirmed"

    def _has(self, text: str, source: str) -> bool:
        return bool(self._memory.translations_of(source)) and len(WORD.findall(source)) >= MIN_WORDS

    def _recall(self, sentence: Sentence) -> Recalled | None:
        is_sound = not any(flag.severity == "error" for flag in self._limits.faults(sentence.text, sentence.source))
        units = self._memory.translations_of(spaced(sentence.source))
        units = [unit for unit in units if _script(unit.tgt) == _script(sentence.text) or not is_sound]
        fitting = [unit for unit in units if unit.context == sentence.line.context.name]
        if not units:
            return None
        targets = [unit.tgt for unit in newest(fitting or units)]
        text = process.extractOne(sentence.text, targets, scorer=Indel.normalized_similarity)[0]
        text = self._limits.written(text, sentence)
        if not fitting:
            return Recalled(text, Reason("memory-other-context"), False)
        # An MT that has an error, such as one left in the source language, is no witness against the match.
        is_plausible = shares_words(text, sentence.text) or not is_sound
        is_sure = is_plausible and self._passes(sentence, text, *safety.FACTS, safety.spelling)
        return Recalled(text, Reason("memory-exact-match"), is_sure and not self._has_new_errors(sentence, text))


def _script(text: str) -> str:
    """Latin words stray into text of any script, so a text is Latin only if it has no other."""
    scripts = script_counts(text)
    return max(scripts.keys() - {"Latn"}, key=scripts.__getitem__, default="Latn")
