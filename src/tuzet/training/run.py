"""One training run, from a recipe to a model folder."""

import logging
import shutil
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import torch
from accelerate import PartialState
from datasets import Dataset
from transformers import PreTrainedModel, PreTrainedTokenizerBase, set_seed

from tuzet.chain import PostEditor
from tuzet.data.noise import Noise
from tuzet.errors import InputError
from tuzet.models.architectures import build_model
from tuzet.models.architectures.marian import pin_start_embedding
from tuzet.models.codec import Codec
from tuzet.models.editor import Editor
from tuzet.models.folder import Manifest, quietly, save_model
from tuzet.models.tokenizer import train_tokenizer
from tuzet.training import folder as run_folder
from tuzet.training.batches import Batches, Examples
from tuzet.training.material import gather
from tuzet.training.recipe import Recipe
from tuzet.training.trainer import run_phase

log = logging.getLogger(__name__)


def train(recipe: Recipe) -> None:
    output = Path(recipe.output)
    rules = PostEditor(recipe.lang, level="light", neural=False)
    material = gather(recipe, rules)
    run_folder.claim(recipe, {})
    set_seed(recipe.seed)
    rows = material.phases[0]
    sample = rows[:: max(len(rows) // 100_000, 1)]
    tokenizer = train_tokenizer(
        [*sample["pe"], *sample["mt"], *sample["src"][:: max(round(1 / max(recipe.source, 1e-6)), 1)]],
        recipe.vocab_size,
    )
    model = build_model(recipe.arch, tokenizer, recipe.model)
    save_model(model, tokenizer, output / "checkpoints" / "start")
    pin_start_embedding(model)
    codec, noise = Codec(tokenizer), Noise(rules.pack, recipe.noise)
    phase = recipe.phases[0]
    data = Batches(Examples(rows, codec, noise, recipe), phase.batch_tokens, recipe.seed, phase.epochs)
    validation = Batches(Examples(material.validation, codec, noise, recipe), phase.batch_tokens, recipe.seed)
    print(len(data), model.num_parameters(), flush=True)
    torch.set_flush_denormal(True)
    with quietly():
        run_phase(model, phase, data, validation, output / "checkpoints" / "phase-1", None, recipe.seed)
