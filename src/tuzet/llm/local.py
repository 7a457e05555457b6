"""A causal model in this process. `transformers` generates: in batches, or for a line alone with prompt lookup."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import torch
from accelerate.utils.memory import should_reduce_batch_size
from transformers import DynamicCache, GenerationConfig, LogitsProcessor, PreTrainedModel

from tuzet.errors import InputError
from tuzet.inference.backend import token_batches
from tuzet.inference.tokenizer import Ids
from tuzet.llm.model import Reply, Request, without_system
from tuzet.models.causal import causal_device, context_length, frozen_dtype, load_causal, load_codec
from tuzet.models.chat import ChatCodec
from tuzet.models.loading import quietly, reuse_freed_memory

SORTED_TOGETHER = 512
"""So many requests are read at a time, and batched by their length."""
BATCH_TOKENS = {"cpu": 2_500, "mps": 8_000, "cuda": 32_000}
"""Of the prompts in a batch. It is halved whenever a GPU runs out of memory."""
LOOKUP_TOKENS, LOOKUP_NGRAM = 12, 3
"""A post-edit mostly repeats its draft, so this many tokens are guessed from where the prompt has the last few."""
PLAIN_SLACK = 32


class _Prompt(NamedTuple):
    place: int
    ids: Ids
    limit: int


class _Output(NamedTuple):
    ids: Ids
    probabilities: list[float]


class _Probabilities(LogitsProcessor):
    """Notes those of the best tokens, (batch,) at each place. What follows a wrong guess is noted again later."""

    def __init__(self) -> None:
        self.at: dict[int, torch.Tensor] = {}

    def __call__(self, input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        self.at[input_ids.shape[1]] = scores.softmax(-1).amax(-1)
        return scores


class LocalModel:
    """Answers greedily, whatever sampling the model's own settings ask for. Its weights are read at the first request.

    Args:
        folder: Holds a causal model, or an adapter that names its base.
        concurrency: The most requests in a batch.
        bits: As for `load_causal`.
        spread: Let a model that is too large for one GPU have several. By default it may, unless this is one of several
            ranks, each of which has its own.
    """

    def __init__(
        self, folder: Path, concurrency: int | None = None, bits: int | None = None, spread: bool | None = None
    ) -> None:
        self._folder, self._most_rows, self._bits, self._device = folder, concurrency, bits, causal_device()
        self._spread = "LOCAL_RANK" not in os.environ if spread is None else spread
        self._batch_tokens = BATCH_TOKENS.get(self._device.partition(":")[0], BATCH_TOKENS["cpu"])
        self._lock = Lock()
        files = (path.stat() for path in sorted(folder.glob("*.safetensors")))
        self.stamp = " ".join(f"{file.st_size}@{file.st_mtime_ns}" for file in files)

    @cached_property
    def codec(self) -> ChatCodec:
        return load_codec(self._folder)

    @cached_property
    def model(self) -> PreTrainedModel:
        reuse_freed_memory()
        where = "auto" if self._device == "cuda" and self._spread else self._device
        model = load_causal(self._folder, frozen_dtype(self._folder, self._device), self._bits, device_map=where)
        if hasattr(model, "merge_and_unload"):
            # A small change of a weight is lost if it is rounded to 16 or 4 bits, so there the adapter stays apart.
            is_exact = model.dtype == torch.float32 and not self._bits
            model = model.merge_and_unload() if is_exact else model.get_base_model()
        # Given each prompt's last place as a view, a CPU would copy this layer's weights for every row of a batch.
        model.get_output_embeddings().register_forward_pre_hook(lambda _, inputs: inputs[0].contiguous())
        own = model.generation_config.eos_token_id
        ends = {self.codec.end, self.codec.tokenizer.eos_token_id, *(own if isinstance(own, list) else [own])}
        model.generation_config = GenerationConfig(
            eos_token_id=sorted(ends - {None}), pad_token_id=self.codec.end, do_sample=False
        )
        return model.eval()

    def replies(self, requests: Iterable[Request]) -> Iterator[tuple[int, Reply]]:
        """As `Model.replies`."""
        waiting = enumerate(requests)
        while taken := list(islice(waiting, SORTED_TOGETHER)):
            with self._lock:
                prompts = [self._prompt(*each) for each in taken]
            yield from ((each.place, Reply(failure="too-long")) for each in prompts if not each.limit)
            yield from self._in_batches([each for each in prompts if each.limit])

    def _prompt(self, place: int, request: Request) -> _Prompt:
        """Its limit is 0 if the context has no room for an answer."""
        ids = self.codec.prompt(request.messages if self.codec.takes_system else without_system(request.messages))
        limit, least = request.most_tokens, PLAIN_SLACK
        if request.segment:
            least = len(self.codec.answer(request.segment))
            limit = min(limit, 2 * least + PLAIN_SLACK)
        room = context_length(self.model) - len(ids)
        return _Prompt(place, ids, int(min(limit, room)) if room >= min(least, limit) else 0)

    def _in_batches(self, prompts: Sequence[_Prompt]) -> Iterator[tuple[int, Reply]]:
        for rows in token_batches([len(each.ids) for each in prompts], self._batch_tokens):
            size = self._most_rows or len(rows)
            for batch in ([prompts[row] for row in rows[at : at + size]] for at in range(0, len(rows), size)):
                outputs = self._generate(batch)
                if outputs is not None:
                    yield from ((each.place, self._reply(each, own)) for each, own in zip(batch, outputs, strict=True))
                elif len(batch) > 1:
                    self._batch_tokens = min(self._batch_tokens, len(batch) * len(batch[-1].ids) // 2)
                    yield from self._in_batches(batch)
                else:
                    raise InputError(f"{self._folder}: there is too little memory for this model and one prompt")

    def _generate(self, batch: Sequence[_Prompt]) -> list[_Output] | None:
        """What follows each prompt; None if the memory has run out."""
        model, width = self.model, len(batch[-1].ids)
        # (batch, width), with the padding on the left.
        ids = torch.tensor([[self.codec.end] * (width - len(each.ids)) + each.ids for each in batch])
        mask = torch.arange(width) >= torch.tensor([[width - len(each.ids)] for each in batch])
        noted, most = _Probabilities(), min(max(each.limit for each in batch), context_length(model) - width)
        options = {"max_new_tokens": int(most), "logits_processor": [noted]}
        # A recurrent state cannot always be taken back after a wrong guess.
        if len(batch) == 1 and DynamicCache(config=model.config).is_croppable:
            options |= {"prompt_lookup_num_tokens": LOOKUP_TOKENS, "max_matching_ngram_size": LOOKUP_NGRAM}
        try:
            with self._lock, torch.inference_mode(), quietly():
                outputs = model.generate(ids.to(model.device), attention_mask=mask.long().to(model.device), **options)
        except RuntimeError as error:
            # Apple's GPU has no exception of its own for this.
            if should_reduce_batch_size(error):
                return None
            raise
        probabilities = torch.stack([noted.at[place] for place in range(width, outputs.shape[1])], 1)
        return list(map(_Output, outputs[:, width:].tolist(), probabilities.tolist()))

    def _reply(self, prompt: _Prompt, written: _Output) -> Reply:
        ends, output = self.model.generation_config.eos_token_id, written.ids[: prompt.limit]
        length = next((at for at, token in enumerate(output) if token in ends), None)
        if length is None:
            return Reply(failure="cut-off", tokens=(len(prompt.ids), len(output)))
        text, sureness = self.codec.text(output[:length]), min(written.probabilities[: length + 1])
        return Reply(text, tokens=(len(prompt.ids), length + 1), sureness=sureness)
