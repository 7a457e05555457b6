"""Lost letters, wrong endings and typos: corrected where the evidence settles it, and otherwise suggested."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

import regex
from rapidfuzz.distance import OSA, Prefix

from tuzet.languages.pack import Pack
from tuzet.languages.speller import Kind, Verdict
from tuzet.reasons import Reason
from tuzet.rules.base import Rule, Setup, Step, build
from tuzet.rules.working import InWorkingAlphabet
from tuzet.text.edits import Edit, Span
from tuzet.text.protected import MASK
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.sentences import split_sentences
from tuzet.text.words import WORD

MIN_LOAN, MIN_NAME = 5, 3
# What marks a string as part of a word or a number: «Абай»-дың, 9.00-де, <b>Б</b>ала, ішкі- және, бағдарл…
_JOINED_BEFORE = regex.compile(rf"(?<=[^\s(\[«“„‘][-‑'’»”\")\]]|\d[.,:/]|\w{MASK}+|[*=+|~^\\])")
_JOINED_AFTER = regex.compile(rf"[-‑*=+|~^\\…]|\.\.|\.,|\. ?\p{{Ll}}|\(\p{{Ll}}|{MASK}+\w")
# Up to three words in quotes are a cited word or a title. More are usually speech, which is checked as any text is.
_QUOTED = regex.compile(r"""(?<!\w)[«“„"‘'](?:[^\s«»“”„"]++ ){0,2}[^\s«»“”„"]+[»”“"’'](?!\w)""")


@dataclass(frozen=True)
class _Verdicts:
    """One pass of the speller over a line. Equal setups give equal passes, so the steps share it."""

    setup: Setup

    def __call__(self, segment: Segment) -> dict[Span, Verdict]:
        pack = self.setup.pack
        if not any(map(pack.speller.is_suspect, [word[0] for word in segment.words])):
            return {}
        quotes = [match.span() for match in _QUOTED.finditer(segment.masked)]
        found = {}
        for words in _sentences(segment, pack):
            quoted = {n for n, word in enumerate(words) for start, end in quotes if start < word.start() < end}
            verdicts = pack.speller.check([word[0] for word in words], self.setup.known, quoted)
            for word, verdict in zip(words, verdicts, strict=True):
                if verdict and not _is_exempt(word.span(), verdict.options[0].word, segment, pack):
                    found[word.span()] = verdict
        return found


def verdicts_of(segment: Segment, setup: Setup) -> dict[Span, Verdict]:
    """The speller's verdict on each word of `segment` that may be misspelt, by its span."""
    return segment.cached(_Verdicts(setup))


def doubt_about(span: Span, verdict: Verdict, segment: Segment) -> Flag:
    """The flag that offers the suggestions of a `verdict` for the word at `span` in `segment`."""
    reason = Reason("looks-misspelt", word=segment.text[slice(*span)], options=verdict.suggestions)
    return Flag("spelling", "warning", reason, *span, verdict.suggestions)


def _sentences(segment: Segment, pack: Pack) -> Iterator[list[regex.Match[str]]]:
    words, first = segment.words, 0
    for _, end in split_sentences(segment.masked, pack.tables.abbreviations):
        last = first
        while last < len(words) and words[last].start() < end:
            last += 1
        yield words[first:last]
        first = last


def _is_exempt(span: Span, correction: str, segment: Segment, pack: Pack) -> bool:
    """Whether the string at `span`, which looks like a misspelt `correction`, is part of a word or is the source's."""
    if _JOINED_BEFORE.match(segment.masked, span[0]) or _JOINED_AFTER.match(segment.masked, span[1]):
        return True
    word, source = segment.text[slice(*span)].lower(), segment.cached(_source_words)
    # The letters that would change are those of a source word, in a language whose loans keep their spelling.
    loan = word[: max(Prefix.similarity(word, correction.lower()) + 1, MIN_LOAN)]
    if word in source or (pack.tables.loans_keep_spelling and any(other.startswith(loan) for other in source)):
        return True
    return segment.text[span[0]].isupper() and _is_transcribed(word, correction.lower(), segment.source or "", pack)


def _is_transcribed(word: str, correction: str, source: str, pack: Pack) -> bool:
    """Whether `word` spells a name of the source, and more closely than its `correction`: Катрина for Katrina."""
    typed, corrected = pack.in_latin(word), pack.in_latin(correction)
    for name in map(pack.in_latin, filter(str.istitle, WORD.findall(source))):
        # Endings follow it.
        own, other = (OSA.distance(name, spelling[: len(name)]) for spelling in (typed, corrected))
        if len(name) >= MIN_NAME and own < other and own <= (len(name) // 3 if len(name) > MIN_NAME else 0):
            return True
    return False


def _source_words(segment: Segment) -> set[str]:
    return set(WORD.findall((segment.source or "").lower()))


class _Correction(Rule):
    """Makes the speller's corrections of one `kind`."""

    stage = "spelling"
    kind: ClassVar[Kind]

    def edits(self, segment: Segment) -> Iterator[Edit]:
        for span, verdict in verdicts_of(segment, self.setup).items():
            correction = verdict.correction
            if correction and correction.slip.kind == self.kind:
                yield segment.edit(*span, correction.word, correction.slip.reason)


class LostLetters(_Correction):
    """Restores special letters."""

    rule, kind = "lost-letters", "lost-letter"


class Endings(_Correction):
    """Mends an ending that does not fit its stem."""

    rule, kind = "endings", "ending"


class Typos(_Correction):
    """Mends other slips."""

    rule, kind = "typos", "typo"


class DoubtfulWords(Rule):
    """Suggests replacements for the words of the final text that may be misspelt."""

    stage, rule = "spelling", "doubtful-words"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        for span, verdict in verdicts_of(segment, self.setup).items():
            if verdict.suggestions and not verdict.correction:
                yield doubt_about(span, verdict, segment)


# Lost letters go first: one special letter from another rule would hide that a sentence was typed without them.
STEPS = (LostLetters, Endings, Typos, DoubtfulWords)


def spelling(setup: Setup) -> list[Step]:
    """The stage's steps, for a pack that has a speller."""
    if not (setup.pack.folder / "spelling.yaml").is_file():
        return []
    return [InWorkingAlphabet(step, setup) for step in build(STEPS, setup)]
