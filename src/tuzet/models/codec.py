"""A `transformers` tokenizer, used the same way in training and in inference."""

from collections.abc import Callable, Iterable, Sequence

import torch
from torch import Tensor
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from tuzet.inference.backend import padded
from tuzet.inference.manifest import Manifest
from tuzet.inference.tokenizer import Ids, with_sources
from tuzet.languages.splitting import ending_splitter
from tuzet.models.languages import set_languages
from tuzet.text.typography import PLAIN, with_plain_marks

IGNORED = -100
"""The label that no loss counts."""


class Codec:
    """An `inference.tokenizer.Tokenizer` for any model, which also makes its tensors.

    Args:
        tokenizer: The model's own.
        prefix: Put before every input.
        prepare: Applied to every input first, as CSE segmentation is.
        add_separator: Put an end token between a text and its source; see `lacks_separator`.
    """

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        prefix: str = "",
        prepare: Callable[[str], str] = str,
        add_separator: bool = False,
    ) -> None:
        self.tokenizer, self._prefix, self._prepare, self._add_separator = tokenizer, prefix, prepare, add_separator
        self.lacking = self.unknown(PLAIN)
        """The marks that it reads and writes as plain ones. NLLB has no `«»“”’—`."""

    def unknown(self, characters: Iterable[str]) -> set[str]:
        """Those of the `characters` that the tokenizer reads as its unknown token."""
        tokenizer = self.tokenizer
        return {
            each for each in characters if tokenizer.unk_token_id in tokenizer.encode(each, add_special_tokens=False)
        }

    def inputs(self, texts: Sequence[str], sources: Sequence[str | None] | None = None) -> list[Ids]:
        if not texts:
            return []
        prepared = [self._prefix + self._plain(self._prepare(text)) for text in texts]
        sources = sources and [source and self._plain(source) for source in sources]
        if not (self._add_separator and sources):
            return self._encode(text=with_sources(prepared, sources))
        firsts = self._encode(text=prepared)
        seconds = self._encode(text=[source or "" for source in sources], add_special_tokens=False)
        end = self.tokenizer.eos_token_id
        return [[*first, *second, end] if second else first for first, second in zip(firsts, seconds, strict=True)]

    def targets(self, texts: Sequence[str]) -> list[Ids]:
        return self._encode(text_target=list(map(self._plain, texts))) if texts else []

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

    def _plain(self, text: str) -> str:
        return with_plain_marks(text, self.lacking) if self.lacking else text

    def _encode(self, **texts: object) -> list[Ids]:
        options = {"split_special_tokens": True, "return_attention_mask": False, "verbose": False}
        return self.tokenizer(**texts, **options)["input_ids"]


def lacks_separator(tokenizer: PreTrainedTokenizerBase) -> bool:
    """Whether it joins a pair of texts with nothing between them, as NLLB's and Marian's do."""
    return tokenizer.num_special_tokens_to_add(pair=True) == tokenizer.num_special_tokens_to_add(pair=False)


def model_codec(
    model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, manifest: Manifest, reads: str, writes: str
) -> Codec:
    """The codec that a `manifest` asks for. A multilingual `model` is told which language it `reads` and `writes`."""
    set_languages(model, tokenizer, reads, writes)
    prepare = ending_splitter(reads) if manifest.segment else str
    return Codec(tokenizer, manifest.prefix, prepare, manifest.add_separator)
