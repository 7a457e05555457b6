"""`python train/ship.py RUN NAME`: put a finished run into the package, in fp16, with its card and its credits."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from recalibrate import recalibrate
from safetensors.torch import load_file, save_file

from tuzet.data import load_corpus
from tuzet.hub.model import stage_model
from tuzet.inference.folders import WEIGHTS
from tuzet.learning import Pair
from tuzet.learning.editor import Editor
from tuzet.training.folder import PLOT, RESULTS
from tuzet.training.scoring import editor_results

MAX_BYTES = 25_000_000
# The real MT that a card reports on: the corpus, and its column of MT.
SCORED_ON = {"kk": ("nllb_en_kk", "mt"), "uz": ("mt_en_uz", "nllb-1.3b")}


def ship(run: Path, name: str) -> None:
    with TemporaryDirectory() as temporary:
        draft, staged = Path(shutil.copytree(run, Path(temporary, "draft"))), Path(temporary, "staged")
        (draft / PLOT).unlink(missing_ok=True)
        weights = load_file(draft / "model.safetensors")
        save_file({key: value.half() for key, value in weights.items()}, draft / "model.safetensors", {"format": "pt"})

        # The gate is fitted to the weights as they are shipped.
        recalibrate(draft)
        editor = Editor.load(draft)
        corpus, column = SCORED_ON[editor.manifest.lang]
        pairs = [Pair(row[column], row[editor.manifest.lang], row["en"]) for row in load_corpus(corpus)]
        results = editor_results(editor, None, None, pairs) | {"data": f"lines of NLLB-1.3B output ({corpus})"}
        (draft / RESULTS).write_text(json.dumps({"new": results}), "utf-8")

        staged.mkdir()
        stage_model(draft, name, staged, with_memory=False)
        others = [path for path in WEIGHTS.glob("*/*") if path.parent.name != name]
        if (size := sum(path.stat().st_size for path in [*others, *staged.iterdir()])) > MAX_BYTES:
            sys.exit(f"the shipped models would take {size:,} bytes, of {MAX_BYTES:,} allowed")
        shutil.rmtree(WEIGHTS / name, ignore_errors=True)
        shutil.copytree(staged, WEIGHTS / name)


if __name__ == "__main__":
    ship(Path(sys.argv[1]), sys.argv[2])
