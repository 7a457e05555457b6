"""From a segment to its score and its flags."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tuzet.checks.base import Line
from tuzet.estimation.estimator import Estimator, Part, score_of
from tuzet.estimation.findings import ADDITION, FLAGGED, MISTRANSLATION, OMISSION, Finding, Words, find_errors
from tuzet.estimation.lexicon import Lexicon
from tuzet.inference.estimation.encoding import Encoded
from tuzet.io.files import StrPath
from tuzet.reasons import Reason
from tuzet.rules.base import Setup
from tuzet.rules.glossary import Concept
from tuzet.rules.working import apostrophe_marks
from tuzet.text.edits import Span
from tuzet.text.protected import MASK
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

# A line in the wrong language may match its source well, for the encoder reads all languages alike.
WRONG_LANGUAGE_SCORE = 10.0
# Nor does a line with a flag score higher than one that is flagged for its risk.
FLAGGED_SCORE = 100 * (1 - FLAGGED)
# What a person would score a text that has nothing to do with its source, at most.
UNRELATED = 0.15


@dataclass(frozen=True)
class Judgement:
    """What the estimator makes of a segment's `text` and `source`."""

    text: str
    source: str | None
    score: float | None
    flags: list[Flag]
    parts: Sequence[Part]

    @property
    def left_out(self) -> float:
        """How many words of the source are expected to have no translation, in the parts that have one at all."""
        return sum(float(part.estimate.source.unmatched.sum()) for part in self.parts if part.estimate)

    @property
    def is_unrelated(self) -> bool:
        """Whether the text seems to translate some other source. A high risk says only that something is wrong."""
        estimates = [part.estimate for part in self.parts if part.estimate]
        return bool(self.parts) and all(estimate.assessment < UNRELATED for estimate in estimates)

    @property
    def links(self) -> list[tuple[Span, Span]]:
        """The word alignment: spans of `source` and of `text`, for each two words that are closest to each other."""
        links = []
        for part in self.parts:
            if part.estimate and part.source and part.text:
                source, target = part.estimate.source.sentence, part.estimate.target.sentence
                for one, other in part.estimate.links():
                    if source.word(one)[0].isalnum() and target.word(other)[0].isalnum():
                        spans = _moved(source.spans[one], part.source[0]), _moved(target.spans[other], part.text[0])
                        links.append(spans)
        return links


class Judge:
    """The arguments are those of `Meaning`."""

    def __init__(self, lang: str, setup: Setup | None, estimator: StrPath | None, terms: Sequence[Concept]) -> None:
        self._lang, self._setup = lang, setup
        self._estimator = Estimator.load(estimator)
        self._lexicon = Lexicon(lang, terms)

    def __call__(self, segments: Sequence[Segment]) -> list[Judgement]:
        sourced = [segment for segment in segments if segment.source and segment.source.strip()]
        lines = [Line.of(segment) for segment in sourced]
        # Markup is blanked out, and every offset stays as it was.
        sources = [line.source_masked.replace(MASK, " ") for line in lines]
        texts = [line.masked.replace(MASK, " ") for line in lines]
        parts = dict(zip(sourced, self._estimator.parts(sources, texts, [self._lang] * len(texts)), strict=True))
        return [self._judgement(segment, parts.get(segment, [])) for segment in segments]

    def _judgement(self, segment: Segment, parts: Sequence[Part]) -> Judgement:
        score = score_of(parts)
        # Other checks flag a line that is empty or in another language, and its words need no flags besides.
        if score is not None and (segment.foreign or not segment.text.strip()):
            return Judgement(segment.text, segment.source, min(score, WRONG_LANGUAGE_SCORE), [], parts)
        flags = [flag for part in parts for flag in self._flags(segment, part) if not _is_settled(flag, segment)]
        if score is not None and flags:
            score = round(min(score, FLAGGED_SCORE), 1)
        return Judgement(segment.text, segment.source, score, flags, parts)

    def _flags(self, segment: Segment, part: Part) -> Iterator[Flag]:
        if not (part.estimate and part.source and part.text):
            yield _flag(OMISSION if part.source else ADDITION, segment, part.source, part.text)
            return
        source, target = part.estimate.source.sentence, part.estimate.target.sentence
        for finding in find_errors(part.estimate, part.risk, self._lexicon):
            spans = _span(source, finding.source, part.source[0]), _span(target, finding.target, part.text[0])
            suggestions = [self._written(word, segment) for word in self._suggestions(finding, source, target)]
            yield replace(_flag(finding.kind, segment, *spans), suggestions=tuple(suggestions))

    def _suggestions(self, finding: Finding, source: Encoded, target: Encoded) -> list[str]:
        """Only for a word whose counterpart is clear, and has no translation elsewhere in the sentence."""
        if not (finding.source and finding.target and len(finding.source) == len(finding.target) == 1):
            return []
        word, original = finding.target[0], finding.source[0]
        is_translated = any(self._lexicon.translates(source.word(original), other) for other in target.words)
        if is_translated or not self._lexicon.is_content(target.word(word)):
            return []
        counted = word > 0 and self._lexicon.is_number(target.word(word - 1))
        return self._lexicon.suggestions(source.word(original), target.word(word), counted)

    def _written(self, word: str, segment: Segment) -> str:
        """A word of the working alphabet, in the alphabet and with the apostrophes of the segment."""
        if not (self._setup and segment.alphabet):
            return word
        pack = self._setup.pack
        written = pack.alphabets[segment.alphabet].write(word)
        return pack.with_apostrophes(written, apostrophe_marks(self._setup, segment.text))


def _moved(span: Span, offset: int) -> Span:
    return span[0] + offset, span[1] + offset


def _span(sentence: Encoded, words: Words | None, offset: int) -> Span | None:
    return _moved((sentence.spans[words[0]][0], sentence.spans[words[-1]][1]), offset) if words else None


def _flag(kind: str, segment: Segment, source: Span | None, text: Span | None) -> Flag:
    original = (segment.source or "")[slice(*source)] if source else ""
    written = segment.text[slice(*text)] if text else ""
    if kind == MISTRANSLATION and source:
        reason = Reason("mistranslation", written=written, source=original)
    elif kind == MISTRANSLATION:
        reason = Reason("doubtful-words", written=written)
    elif kind == OMISSION:
        reason = Reason("omission", source=original)
    else:
        reason = Reason("addition", written=written)
    start, end = text or (None, None)
    source_start, source_end = source or (None, None)
    return Flag(kind, "warning", reason, start, end, source_start=source_start, source_end=source_end)


def _is_settled(flag: Flag, segment: Segment) -> bool:
    """Whether the user has had their say: in a glossary, a corrected sentence or a protected pattern."""
    start, end = flag.span or (0, len(segment.text))
    return not any(map(str.isalnum, segment.masked[start:end]))
