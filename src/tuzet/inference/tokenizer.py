"""Text to token ids and back."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import tokenizers

from tuzet.errors import InputError, first_line

Ids = list[int]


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
        try:
            self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # The library raises plain `Exception`s.
            raise InputError(f"{folder} holds no tokenizer that can be loaded ({first_line(error)})") from error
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


def with_sources(texts: Sequence[str], sources: Sequence[str | None] | None) -> list[str | tuple[str, str]]:
    """Each text alone, or as a pair with its source, which is how tokenizers take them."""
    if sources is None:
        return list(texts)
    return [(text, source) if source else text for text, source in zip(texts, sources, strict=True)]
