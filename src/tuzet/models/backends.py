"""Models run by torch: translators, editors without an ONNX export, and any model on a GPU."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from transformers import PreTrainedModel

from tuzet.inference.backend import Scored, token_batches, until_end
from tuzet.inference.folders import INT8_FOLDER
from tuzet.inference.manifest import Manifest
from tuzet.inference.speculative import SpeculativeBackend, State
from tuzet.inference.tokenizer import Ids
from tuzet.models.architectures import IncrementalDecoder, incremental_decoder
from tuzet.models.codec import IGNORED, Codec, model_codec
from tuzet.models.int8 import Int8
from tuzet.models.languages import target_prefix
from tuzet.models.loading import device, half_precision, load_model

BATCH_TOKENS = 3000
BATCH_LOGITS = 2**26
"""256 MB in fp32, of which a pass holds about four copies. With NLLB's vocabulary, that is 261 tokens."""


class TorchBackend:
    """A `Backend` for any `transformers` seq2seq model, which can also search with beams.

    Args:
        model: It runs on the device that it is on.
        codec: Its tokenizer.
    """

    def __init__(self, model: PreTrainedModel, codec: Codec) -> None:
        self.model, self._codec = model.eval(), codec
        self._positions = BATCH_LOGITS // getattr(model.config, "vocab_size", len(codec.tokenizer))
        """For so many at once, the logits are worked out."""
        decoder = incremental_decoder(model)
        self._speculative = _SpeculativeTorch(model, decoder) if decoder else None

    def rewrite(self, inputs: Sequence[Ids], drafts: Sequence[Ids], limits: Sequence[int]) -> list[Ids | None]:
        if self._speculative:
            return self._speculative.rewrite(inputs, drafts, limits)
        # The stock decoder cannot rejoin a draft, but one pass shows which drafts are right as they stand.
        wrong = [row for row, (_, is_greedy) in enumerate(self._force(inputs, drafts)) if not is_greedy]
        generated = self.generate([inputs[row] for row in wrong], [limits[row] for row in wrong])
        outputs = dict(zip(wrong, generated, strict=True))
        return [outputs.get(row, draft) for row, draft in enumerate(drafts)]

    def score(self, inputs: Sequence[Ids], targets: Sequence[Ids]) -> list[float]:
        return [log_probability for log_probability, _ in self._force(inputs, targets)]

    def search(self, inputs: Sequence[Ids], limits: Sequence[int], beams: int) -> list[Scored]:
        if self._speculative:
            return self._speculative.search(inputs, limits, beams)
        found = [list(filter(None, outputs)) for outputs in self._generate(inputs, limits, beams, beams)]
        given = [ids for ids, outputs in zip(inputs, found, strict=True) for _ in outputs]
        scores = iter(self.score(given, [ids for outputs in found for ids in outputs]))
        return [{tuple(ids): next(scores) for ids in outputs} for outputs in found]

    def generate(self, inputs: Sequence[Ids], limits: Sequence[int], beams: int = 1) -> list[Ids | None]:
        """The best output of a beam search for each input, or None where it has not ended within its limit."""
        return [best for (best,) in self._generate(inputs, limits, beams, 1)]

    @torch.inference_mode()
    def _generate(self, inputs: Sequence[Ids], limits: Sequence[int], beams: int, count: int) -> list[list[Ids | None]]:
        outputs: list[list[Ids | None]] = [[] for _ in inputs]
        half = half_precision(self.model) if self.model.device.type == "cuda" else None
        settings = {"max_new_tokens": None, "num_beams": beams, "num_return_sequences": count, "do_sample": False}
        for rows, batch in self._batches(inputs, None, BATCH_TOKENS // beams, self._positions // beams):
            # Beside the start token, one more than any limit, since some models force an end token in the last place.
            max_length = max(limits[row] for row in rows) + 2
            with torch.autocast("cuda", half, enabled=half is not None):
                generated = self.model.generate(**batch, max_length=max_length, **settings)
            for place, ids in enumerate(generated[:, 1:].tolist()):
                row = rows[place // count]
                outputs[row].append(until_end(ids, limits[row], self._codec.tokenizer.eos_token_id))
        return outputs

    @torch.inference_mode()
    def _force(self, inputs: Sequence[Ids], targets: Sequence[Ids]) -> list[tuple[float, bool]]:
        """By teacher forcing: each target's log-probability, and whether greedy decoding would write it."""
        results = [(0.0, False)] * len(inputs)
        for rows, batch in self._batches(inputs, targets, min(BATCH_TOKENS, self._positions), self._positions):
            logits, labels = self.model(**batch, use_cache=False).logits.float(), batch["labels"]
            padding = labels == IGNORED
            chosen = logits.take_along_dim(labels.clamp(min=0)[..., None], -1)[..., 0] - logits.logsumexp(-1)
            totals = chosen.masked_fill(padding, 0).sum(1).tolist()
            # A language's code is forced on the model, whatever it would write first.
            forced = int(self.model.generation_config.forced_bos_token_id is not None)
            greedy = ((logits.argmax(-1) == labels) | padding)[:, forced:].all(1).tolist()
            for row, total, is_greedy in zip(rows, totals, greedy, strict=True):
                results[row] = total, is_greedy
        return results

    def _batches(
        self, inputs: Sequence[Ids], targets: Sequence[Ids] | None, tokens: int, most_rows: int
    ) -> Iterator[tuple[list[int], dict[str, Tensor]]]:
        lengths = [max(len(ids), len(target)) for ids, target in zip(inputs, targets or inputs, strict=True)]
        least = -(-tokens // max(most_rows, 1))
        for rows in token_batches([max(length, least) for length in lengths], tokens):
            batch = self._codec.tensors([inputs[row] for row in rows], targets and [targets[row] for row in rows])
            yield rows, {name: tensor.to(self.model.device) for name, tensor in batch.items()}


class _SpeculativeTorch(SpeculativeBackend):
    def __init__(self, model: PreTrainedModel, decoder: IncrementalDecoder) -> None:
        settings = model.generation_config
        super().__init__(settings.decoder_start_token_id, model.config.eos_token_id, model.config.pad_token_id)
        self._model, self._decoder = model, decoder
        if model.device.type != "cpu":
            self.batch_tokens = BATCH_TOKENS

    @torch.inference_mode()
    def encode(self, input_ids: list[Ids], attention_mask: list[Ids]) -> State:
        return list(self._decoder.encode(self._tensor(input_ids), self._tensor(attention_mask)))

    @torch.inference_mode()
    def decode(self, tokens: list[Ids], offsets: list[int], state: State) -> tuple[np.ndarray, State]:
        logits, *changed = self._decoder.decode(self._tensor(tokens), self._tensor(offsets), *state)
        return logits.cpu().numpy(), [*state[: -len(changed)], *changed]

    def _tensor(self, ids: list[Ids] | Ids) -> Tensor:
        return torch.tensor(ids, device=self._model.device)


class Int8Backend(TorchBackend):
    """Decodes with CTranslate2, and scores in full precision.

    It takes no draft: CTranslate2 cannot rejoin one, and checking each first takes longer than it saves.
    """

    def __init__(self, model: PreTrainedModel, codec: Codec, int8: Int8) -> None:
        super().__init__(model, codec)
        self._int8 = int8

    def rewrite(self, inputs: Sequence[Ids], drafts: Sequence[Ids], limits: Sequence[int]) -> list[Ids | None]:
        return self.generate(inputs, limits)

    def generate(self, inputs: Sequence[Ids], limits: Sequence[int], beams: int = 1) -> list[Ids | None]:
        return self._int8.generate(inputs, limits, beams)


def load_backend(folder: Path, manifest: Manifest | None, reads: str, writes: str) -> tuple[TorchBackend, Codec]:
    """A model ready to run, on the GPU if there is one, and its tokenizer.

    Args:
        folder: The model's folder. On a CPU, its int8 export is used if it has one.
        manifest: Says how its input is prepared, if tuzet trained it.
        reads: The language of its input.
        writes: The language of its output.
    """
    model, tokenizer = load_model(folder)
    manifest = manifest or Manifest(writes, prefix=target_prefix(tokenizer, writes))
    codec = model_codec(model, tokenizer, manifest, reads, writes)
    if (folder / INT8_FOLDER).is_dir() and device() == "cpu":
        return Int8Backend(model, codec, Int8(folder, codec)), codec
    return TorchBackend(model.to(device()), codec), codec
