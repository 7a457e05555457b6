"""Text to token ids and back."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import regex
import tokenizers

from tuzet.errors import failing_as

Ids = list[int]
MAX_SEGMENTS = 2.5
"""An input is at most this many times `max_tokens`, which by default fits a base with 512 positions."""

_SURROGATE = regex.compile(r"\p{Surrogate}")


class Tokenizer(Protocol):
    """A literal `</s>` or `eng_Latn` in the text stays text, and nothing is truncated."""

    def inputs(self, texts: Sequence[str], sources: Sequence[str | None] | None = None) -> list[Ids]:
        """The encoder's input for each text, followed by its source where it has one."""

    def targets(self, texts: Sequence[str]) -> list[Ids]:
        """Each text as the decoder would write it, with its end token."""

    def texts(self, rows: Sequence[Ids]) -> list[str]:
        """The text of each output."""


class FileTokenizer:
    """A `Tokenizer` read from a model's `tokenizer.json` alone.

    Args:
        folder: The model's folder.
        prefix: Put before every input.
    """

    def __init__(self, folder: Path, prefix: str = "") -> None:
        with failing_as(f"{folder} holds no tokenizer that can be loaded"):
            self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.encode_special_tokens = True
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._prefix = prefix

    def inputs(self, texts: Sequence[str], sources: Sequence[str | None] | None = None) -> list[Ids]:
        return self._encode(with_sources([self._prefix + text for text in texts], sources))

    def targets(self, texts: Sequence[str]) -> list[Ids]:
        return self._encode(texts)

    def texts(self, rows: Sequence[Ids]) -> list[str]:
        return self._tokenizer.decode_batch(rows, skip_special_tokens=True)

    def _encode(self, texts: Sequence[str | tuple[str, str]]) -> list[Ids]:
        return [encoding.ids for encoding in self._tokenizer.encode_batch_fast(list(texts))]


def is_encodable(text: str) -> bool:
    """A tokenizer takes no lone surrogate, which JSON can hold."""
    return not _SURROGATE.search(text)


def editor_inputs(
    tokenizer: Tokenizer,
    drafts: Sequence[str],
    sources: Sequence[str | None],
    matches: Sequence[str | None],
    max_tokens: int,
) -> list[Ids]:
    """What an editor reads, in training and in use: the text to edit, its source, and a fuzzy match's target.

    Args:
        tokenizer: The editor's own.
        drafts: The texts to edit. With an empty one, the editor translates.
        sources, matches: For each draft. A match is left out if the input would grow too long with it.
        max_tokens: The longest segment that the editor is trained on.
    """
    paired, written = tokenizer.inputs(drafts, sources), tokenizer.targets([match or "" for match in matches])
    return [
        [*ids, *more] if match and len(ids) + len(more) <= MAX_SEGMENTS * max_tokens else ids
        for ids, match, more in zip(paired, matches, written, strict=True)
    ]


def with_sources(texts: Sequence[str], sources: Sequence[str | None] | None) -> list[str | tuple[str, str]]:
    """Each text alone, or as a pair with its source, which is how tokenizers take them."""
    if sources is None:
        return list(texts)
    return [(text, source) if source else text for text, source in zip(texts, sources, strict=True)]
