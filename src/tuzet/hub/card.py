"""A model's card, made from what its folder records."""

from pathlib import Path

from huggingface_hub import EvalResult, ModelCard, ModelCardData

from tuzet.data.corpora import corpus_credit, corpus_names
from tuzet.evaluation.compare import Scores
from tuzet.evaluation.metrics import metric_kinds
from tuzet.inference.folders import ADAPTER
from tuzet.inference.manifest import Manifest
from tuzet.io.settings import read_json
from tuzet.training.folder import HASHES, MEMORY, PLOT, RECIPE, RESULTS
from tuzet.training.results import METRICS, MODEL, describe, result_tables, verdict

TEMPLATE = Path(__file__).with_name("model_card.md")


def model_card(folder: Path, repo_id: str) -> str:
    manifest, results = Manifest.load(folder), read_json(folder / RESULTS)
    adapter = (folder / ADAPTER).is_file()
    on_hub = manifest.base is not None and manifest.base.revision is not None
    data = ModelCardData(
        language=list(
            dict.fromkeys(
                filter(None, [manifest.lang, manifest.source_lang, *"-".join(manifest.directions).split("-")])
            )
        ),
        license=manifest.license or "unknown",
        library_name="peft" if adapter else "transformers",
        pipeline_tag="translation",
        base_model=manifest.base.name if manifest.base and on_hub else None,
        tags=["tuzet", *["automatic-post-editing"] * (manifest.task == "edit")],
        model_name=repo_id.rpartition("/")[2],
        eval_results=_eval_results(results) or None,
    )
    card = ModelCard.from_template(
        data,
        template_path=str(TEMPLATE),
        repo_id=repo_id,
        manifest=manifest,
        tables=list(map(str, result_tables(results))),
        verdict=verdict(results),
        data=[
            (name, record, corpus_credit(name) if name in corpus_names() else "")
            for name, record in read_json(folder / HASHES).items()
        ],
        recipe=RECIPE,
        plot=(folder / PLOT).is_file() and PLOT,
        memory=(folder / MEMORY).is_file() and MEMORY,
    )
    return f"{card}\n"


def _eval_results(results: Scores) -> list[EvalResult]:
    """The model beside the first row, which is the untouched MT or its base."""
    return [
        EvalResult(
            task_type="translation",
            dataset_type="held-out",
            dataset_name=describe(segments, comparison),
            dataset_split=segments,
            metric_type=metric,
            metric_name=f"{metric_kinds()[metric].title} ({system['name']})",
            metric_value=round(system[metric], 2),
        )
        for segments, comparison in results.items()
        for system in comparison["systems"]
        if system["name"] == MODEL or system is comparison["systems"][0]
        for metric in METRICS
    ]
