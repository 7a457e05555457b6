"""A `transformers` tokenizer, used the same way in training and in inference."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from tuzet.inference.backend import padded
from tuzet.inference.tokenizer import Ids, with_sources

IGNORED = -100
"""The label that no loss counts."""


class Codec:
    """An `inference.tokenizer.Tokenizer` for any model, which also makes its tensors.

    Args:
        tokenizer: The model's own.
        prefix: Put before every input.
        prepare: Applied to every input first, as CSE segmentation is.
    """

    def __init__(
        self, tokenizer: PreTrainedTokenizerBase, prefix: str = "", prepare: Callable[[str], str] = str
    ) -> None:
        self.tokenizer, self._prefix, self.prepare = tokenizer, prefix, prepare

    def inputs(self, texts: Sequence[str], sources: Sequence[str | None] | None = None) -> list[Ids]:
        if not texts:
            return []
        return self._encode(text=with_sources([self._prefix + self.prepare(text) for text in texts], sources))

    def targets(self, texts: Sequence[str]) -> list[Ids]:
        return self._encode(text_target=list(texts)) if texts else []

    def texts(self, rows: Sequence[Ids]) -> list[str]:
        return [self.tokenizer.decode(ids, skip_special_tokens=True) for ids in rows]

    def tagged(self, ids: Ids, tags: Sequence[str]) -> Ids:
        """An input with special tokens, such as `<2kk>`, before it."""
        return self.tokenizer.convert_tokens_to_ids(list(tags)) + ids if tags else ids

    def tensors(self, inputs: Sequence[Ids], targets: Sequence[Ids] | None = None) -> dict[str, Tensor]:
        """A padded batch, as a model's keyword arguments."""
        batch = {
            "input_ids": padded(inputs, self.tokenizer.pad_token_id),
            "attention_mask": padded([[1] * len(ids) for ids in inputs], 0),
        }
        if targets is not None:
            batch["labels"] = padded(targets, IGNORED)
        return {name: torch.tensor(rows) for name, rows in batch.items()}

    def _encode(self, **texts: object) -> list[Ids]:
        options = {"split_special_tokens": True, "return_attention_mask": False, "verbose": False}
        return self.tokenizer(**texts, **options)["input_ids"]
