"""`python train/estimator/ship_estimator.py RUN`: put a run into the package, with its card and credits."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from build_data import CLEAN

from tuzet.data.corpora import corpus_credit
from tuzet.hub.model import stage_model
from tuzet.inference.estimation.config import SHIPPED
from tuzet.inference.folders import WEIGHTS
from tuzet.training.folder import PLOT, RECIPE

LABELLED = ("error_labels", "annotated_kk", "annotated_uz", "ntrex", "wmt19_en_kk", "wmt26_en_kk", "mt_en_uz")
OTHERS = ("dialogue_en_uz", "microsoft_mt", "mlqe_pe", "mlqe_pe_scores", "kk_post_edits_train")
RECIPES = Path(__file__).parents[1] / "recipes"
CORPORA = dict.fromkeys([*LABELLED, *OTHERS, *(source.corpus for source in CLEAN)])


def ship(run: Path) -> None:
    with TemporaryDirectory() as temporary:
        draft = shutil.copytree(run, Path(temporary, "draft"), ignore=shutil.ignore_patterns(PLOT))
        staged = Path(temporary, "staged")
        staged.mkdir()
        stage_model(Path(draft), SHIPPED, staged, with_memory=False)
        shutil.copyfile(RECIPES / "estimator.yaml", staged / RECIPE)
        credits = "".join(f"- {corpus_credit(name)}\n" for name in CORPORA)
        with (staged / "README.md").open("a", encoding="utf-8") as card:
            card.write(
                "\n## Credits\n\nIt has learned from model-labelled errors in the output of WMT's participants, of "
                "Gemma models and of Microsoft, and in NTREX's human translations. It was only calibrated and scored "
                "on the output of NLLB and of closed services. No document of its test is in its training data. "
                f"`train/estimator/build_data.py` builds the data from these.\n\n{credits}"
            )
        shutil.rmtree(WEIGHTS / SHIPPED, ignore_errors=True)
        shutil.copytree(staged, WEIGHTS / SHIPPED)


if __name__ == "__main__":
    ship(Path(sys.argv[1]))
