"""Target tokens trained on in a second: one epoch of the same pairs, pieces and sizes, here and in Joey NMT."""

import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

import regex
import yaml
from datasets import Dataset
from samples import nllb_output
from torch.nn import Module

from tuzet.data.arrow import to_dataset
from tuzet.data.noise import Noise
from tuzet.evaluation.tables import Table
from tuzet.models.architectures import build_model
from tuzet.models.codec import Codec
from tuzet.models.loading import quietly
from tuzet.models.loss import token_loss
from tuzet.models.tokenizer import train_tokenizer
from tuzet.training.arguments import precision, training_arguments
from tuzet.training.batches import Batches
from tuzet.training.drafts import SHOWN, EditExamples
from tuzet.training.recipe import Phase, Recipe
from tuzet.training.tasks.base import Objective
from tuzet.training.trainer import Plan, run_phase

JOEY = Path("runs/joey/bin/python")
BATCH_TOKENS, MAX_TOKENS, DROPOUT = 1200, 128, 0.1
# The sizes of the shipped editors.
SIZES: dict[str, dict[str, Any]] = {
    "gru": {"width": 192, "embedding": 96, "dropout": DROPOUT},
    "marian": {"width": 160, "feed_forward": 512, "encoder_layers": 3, "decoder_layers": 2, "dropout": DROPOUT},
}
_GRU = {"type": "recurrent", "rnn_type": "gru", "hidden_size": 192, "embeddings": {"embedding_dim": 96}}
_TRANSFORMER = {"type": "transformer", "hidden_size": 160, "ff_size": 512, "num_heads": 4, "layer_norm": "post"} | {
    "embeddings": {"embedding_dim": 160, "scale": True}
}
JOEY_MODELS: dict[str, dict[str, Any]] = {
    "gru": {
        "encoder": _GRU | {"num_layers": 1, "bidirectional": True, "dropout": DROPOUT},
        "decoder": _GRU | {"num_layers": 2, "attention": "luong", "dropout": DROPOUT},
    },
    "marian": {
        "encoder": _TRANSFORMER | {"num_layers": 3, "dropout": DROPOUT},
        "decoder": _TRANSFORMER | {"num_layers": 2, "dropout": DROPOUT},
        "tied_softmax": True,
    },
}


def ours(arch: str, rows: Dataset, codec: Codec, bf16: bool, folder: Path) -> tuple[float, int]:
    """Seconds, and parameters."""
    phase = Phase(pairs=["nllb"], learning_rate=1e-3, evaluations=1)
    recipe = Recipe(output="", phases=[phase], max_tokens=MAX_TOKENS, training_arguments={"bf16": bf16})
    train, few = (EditExamples("pairs", part, codec, Noise(None), recipe) for part in (rows, rows.select([0])))
    model = build_model(arch, codec.tokenizer, SIZES[arch])
    plan = Plan(
        Objective(model, train, few, partial(token_loss, smoothing=0), learning_rate=1e-3),
        phase,
        training_arguments(recipe, phase, model, Path(mkdtemp(dir=folder), "checkpoints", "phase")),
        Batches(train, BATCH_TOKENS, seed=1),
        Batches(few, BATCH_TOKENS, seed=1),
    )
    with quietly():
        history = run_phase(plan, None)
    return history[-1]["seconds"], model.num_parameters(only_trainable=True)


def joey(arch: str, folder: Path) -> tuple[float, int]:
    side = {"level": "word", "voc_file": str(folder / "vocabulary")}
    data = {"train": str(folder / "pairs"), "dev": str(folder / "pairs"), "dataset_type": "plain"}
    config = {
        "name": arch,
        "joeynmt_version": "2.3.0",
        "model_dir": str(folder / f"joey-{arch}"),
        "use_cuda": False,
        "data": data | {"src": side | {"lang": "mt"}, "trg": side | {"lang": "pe"}},
        "testing": {"batch_size": 10},
        "training": {"optimizer": "adamw", "learning_rate": 1e-3, "clip_grad_norm": 1.0, "scheduling": "exponential"}
        | {
            "batch_size": BATCH_TOKENS,
            "batch_type": "token",
            "epochs": 1,
            "validation_freq": 10**6,
            "logging_freq": 10**6,
        },
        "model": JOEY_MODELS[arch] | {"tied_embeddings": True},
    }
    (path := folder / "joey.yaml").write_text(yaml.safe_dump(config))
    done = subprocess.run([JOEY, "-m", "joeynmt", "train", path, "--skip-test"], capture_output=True, text=True)
    seconds, size = (regex.search(pattern, done.stderr) for pattern in (r"([\d.]+)\[sec\]", r"Total params: (\d+)"))
    if not (seconds and size):
        raise SystemExit(f"Joey NMT failed:\n{done.stderr[-2000:]}")
    return float(seconds[1]), int(size[1])


def tables() -> Iterator[Table]:
    _, mt, pe = nllb_output("kk")
    codec = Codec(train_tokenizer(mt + pe, 1200))
    pairs = [pair for pair in zip(mt, pe, strict=True) if max(map(len, codec.inputs(pair))) <= MAX_TOKENS]
    rows = to_dataset(({"mt": mt, "pe": pe} for mt, pe in pairs), SHOWN)
    tokens = sum(map(len, codec.targets(rows["pe"])))
    table = [["Model", "Trainer", "Parameters", "Tokens a second", "Against Joey NMT"]]
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        # Joey NMT reads each piece as a word, and adds the end mark itself.
        for side in ("mt", "pe"):
            lines = (" ".join(f"p{piece}" for piece in ids[:-1]) + "\n" for ids in codec.targets(rows[side]))
            (folder / f"pairs.{side}").write_text("".join(lines))
        (folder / "vocabulary").write_text("".join(f"p{piece}\n" for piece in range(4, len(codec.tokenizer))))
        for arch in SIZES:
            runs = {"Joey NMT, fp32": joey(arch, folder), "tuzet, fp32": ours(arch, rows, codec, False, folder)}
            if precision(Module())["bf16"]:
                runs["tuzet, bf16"] = ours(arch, rows, codec, True, folder)
            table += [
                [arch, name, f"{size:,}", f"{tokens / seconds:,.0f}", f"{runs['Joey NMT, fp32'][0] / seconds:.1f}×"]
                for name, (seconds, size) in runs.items()
            ]
    yield Table(f"Training on the CPU: {len(pairs)} pairs, {tokens:,} tokens", table)
