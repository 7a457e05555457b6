"""Lines cut into the pieces that a model was trained on: sentences, and parts of those that are too long."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import regex

from tuzet.models.codec import Codec, Ids
from tuzet.text.segment import Segment
from tuzet.text.sentences import split_sentences

_LETTER = regex.compile(r"\p{L}")
_UNENCODABLE = regex.compile(r"\p{Surrogate}")


class Sentence(NamedTuple):
    line: int
    start: int
    text: str
    source: str | None


@dataclass(frozen=True, eq=False)
class Piece:
    sentence: Sentence
    offset: int
    text: str
    input: Ids

    @property
    def start(self) -> int:
        return self.sentence.start + self.offset


def sentences(segments: Sequence[Segment], with_source: bool, abbreviations: Container[str]) -> list[Sentence]:
    """Those that have a letter to edit."""
    return [
        Sentence(line, start, segment.text[start:end], source)
        for line, segment in enumerate(segments)
        for start, end, source in _spans(segment, with_source, abbreviations)
        if _LETTER.search(segment.masked, start, end)
        and not _UNENCODABLE.search(segment.text[start:end] + (source or ""))
    ]


def cut(whole: Sequence[Sentence], codec: Codec, max_tokens: int) -> list[Piece]:
    pending = [(sentence, 0, sentence.text, sentence.source) for sentence in whole]
    pieces = []
    while pending:
        batch, pending = pending, []
        texts = [text for _, _, text, _ in batch]
        alone, paired = codec.inputs(texts), codec.inputs(texts, [source for *_, source in batch])
        for (sentence, offset, text, _), ids, with_source in zip(batch, alone, paired, strict=True):
            if len(ids) <= max_tokens:
                pieces.append(Piece(sentence, offset, text, with_source if len(with_source) <= 2 * max_tokens else ids))
            else:
                pending += [(sentence, offset + start, half, None) for start, half in _halves(text)]
    return pieces


def _spans(segment: Segment, with_source: bool, abbreviations: Container[str]) -> Iterator[tuple[int, int, str | None]]:
    """Each sentence with its own source, where the two sides have as many."""
    spans = split_sentences(segment.masked, abbreviations)
    source = (segment.source or "").strip() if with_source else ""
    sources = (
        [source] if len(spans) == 1 else [source[start:end] for start, end in split_sentences(source, abbreviations)]
    )
    for number, span in enumerate(spans):
        yield *span, (sources[number] or None) if len(sources) == len(spans) else None


def _halves(text: str) -> list[tuple[int, str]]:
    """The text on either side of a space near its middle; nothing if it is one word."""
    gaps = list(regex.finditer(r"\s+", text))
    if not gaps:
        return []
    gap = min(gaps, key=lambda gap: abs(gap.start() - len(text) / 2))
    return [(0, text[: gap.start()]), (gap.end(), text[gap.end() :])]
