"""Lost letters, wrong endings and typos: corrected when one candidate clearly wins, and otherwise flagged."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

import regex
from rapidfuzz.distance import Prefix

from tuzet.languages.pack import Pack
from tuzet.languages.speller import Kind, Verdict
from tuzet.stages.base import Rule, Setup, Step, build
from tuzet.stages.working import InWorkingAlphabet
from tuzet.text.edits import Edit, Span
from tuzet.text.protected import MASK
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.sentences import split_sentences
from tuzet.text.words import WORD

MIN_LOAN = 5
# What marks a string as part of a word or a number: «Абай»-дың, 9.00-де, <b>Б</b>ала, ішкі- және, бағдарл…
_JOINED_BEFORE = regex.compile(rf"(?<=[^\s(\[«“„‘][-‑'’»”\")\]]|\d[.,:/]|\w{MASK}+|[*=+|~^\\])")
_JOINED_AFTER = regex.compile(rf"[-‑*=+|~^\\…]|\.\.|\.,|\. ?\p{{Ll}}|\(\p{{Ll}}|{MASK}+\w")


@dataclass(frozen=True)
class _Verdicts:
    """One pass of the speller over a line. Equal setups give equal passes, so the rules share it."""

    setup: Setup

    def __call__(self, segment: Segment) -> list[tuple[Span, Verdict]]:
        return list(self._check(segment))

    def _check(self, segment: Segment) -> Iterator[tuple[Span, Verdict]]:
        text, words, first = segment.masked, segment.words, 0
        for _, end in split_sentences(text, self.setup.pack["abbreviations"] or ()):
            last = first
            while last < len(words) and words[last].start() < end:
                last += 1
            sentence, first = words[first:last], last
            verdicts = self.setup.pack.speller.check([word[0] for word in sentence], self.setup.known)
            for word, verdict in zip(sentence, verdicts, strict=True):
                if verdict and not is_exempt(word.span(), verdict.correction or word[0], segment, self.setup.pack):
                    yield word.span(), verdict


class _Spelling(Rule):
    stage = "spelling"

    def verdicts(self, segment: Segment) -> list[tuple[Span, Verdict]]:
        return segment.cached(_Verdicts(self.setup))


def is_exempt(span: Span, correction: str, segment: Segment, pack: Pack) -> bool:
    """Whether a string that looks misspelt is only part of a word, or comes from the source."""
    if _JOINED_BEFORE.match(segment.masked, span[0]) or _JOINED_AFTER.match(segment.masked, span[1]):
        return True
    word, source = segment.text[slice(*span)].lower(), WORD.findall((segment.source or "").lower())
    # The letters that would change are those of a source word, in a language whose loans keep their spelling.
    loan = word[: max(Prefix.similarity(word, correction.lower()) + 1, MIN_LOAN)]
    return word in source or bool(pack["loans_keep_spelling"] and any(other.startswith(loan) for other in source))


class _Correction(_Spelling):
    kind: ClassVar[Kind]

    def edits(self, segment: Segment) -> Iterator[Edit]:
        for span, verdict in self.verdicts(segment):
            if verdict.correction and verdict.kind == self.kind:
                yield segment.edit(*span, verdict.correction, verdict.reason)


class LostLetters(_Correction):
    rule, kind = "lost-letters", "lost-letter"


class Endings(_Correction):
    rule, kind = "endings", "ending"


class Typos(_Correction):
    rule, kind = "typos", "typo"


class DoubtfulWords(_Spelling):
    rule = "doubtful-words"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        for (start, end), verdict in self.verdicts(segment):
            if not verdict.correction:
                message = f"{segment.text[start:end]} looks misspelt; perhaps {' or '.join(verdict.suggestions)}"
                yield Flag("spelling", "warning", message, start, end)


def spelling(setup: Setup) -> list[Step]:
    """The stage's steps, for a pack that has a speller."""
    if not (setup.pack.folder / "spelling.yaml").is_file():
        return []
    # Lost letters go first: one special letter from another rule would hide that a sentence was typed without them.
    return [InWorkingAlphabet(step, setup) for step in build([LostLetters, Endings, Typos, DoubtfulWords], setup)]
