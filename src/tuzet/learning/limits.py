"""What the rest of the chain asks of a learned edit: the checks, the glossary and the user's vetoes."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

import regex

from tuzet.checks import LINE_CHECKS
from tuzet.learning.lessons.patterns import Lesson
from tuzet.learning.sentence import Change, Sentence
from tuzet.learning.tokens import OPENING_QUOTE, WORD_APOSTROPHE, is_word, keys, lemma
from tuzet.rules.base import Setup
from tuzet.rules.glossary import GlossaryTerms
from tuzet.rules.orthography.apostrophes import Apostrophes
from tuzet.text.edits import apply_edits
from tuzet.text.guard import admit
from tuzet.text.protected import shown_length
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import fold


class Limits:
    """Judges texts as the chain will.

    Args:
        lang: The language of the translations.
        setup: Its pack and the user's style, if it has a pack.
        read: Makes a segment of a text and its source.
        glossary: The user's terms, which win over everything learned.
        never: The texts that no learned edit may change or insert.
        unlearned: The lessons whose changes the user does not want.
    """

    def __init__(
        self,
        lang: str,
        setup: Setup | None,
        read: Callable[[str, str | None], Segment],
        glossary: GlossaryTerms | None = None,
        never: Sequence[str] = (),
        unlearned: Sequence[Lesson] = (),
    ) -> None:
        self.read, self._glossary, self._pack = read, glossary, setup.pack if setup else None
        self._checks = [check(lang, setup) for check in LINE_CHECKS]
        self.faults = lru_cache(1 << 10)(self._faults)
        vetoes = [fold(text.strip()) for text in never if text.strip()]
        self._vetoed = regex.compile(r"(?<!\w)\L<texts>(?!\w)", regex.IGNORECASE, texts=vetoes) if vetoes else None
        self._unlearned = {self._swap(keys(lesson.before), keys(lesson.after)) for lesson in unlearned}
        self._apostrophes = None
        if setup and setup.pack.tables.apostrophes and setup.style.is_on(Apostrophes.rule):
            self._apostrophes = Apostrophes(setup)

    def _faults(self, text: str, source: str) -> list[Flag]:
        """The errors that the checks find in a text, and what the glossary finds in it and cannot mend."""
        segment = self.read(text, source or None)
        errors = [flag for check in self._checks for flag in check.flags(segment) if flag.severity == "error"]
        if not self._glossary:
            return errors
        segment.apply(admit(segment, self._glossary.edits(segment)))
        return [*errors, *self._glossary.flags(segment)]

    def doubts(self, segment: Segment) -> list[Flag]:
        """All that the checks and the glossary flag in a segment."""
        return [flag for step in [*self._checks, self._glossary] if step for flag in step.flags(segment)]

    def new_faults(self, sentence: Sentence, text: str) -> list[Flag]:
        """The `faults` of a `text` that is to replace a sentence, of the kinds that it has more of than that."""
        if not (after := self.faults(self.written(text, sentence), sentence.source)):
            return []
        before = self.faults(sentence.text, sentence.source)
        more = Counter(flag.kind for flag in after) - Counter(flag.kind for flag in before)
        return [flag for flag in after if flag.kind in more]

    def breaks_length(self, sentence: Sentence, text: str) -> bool:
        """Whether `text` in the place of a sentence would take its line over its limit of length."""
        limit, length = sentence.line.context.limit, shown_length(sentence.line.text)
        return bool(limit and length <= limit < length - shown_length(sentence.text) + shown_length(text))

    def is_vetoed(self, change: Change) -> bool:
        """Whether a change is one that the user has unlearned, or changes or inserts a text listed under `never`."""
        if self._unlearned and self._swap(change.old, change.new) in self._unlearned:
            return True
        if not self._vetoed:
            return False
        before, after = (
            Counter(map(str.lower, self._vetoed.findall(fold(text)))) for text in (change.before, change.text)
        )
        return bool(before - after) or (bool(after - before) and not change.removed)

    def is_unlearned(self, lesson: Lesson) -> bool:
        """Whether a lesson makes the same change as one that the user has deleted."""
        return bool(self._unlearned) and self._swap(keys(lesson.before), keys(lesson.after)) in self._unlearned

    def _swap(self, old: Sequence[str], new: Sequence[str]) -> tuple[tuple[str, ...], ...]:
        """A change by its dictionary forms, unless it changes only endings or marks."""
        lemmas = [tuple(lemma(word, self._pack) for word in side if is_word(word)) for side in (old, new)]
        return tuple(lemmas) if lemmas[0] != lemmas[1] else (tuple(old), tuple(new))

    def written(self, text: str, sentence: Sentence) -> str:
        """A learned text with the marks that the rest of its line will have, since no later rule may change it."""
        text = text.replace(OPENING_QUOTE, '"')
        if not (self._pack and self._pack.tables.apostrophes and WORD_APOSTROPHE.search(text)):
            return text
        if self._apostrophes:
            return apply_edits(text, self._apostrophes.edits(self.read(text, None)))
        own = WORD_APOSTROPHE.search(sentence.line.text)
        return WORD_APOSTROPHE.sub(own[0], text) if own else text
