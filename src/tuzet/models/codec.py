"""Text to token ids and back, the same way in training and in use."""

from collections.abc import Callable, Iterator, Sequence

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

IGNORED = -100
Ids = list[int]


class Codec:
    """A literal `</s>` or `eng_Latn` in the text stays text, and nothing is truncated."""

    def __init__(
        self, tokenizer: PreTrainedTokenizerBase, prefix: str = "", prepare: Callable[[str], str] = str
    ) -> None:
        self.tokenizer, self._prefix, self.prepare = tokenizer, prefix, prepare

    def inputs(self, texts: Sequence[str], sources: Sequence[str | None] | None = None) -> list[Ids]:
        pairs = zip([self._prefix + self.prepare(text) for text in texts], sources or [None] * len(texts), strict=True)
        return self._encode(text=[(text, source) if source else text for text, source in pairs]) if texts else []

    def tagged(self, ids: Ids, tags: Sequence[str]) -> Ids:
        return self.tokenizer.convert_tokens_to_ids(list(tags)) + ids if tags else ids

    def targets(self, texts: Sequence[str]) -> list[Ids]:
        return self._encode(text_target=list(texts)) if texts else []

    def texts(self, rows: Sequence[Ids]) -> list[str]:
        return [self.tokenizer.decode(ids, skip_special_tokens=True) for ids in rows]

    def tensors(self, inputs: Sequence[Ids], targets: Sequence[Ids] | None = None) -> dict[str, Tensor]:
        """A padded batch, as a model's keyword arguments."""
        batch = {
            "input_ids": padded(inputs, self.tokenizer.pad_token_id),
            "attention_mask": padded([[1] * len(ids) for ids in inputs], 0),
        }
        return batch if targets is None else batch | {"labels": padded(targets, IGNORED)}

    def _encode(self, **texts: object) -> list[Ids]:
        options = {"split_special_tokens": True, "return_attention_mask": False, "verbose": False}
        return self.tokenizer(**texts, **options)["input_ids"]


def padded(rows: Sequence[Ids], filler: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])


def token_batches(lengths: Sequence[int], tokens: int, order: Sequence[int] | None = None) -> Iterator[list[int]]:
    """Indices in batches of like length, each of at most `tokens` with its padding. `order` breaks ties."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)) if order is None else order, key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[index] > tokens:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
