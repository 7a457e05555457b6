"""A source and its translation as the estimator's input, in training and in use."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import regex
from tokenizers import Tokenizer

from tuzet.inference.estimation.base import TOKENIZER, WEIGHTS, first_position, tensor_name
from tuzet.languages.pack import load_pack
from tuzet.text.edits import Span
from tuzet.text.words import WORD, fold

WORD_VECTORS = "embeddings.word_embeddings.weight"
PADDING, SOURCE, TARGET = 0, 1, 2
"""The values of `sides`."""
NO_WORD = -1

SEGMENT_OUTPUTS = ("score", "hter", "error")
"""A person's score and the share of words that a post-editor changes, both out of 1; the logit of a serious error."""
PIECE_OUTPUTS = ("edited", "wrong", "unmatched")
"""Logits: a post-editor changes it; it is mistranslated; the other side has nothing for it."""

# A Chinese character is a word of its own, as it is for the encoder. So is each mark, and "[SEP]" stays text.
_TOKEN = regex.compile(rf"\p{{Han}}|{WORD.pattern}|\S")


def word_spans(text: str) -> list[Span]:
    """Where each word and each punctuation mark is."""
    return [match.span() for match in _TOKEN.finditer(text)]


@dataclass(frozen=True)
class Encoded:
    """One side of a pair, cut into words and the words into the encoder's pieces."""

    text: str
    spans: list[Span]
    """Where each word is in `text`."""
    ids: list[int]
    """The pieces, between the encoder's two markers."""
    owners: list[int]
    """For each of `ids`, the number of its word, or `NO_WORD` for a marker."""

    @property
    def words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]

    def word(self, number: int) -> str:
        return self.text[slice(*self.spans[number])]


class WordVectors:
    """An encoder's table of word vectors, left on disk: LaBSE's is 1.5 GB.

    safetensors either reads a whole tensor or maps the file, whose pages then count as the process's memory.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            header_size = int.from_bytes(file.read(8), "little")
            table = {tensor_name(key): value for key, value in json.loads(file.read(header_size)).items()}[WORD_VECTORS]
        self._start = 8 + header_size + table["data_offsets"][0]
        self._width: int = table["shape"][1]
        self._type = {"F32": np.float32, "F16": np.float16}[table["dtype"]]

    def __getitem__(self, ids: np.ndarray) -> np.ndarray:
        distinct, places = np.unique(ids, return_inverse=True)
        rows = np.empty((len(distinct), self._width), self._type)
        with self._path.open("rb", buffering=0) as file:
            for piece, row in zip(distinct.tolist(), rows, strict=True):
                file.seek(self._start + piece * row.nbytes)
                file.readinto(row.data)
        return rows.astype(np.float32, copy=False)[places.reshape(ids.shape)]


class PairEncoder:
    """The tokenizer and the word vectors in the folder of a base encoder."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._start, self._end = self._tokenizer.encode("").ids
        self.vectors, self._first_position = WordVectors(folder / WEIGHTS), first_position(folder)
        self.pieces = lru_cache(1 << 16)(self._pieces)

    def _pieces(self, word: str, lang: str | None) -> list[int]:
        """A word's pieces. A language with a pack is read in its working alphabet, which the encoder knows best."""
        pack = load_pack(lang) if lang else None
        word = pack.to_working(word) if pack and word[0].isalnum() else fold(word)
        pieces = self._tokenizer.encode(word, add_special_tokens=False)
        # SentencePiece puts a space before a mark that it reads alone, where the text mostly has none.
        return pieces.ids[1:] if pieces.tokens[:1] == ["▁"] and not word[0].isalnum() else pieces.ids

    def sentence(self, text: str, lang: str | None = None) -> Encoded:
        spans: list[Span] = []
        ids, owners = [self._start], [NO_WORD]
        for start, end in word_spans(text):
            if pieces := self.pieces(text[start:end], lang):
                ids += pieces
                owners += [len(spans)] * len(pieces)
                spans.append((start, end))
        return Encoded(text, spans, [*ids, self._end], [*owners, NO_WORD])

    def batch(self, pairs: Sequence[tuple[Encoded, Encoded]]) -> dict[str, np.ndarray]:
        """The model's inputs. A row is a source and then its translation, and each counts its positions anew."""
        shape = len(pairs), max(len(source.ids) + len(target.ids) for source, target in pairs)
        ids, positions, sides = (np.zeros(shape, np.int64) for _ in range(3))
        in_word = np.zeros(shape, bool)
        for row, (source, target) in enumerate(pairs):
            for side, sentence, start in ((SOURCE, source, 0), (TARGET, target, len(source.ids))):
                end = start + len(sentence.ids)
                ids[row, start:end] = sentence.ids
                positions[row, start:end] = range(end - start)
                sides[row, start:end] = side
                in_word[row, start + 1 : end - 1] = True
        return {
            "vectors": self.vectors[ids],
            "positions": positions + self._first_position,
            "sides": sides,
            "in_word": in_word,
        }
