"""A model's card, made from what its folder records and from what its task says of it."""

import json
from dataclasses import replace
from pathlib import Path

from huggingface_hub import EvalResult, ModelCard, ModelCardData

from tuzet.data.corpora import corpus_credit, corpus_names
from tuzet.errors import InputError, failing_as
from tuzet.hub.licences import hub_licence
from tuzet.inference.folders import ADAPTER, MEMORY
from tuzet.inference.manifest import Manifest
from tuzet.io.settings import read_json
from tuzet.training.cards import CARDS, REPO_ID, STORED, Card, Results
from tuzet.training.folder import HASHES, PLOT, RECIPE, RESULTS
from tuzet.training.tasks import TASKS, task_class

TEMPLATE = Path(__file__).with_name("model_card.md")


def model_card(folder: Path, repo_id: str) -> str:
    """The README of the model in `folder`, to be published as `repo_id` with no more than that folder holds."""
    manifest = Manifest.load(folder)
    manifest.with_memory = bool(manifest.own_memory(folder))
    card = card_of(folder, manifest, read_json(folder / RESULTS), repo_id)
    languages = [manifest.lang, manifest.source_lang, *"-".join(manifest.directions).split("-")]
    library = _library(folder)
    metadata = ModelCardData(
        language=list(dict.fromkeys(filter(None, languages))) or None,
        library_name=library,
        pipeline_tag=card.pipeline_tag,
        base_model=manifest.base.name if manifest.base and manifest.base.revision else None,
        tags=["tuzet", *card.tags],
        model_name=repo_id.rpartition("/")[2],
        eval_results=list(card.eval_results) or None,
        license=hub_licence(manifest.license),  # type: ignore[arg-type]  # The Hub also takes a list.
    )
    data = [
        (name, record, corpus_credit(name) if name in corpus_names() else "")
        for name, record in read_json(folder / HASHES).items()
    ]
    # A shipped editor has a name that only tuzet knows.
    own_classes = library == "tuzet" and "/" in repo_id and not (folder / ADAPTER).is_file()
    text = ModelCard.from_template(
        metadata,
        template_path=str(TEMPLATE),
        repo_id=repo_id,
        manifest=manifest,
        card=card,
        own_classes=own_classes,
        needs_torch=own_classes or not any(folder.glob("*.onnx")),
        data=data,
        recipe=RECIPE,
        plot=PLOT if (folder / PLOT).is_file() else None,
        memory=MEMORY if (folder / MEMORY).is_file() else None,
    )
    return f"{text}\n"


def _library(folder: Path) -> str:
    """The Hub shows code for this library, so it must be one that can load the model by itself."""
    if (folder / ADAPTER).is_file():
        # An estimator's adapter names no task, since its heads are tuzet's own.
        return "peft" if read_json(folder / ADAPTER).get("task_type") else "tuzet"
    config = folder / "config.json"
    is_ours = config.is_file() and read_json(config).get("model_type", "").startswith("tuzet_")
    return "tuzet" if is_ours else "transformers"


def card_of(folder: Path, manifest: Manifest, results: Results, repo_id: str) -> Card:
    """The card of the model in `folder`, to be published as `repo_id`."""
    if (folder / STORED).is_file():
        with failing_as(f"{folder / STORED} holds no card"):
            stored = json.loads(json.dumps(read_json(folder / STORED)).replace(REPO_ID, repo_id))
            return Card(**stored | {"eval_results": [EvalResult(**each) for each in stored["eval_results"]]})
    if manifest.task in CARDS:
        return CARDS[manifest.task](manifest, results, repo_id)
    # Release 0.1 stored no card. A folder's own `module:Class` is never imported.
    if manifest.task in TASKS and (card := (task := task_class(manifest.task)).card(manifest, results, repo_id)):
        return replace(card, files=task.files)
    raise InputError(f"{folder} has no {STORED}; its task, {manifest.task}, must have a `card` when it is trained")
