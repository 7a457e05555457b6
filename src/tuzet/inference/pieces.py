"""Lines cut into the pieces that a model was trained on: sentences, and parts of those that are too long."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import regex

from tuzet.inference.tokenizer import Ids, Tokenizer, is_encodable
from tuzet.text.edits import Span
from tuzet.text.segment import Segment
from tuzet.text.sentences import split_sentences

_LETTER = regex.compile(r"\p{L}")


class Sentence(NamedTuple):
    """One sentence of a segment, with its source if it has one."""

    line: int
    """The index of its segment."""
    start: int
    text: str
    source: str | None

    @property
    def span(self) -> Span:
        return self.start, self.start + len(self.text)


@dataclass(frozen=True, eq=False)
class Piece:
    """A sentence, or a part of one that is short enough for the model, with its token ids."""

    sentence: Sentence
    start: int
    """In the line."""
    text: str
    input: Ids


def sentences(segments: Sequence[Segment], with_source: bool, abbreviations: Container[str]) -> list[Sentence]:
    """The sentences that have a letter to edit.

    Args:
        segments: The lines.
        with_source: Give each sentence its own source, where a line and its source have as many sentences.
        abbreviations: Words whose full stop ends no sentence.
    """
    found = []
    for line, segment in enumerate(segments):
        spans = split_sentences(segment.masked, abbreviations)
        sources = _sources(segment.source if with_source else None, len(spans), abbreviations)
        for (start, end), source in zip(spans, sources, strict=True):
            text = segment.text[start:end]
            if _LETTER.search(segment.masked, start, end) and is_encodable(text + source):
                found.append(Sentence(line, start, text, source or None))
    return found


def _sources(source: str | None, count: int, abbreviations: Container[str]) -> list[str]:
    source = (source or "").strip()
    if count == 1:
        return [source]
    spans = split_sentences(source, abbreviations)
    return [source[start:end] for start, end in spans] if len(spans) == count else [""] * count


def cut(whole: Sequence[Sentence], tokenizer: Tokenizer, max_tokens: int) -> list[Piece]:
    """The sentences, halved until each piece has at most `max_tokens`. A source is kept if it fits in as many again."""
    pending = [(sentence, sentence.start, sentence.text, sentence.source) for sentence in whole]
    pieces = []
    while pending:
        batch, pending = pending, []
        texts = [text for _, _, text, _ in batch]
        alone, paired = tokenizer.inputs(texts), tokenizer.inputs(texts, [source for *_, source in batch])
        for (sentence, start, text, _), ids, with_source in zip(batch, alone, paired, strict=True):
            if len(ids) <= max_tokens:
                pieces.append(Piece(sentence, start, text, with_source if len(with_source) <= 2 * max_tokens else ids))
            else:
                pending += [(sentence, start + offset, half, None) for offset, half in _halves(text)]
    return pieces


def _halves(text: str) -> list[tuple[int, str]]:
    """The text on either side of a space near its middle; nothing if it is one word."""
    gaps = list(regex.finditer(r"\s+", text))
    if not gaps:
        return []
    gap = min(gaps, key=lambda gap: abs(gap.start() - len(text) / 2))
    return [(0, text[: gap.start()]), (gap.end(), text[gap.end() :])]
