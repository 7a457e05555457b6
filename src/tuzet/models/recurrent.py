"""What a recurrent encoder-decoder needs in order to be a `transformers` model that can `generate`."""

from typing import Any, NamedTuple

from torch import Tensor, nn
from torch.nn import functional
from transformers import GenerationMixin, PreTrainedConfig, PreTrainedModel
from transformers import initialization as init

from tuzet.models.codec import IGNORED


class RecurrentConfig(PreTrainedConfig):
    """The sizes and special tokens that the recurrent models share."""

    vocab_size: int = 1000
    embedding_size: int = 96
    hidden_size: int = 192
    dropout: float = 0.0
    pad_token_id: int | None = None
    eos_token_id: int | None = None
    decoder_start_token_id: int | None = None
    is_encoder_decoder: bool = True
    use_cache: bool = True


class DecoderState(NamedTuple):
    """Two states of the shape (1, batch, width), after `length` tokens."""

    first: Tensor
    second: Tensor
    length: int


class RecurrentModel(PreTrainedModel, GenerationMixin):
    """A subclass has an `encoder` with an `embedding`, and its `forward` takes and returns a `cache`."""

    main_input_name = "input_ids"

    def _init_weights(self, module: nn.Module) -> None:
        if isinstance(module, nn.Embedding):
            init.normal_(module.weight)
        elif isinstance(module, nn.Linear | nn.RNNBase):
            for parameter in module.parameters():
                bound = parameter.shape[-1] ** -0.5
                init.uniform_(parameter, -bound, bound)

    def get_encoder(self, modality: str | None = None) -> nn.Module:
        return self.encoder

    def get_input_embeddings(self) -> nn.Embedding:
        return self.encoder.embedding

    def prepare_decoder_input_ids_from_labels(self, labels: Tensor | None) -> Tensor:
        if labels is None:
            raise ValueError("give decoder_input_ids or labels")
        shifted = functional.pad(labels[:, :-1], (1, 0), value=self.config.decoder_start_token_id)
        return shifted.masked_fill(shifted == IGNORED, self.config.pad_token_id)

    def prepare_inputs_for_generation(
        self, input_ids: Tensor, cache: DecoderState | None = None, **kwargs: Any
    ) -> dict[str, Any]:
        passed = {name: kwargs.get(name) for name in ("attention_mask", "encoder_outputs", "use_cache")}
        return {"decoder_input_ids": input_ids[:, cache.length if cache else 0 :], "cache": cache, **passed}

    @classmethod
    def _supports_default_dynamic_cache(cls) -> bool:
        return False

    def _reorder_cache(self, cache: DecoderState, beams: Tensor) -> DecoderState:
        return DecoderState(cache.first[:, beams], cache.second[:, beams], cache.length)
