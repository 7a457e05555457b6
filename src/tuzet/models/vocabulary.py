"""Giving a trained model more characters or a new tokenizer, for a corpus that its own cannot write well."""

import json
import unicodedata
from collections import Counter
from collections.abc import Sequence
from copy import deepcopy

import tokenizers
import torch
from transformers import AutoModelForSeq2SeqLM, PreTrainedModel, PreTrainedTokenizerBase

from tuzet.models.codec import Codec
from tuzet.models.loading import make_room
from tuzet.models.tokenizer import train_tokenizer

MAX_UNKNOWN = 0.01
MAX_LENGTHENING = 2.0
SAMPLE = 2000
LEAST_COUNT = 2


def suits(tokenizer: PreTrainedTokenizerBase, texts: Sequence[str]) -> bool:
    """Whether it knows the characters, and needs at most twice the tokens that one made for the corpus would."""
    texts = texts[:: len(texts) // SAMPLE + 1]
    ids = [piece for row in Codec(tokenizer).inputs(texts) for piece in row]
    if ids.count(tokenizer.unk_token_id) > MAX_UNKNOWN * len(ids):
        return False
    # A repetitive corpus flatters a tokenizer made for it, so no text is taken to need under a token for 3 characters.
    own = sum(map(len, Codec(train_tokenizer(texts, min(len(tokenizer), 1000))).inputs(texts)))
    return len(ids) <= MAX_LENGTHENING * max(own, sum(map(len, texts)) / 3)


def missing_characters(tokenizer: PreTrainedTokenizerBase, texts: Sequence[str]) -> list[str]:
    """Those that recur in `texts`, and that it can read neither as they are nor by a stand-in."""
    counts, codec = Counter("".join(texts)), Codec(tokenizer)
    recurring = (each for each, count in counts.items() if count >= LEAST_COUNT and not each.isspace())
    return sorted(codec.unknown(recurring) - codec.lacking)


@torch.no_grad()
def add_characters(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, characters: Sequence[str]) -> list[int]:
    """Give each of the `characters` a piece, whose embedding starts as that of its bare letter. Returns their ids.

    Only a BPE tokenizer, such as NLLB's, can take them. As added tokens, they would have a space written after them.
    """
    backend = getattr(tokenizer, "backend_tokenizer", None)
    if not (characters and backend and isinstance(backend.model, tokenizers.models.BPE)):
        return []
    normalised = backend.normalizer.normalize_str("".join(characters)) if backend.normalizer else characters
    # The language codes join the pieces, or they would be numbered anew after them when the tokenizer is next loaded.
    pieces = tokenizer.get_vocab()
    new = {piece: number for number, piece in enumerate(sorted(set(normalised) - {" ", *pieces}), len(pieces))}
    state = json.loads(backend.to_str())
    state["model"]["vocab"] = pieces | new
    backend.model = tokenizers.Tokenizer.from_str(json.dumps(state)).model
    make_room(model, len(pieces) + len(new))
    bare = [pieces.get(unicodedata.normalize("NFD", piece)[0], tokenizer.unk_token_id) for piece in new]
    for table in (model.get_input_embeddings(), model.get_output_embeddings()):
        table.weight[list(new.values())] = table.weight[bare]
    return list(new.values())


@torch.no_grad()
def transplant(model: PreTrainedModel, old: PreTrainedTokenizerBase, new: PreTrainedTokenizerBase) -> PreTrainedModel:
    """The model with a row for each new piece, started from the old pieces that spell it."""
    config, rows = deepcopy(model.config), model.get_input_embeddings().num_embeddings
    config.vocab_size = len(new)
    if hasattr(config, "decoder_vocab_size"):
        config.decoder_vocab_size = len(new)
    config.pad_token_id = config.decoder_start_token_id = new.pad_token_id
    config.eos_token_id, config.bos_token_id, config.forced_eos_token_id = new.eos_token_id, None, None
    fresh = AutoModelForSeq2SeqLM.from_config(config)
    spellings = _spellings(old, new)
    weights = fresh.state_dict()
    for name, weight in model.state_dict().items():
        # The vocabulary is the first axis of an embedding or an output layer, and the last of Marian's bias.
        axis = 1 if name == "final_logits_bias" else 0
        if weight.shape == weights[name].shape and (rows != len(new) or weight.shape[axis:][:1] != (rows,)):
            weights[name].copy_(weight)
        else:
            weights[name].copy_(_rows(weight.movedim(axis, 0), spellings).movedim(0, axis))
    fresh.generation_config.max_length = new.model_max_length
    return fresh


def embeddings_for(table: torch.Tensor, old: PreTrainedTokenizerBase, new: PreTrainedTokenizerBase) -> torch.Tensor:
    """An embedding for each token of `new`, made from the rows of `table` that spell it in `old`."""
    return _rows(table, _spellings(old, new))


def _spellings(old: PreTrainedTokenizerBase, new: PreTrainedTokenizerBase) -> list[list[int]]:
    same = old.get_vocab()
    spellings = []
    for token in new.convert_ids_to_tokens(list(range(len(new)))):
        text = new.convert_tokens_to_string([token]).strip()
        ids = old.encode(text, add_special_tokens=False) if "\ufffd" not in text else []
        spellings.append([same[token]] if token in same else [] if old.unk_token_id in ids else ids)
    return spellings


def _rows(table: torch.Tensor, spellings: Sequence[Sequence[int]]) -> torch.Tensor:
    """Pieces spelt with the same bytes would start out alike, so all but the exact matches get some noise."""
    noise = torch.randn(len(spellings), *table.shape[1:]) * (table.std() if table.shape[1:].numel() > 1 else 0)
    return torch.stack(
        [
            table[ids[0]] if len(ids) == 1 else table[list(ids)].mean(0) + 0.7 * extra if ids else extra
            for ids, extra in zip(spellings, noise, strict=True)
        ]
    )
