"""Sentences cut into chunks that are as short as those which a model was trained on."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import regex

from tuzet.inference.tokenizer import Ids, Tokenizer, is_encodable


@dataclass(frozen=True, eq=False)
class Chunk:
    """A sentence or a part of one.

    Attributes:
        owner, start: The number of the text that it is from, and its offset there.
        text, source: Its words, and its source or an empty string.
        input: The model's input for it, once it is `cut`.
    """

    owner: int
    start: int
    text: str
    source: str = ""
    input: Ids = field(default_factory=list)


def cut(whole: Sequence[Chunk], tokenizer: Tokenizer, max_tokens: int) -> list[Chunk]:
    """The chunks, halved until each has at most `max_tokens`. A source is kept if it fits in as many again."""
    pending, done = [chunk for chunk in whole if is_encodable(chunk.text + chunk.source)], []
    while pending:
        batch, pending = pending, []
        texts = [chunk.text for chunk in batch]
        alone, paired = tokenizer.inputs(texts), tokenizer.inputs(texts, [chunk.source or None for chunk in batch])
        for chunk, ids, with_source in zip(batch, alone, paired, strict=True):
            if len(ids) <= max_tokens:
                done.append(replace(chunk, input=with_source if len(with_source) <= 2 * max_tokens else ids))
            else:
                pending += [Chunk(chunk.owner, chunk.start + offset, half) for offset, half in _halves(chunk.text)]
    return done


def _halves(text: str) -> list[tuple[int, str]]:
    """The text on either side of a space near its middle; nothing if it is one word."""
    gaps = list(regex.finditer(r"\s+", text))
    if not gaps:
        return []
    gap = min(gaps, key=lambda gap: abs(gap.start() - len(text) / 2))
    return [(0, text[: gap.start()]), (gap.end(), text[gap.end() :])]
