"""The quality estimator's network: two views of a pair on one multilingual BERT encoder.

                     ┌─► upper layers, untuned, each side alone ─► similarity of every two pieces ─┐
lower layers, ───────┤                                                │                            ├─► heads
each side alone      └─► upper layers with LoRA, both sides together ◄┘ ───────────────────────────┘

The views share the lower layers, so the second costs a third more, and a backward pass stops half way down.
"""

from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

import torch
from peft import LoraConfig, inject_adapter_in_model
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional
from transformers import BertConfig, BertModel

from tuzet.inference.estimation.base import CONFIG, WEIGHTS, tensor_name
from tuzet.inference.estimation.encoding import PADDING, PIECE_OUTPUTS, SEGMENT_OUTPUTS, SOURCE, TARGET, WORD_VECTORS
from tuzet.io.settings import read_json

MASKED = -1e4
# How sharply a piece attends to its likeliest counterparts.
SHARPNESS = 30.0
SIGNALS = 4
# Where the outputs start: each of SEGMENT_OUTPUTS at its usual mean and spread, and errors as rare.
MEANS, SPREADS = (0.7, 0.3, 0.0), (0.25, 0.25, 1.0)
RARE = -2.5


class Estimates(NamedTuple):
    """What the estimator gives for a batch."""

    segment: Tensor
    """(batch, SEGMENT_OUTPUTS)"""
    pieces: Tensor
    """(batch, length, PIECE_OUTPUTS)"""
    similarity: Tensor
    """(batch, length, length): the untuned cosine of two pieces on different sides, and -1 elsewhere."""


