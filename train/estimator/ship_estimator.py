"""`python train/estimator/ship_estimator.py RUN`: put the second run into the package, with its card and credits."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from build_data import CLEAN, MORE

from tuzet.data.corpora import corpus_credit
from tuzet.hub.model import stage_model
from tuzet.inference.estimation.config import SHIPPED
from tuzet.inference.folders import WEIGHTS
from tuzet.training.folder import PLOT, RECIPE

SOURCES = [*CLEAN, *MORE]
RECIPES = Path(__file__).parents[1] / "recipes"
CORPORA = dict.fromkeys(["mlqe_pe", "mlqe_pe_scores", "kk_post_edits_train", *(source.corpus for source in SOURCES)])


def ship(run: Path) -> None:
    with TemporaryDirectory() as temporary:
        draft = shutil.copytree(run, Path(temporary, "draft"), ignore=shutil.ignore_patterns(PLOT))
        staged = Path(temporary, "staged")
        staged.mkdir()
        stage_model(Path(draft), SHIPPED, staged, with_memory=False)
        shutil.copyfile(RECIPES / "estimator-words.yaml", staged / RECIPE)
        credits = "".join(f"- {corpus_credit(name)}\n" for name in CORPORA)
        with (staged / "README.md").open("a", encoding="utf-8") as card:
            card.write(
                "\n## Credits\n\nThe run above goes on from that of `train/recipes/estimator.yaml`. "
                f"`train/estimator/build_data.py` builds the data of both from these.\n\n{credits}"
            )
        shutil.rmtree(WEIGHTS / SHIPPED, ignore_errors=True)
        shutil.copytree(staged, WEIGHTS / SHIPPED)


if __name__ == "__main__":
    ship(Path(sys.argv[1]))