class EstimatorModel(nn.Module):
    """A cross-encoder that also sees the untuned encoder's word alignment.

    Args:
        encoder: From `load_encoder`. Its last layer gives the alignment.
        shared_layers: How many of its layers the two views share.
        head_width: The hidden size of the heads.
    """

    def __init__(self, encoder: BertModel, shared_layers: int, head_width: int) -> None:
        super().__init__()
        width = encoder.config.hidden_size
        self.embeddings = encoder.embeddings
        self.shared = encoder.encoder.layer[:shared_layers]
        self.aligner = encoder.encoder.layer[shared_layers:]
        self.cross = deepcopy(self.aligner)
        self.requires_grad_(False)
        self.heads = Heads(width, head_width)

    def add_adapter(self, lora: LoraConfig) -> None:
        """Put LoRA on the cross-encoder's layers. With the heads, it is all that trains."""
        inject_adapter_in_model(lora, self.cross)
        for module in self.cross.modules():
            # Autocast chooses the type; peft would first copy each input to that of its own weights.
            if hasattr(module, "cast_input_dtype_enabled"):
                module.cast_input_dtype_enabled = False

    def store_in_bfloat16(self) -> None:
        """Halve the frozen layers, which autocast would otherwise convert at every step."""
        for layers in (self.shared, self.aligner, self.cross):
            for parameter in layers.parameters():
                if not parameter.requires_grad:
                    parameter.data = parameter.data.bfloat16()

    def align(
        self, vectors: Tensor, positions: Tensor, sides: Tensor, in_word: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The untuned view: the states after the shared layers, the last states at unit length, and `similarity`."""
        same_side = sides[:, :, None] == sides[:, None, :]
        states = self.embeddings(inputs_embeds=vectors, position_ids=positions, token_type_ids=torch.zeros_like(sides))
        shared = _run(self.shared, states, same_side[:, None])
        units = functional.normalize(_run(self.aligner, shared, same_side[:, None]).float(), dim=-1)
        comparable = ~same_side & in_word[:, :, None] & in_word[:, None, :]
        with torch.autocast(units.device.type, enabled=False):
            similarity = torch.where(comparable, units @ units.transpose(1, 2), -1.0)
        return shared, units, similarity

    def forward(self, vectors: Tensor, positions: Tensor, sides: Tensor, in_word: Tensor) -> Estimates:
        """The arguments are those of `PairEncoder.batch`."""
        shared, units, similarity = self.align(vectors, positions, sides, in_word)
        signals, difference = _compare(units, similarity, in_word)
        states = shared + self.heads.hint(sides, signals, difference).to(shared.dtype)
        states = _run(self.cross, states, (sides != PADDING)[:, None, None, :])
        segment, pieces = self.heads(states, signals, difference, sides, in_word)
        return Estimates(segment, pieces, similarity)


class Heads(nn.Module):
    """All that is not in the base encoder: the hint that the cross-encoder gets, and what reads its states."""

    def __init__(self, width: int, head_width: int) -> None:
        super().__init__()
        self.side = nn.Embedding(3, width)
        self.comparison = _perceptron(SIGNALS + width, head_width // 2, width)
        # Training starts from the encoder as it is.
        for parameter in (self.side.weight, *self.comparison[-1].parameters()):
            nn.init.zeros_(parameter)
        self.features = nn.Sequential(nn.Linear(2 * width + SIGNALS, head_width), nn.GELU())
        self.pieces = nn.Linear(head_width, len(PIECE_OUTPUTS))
        nn.init.constant_(self.pieces.bias, RARE)
        pooled = 2 * (width + 2 * head_width + SIGNALS + 1)
        self.segment = _perceptron(pooled, head_width, len(SEGMENT_OUTPUTS))

    def hint(self, sides: Tensor, signals: Tensor, difference: Tensor) -> Tensor:
        return self.side(sides) + self.comparison(torch.cat([signals, difference], dim=-1))

    def forward(
        self, states: Tensor, signals: Tensor, difference: Tensor, sides: Tensor, in_word: Tensor
    ) -> tuple[Tensor, Tensor]:
        features = self.features(torch.cat([states, difference.abs(), signals], dim=-1))
        averaged = torch.cat([states, features, signals], dim=-1)
        pooled = []
        for side in (SOURCE, TARGET):
            chosen = ((sides == side) & in_word)[:, :, None].float()  # (batch, length, 1)
            count = chosen.sum(dim=1).clamp(min=1)
            pooled += [(averaged * chosen).sum(dim=1) / count, (features * chosen).amax(dim=1), count.log() - 3]
        segment = self.segment(torch.cat(pooled, dim=-1)).float()
        return segment * segment.new_tensor(SPREADS) + segment.new_tensor(MEANS), self.pieces(features).float()


def _perceptron(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


def _run(layers: nn.ModuleList, states: Tensor, visible: Tensor) -> Tensor:
    states = states.to(next(layers.parameters()).dtype)
    mask = torch.where(visible, 0.0, MASKED).to(states.dtype)
    for layer in layers:
        states = layer(states, mask)
    return states


def _compare(units: Tensor, similarity: Tensor, in_word: Tensor) -> tuple[Tensor, Tensor]:
    """How each piece stands to its counterparts: `SIGNALS` numbers, and the difference of their states."""
    weights = torch.softmax(SHARPNESS * similarity, dim=-1)
    best = similarity.amax(dim=-1)
    returned = weights.transpose(1, 2) * in_word[:, None, :]
    mutual = (weights * returned).sum(dim=-1)
    attention = returned.sum(dim=-1).clamp(max=3)
    # How much better this piece's counterparts are matched by another piece.
    rivalry = (weights * best[:, None, :]).sum(dim=-1) - best
    # Each is scaled to vary by a few units, so that so few inputs are heard beside the states.
    signals = torch.stack([20 * (best - 0.7), 6 * (mutual - 0.5), 3 * (attention - 1), 20 * rivalry], dim=-1)
    difference = (units - weights @ units) * units.shape[-1] ** 0.5
    return signals * in_word[:, :, None], difference * in_word[:, :, None]


def load_encoder(folder: Path, layers: int) -> BertModel:
    """The first `layers` of a BERT or XLM-R encoder, without its table of word vectors, which `PairEncoder` reads."""
    config = BertConfig.from_dict(
        read_json(folder / CONFIG) | {"model_type": "bert", "pad_token_id": 0},
        num_hidden_layers=layers,
        vocab_size=1,
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
        attn_implementation="eager",
    )
    encoder = BertModel(config, add_pooling_layer=False)
    with safe_open(folder / WEIGHTS, "pt", backend="pread") as weights:
        keys = {tensor_name(key): key for key in weights.keys()}  # noqa: SIM118
        for name, value in encoder.state_dict().items():
            if name != WORD_VECTORS:
                value.copy_(weights.get_tensor(keys[name]))
    return encoder.eval()
