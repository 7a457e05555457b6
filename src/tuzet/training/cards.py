"""What a model's card says of it. Nothing here imports torch, so that `tuzet push` need not."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from huggingface_hub import EvalResult

from tuzet.evaluation.tables import Table
from tuzet.inference.manifest import Manifest
from tuzet.io.files import write_whole
from tuzet.training import scoring

Results = dict[str, Any]
"""The content of `results.json`, in a form of the task's own choosing."""

STORED = "card.json"
REPO_ID = "OWNER/NAME"
"""Stands for the repository in a stored card."""

_EDITOR = """\
A post-editor for machine translation{source_lang} into `{lang}`, trained with tuzet. The model proposes edits, and the
gate in `tuzet.json` decides which are made. {source}

```python
from tuzet import PostEditor

editor = PostEditor("{lang}", model="{repo_id}")
result = editor.edit("Your machine translation.", source="Its source.")
print(result.text, result.edits)
```

Or as a `transformers` pipeline, with the same gate and rules:

```python
import tuzet.pipeline
from transformers import pipeline

print(pipeline("post-editing", model="{repo_id}")("Your machine translation."))
```"""
_LANGUAGE_MODEL = """\
A post-editor for machine translation{source_lang} into `{lang}`: a causal language model, fine-tuned with tuzet. It is
shown the source, a draft and the matches of your translation memory, and answers with the post-edit. tuzet writes
that prompt, checks each answer, and applies the gate in `tuzet.json`.

```python
from tuzet import PostEditor

editor = PostEditor("{lang}", model="{repo_id}")  # memory="memory.json" gives it your matches
result = editor.edit("Your machine translation.", source="Its source.")
print(result.text, result.edits)
```

`tuzet edit … --model {repo_id} --show-prompts` prints the messages that it expects."""
_TRANSLATOR = """\
A translator {directions}, trained with tuzet.

```python
from tuzet.translation import load_translator

translator = load_translator("{repo_id}", "{source_lang}", "{lang}")
print(translator.translate(["Your text."]))
```"""
_MEASURES = {
    "serious_auc": "AUC for a serious error",
    "score_pearson": "Pearson with the scores",
    "score_spearman": "Spearman with the scores",
    "hter_spearman": "Spearman with 1 − HTER",
    "word_mcc": "MCC of word tags",
}


@dataclass
class Card:
    """A task's part of a model card. The rest is made from the folder's manifest, recipe and data hashes.

    Attributes:
        summary: Markdown that says what the model is, with code that runs it.
        results: Markdown.
        limits: What a user should not expect, a sentence or two for each.
        pipeline_tag: The Hub's name for what it does.
        tags: Further tags.
        eval_results: For the card's `model-index`.
        files: The task's `files`, as the run has stored them.
    """

    summary: str
    results: str
    limits: Sequence[str]
    pipeline_tag: str
    tags: Sequence[str] = ()
    eval_results: Sequence[EvalResult] = ()
    files: Sequence[str] = ()


def _editor(manifest: Manifest, results: Results, repo_id: str) -> Card:
    """The scores are those of what is published: with the memory only if the manifest has `with_memory`."""
    results = scoring.as_published(results, manifest.with_memory)
    summary = _EDITOR.format(
        lang=manifest.lang,
        source_lang=f" from `{manifest.source_lang}`" if manifest.source_lang else "",
        repo_id=repo_id,
        source="It reads the source when there is one." if manifest.reads_source else "It does not read the source.",
    )
    limits = [
        scoring.MEASURED_ONLY_HERE,
        "It does not check meaning. Without its gate, as through `generate`, it also drops and garbles words.",
    ]
    tags = ["automatic-post-editing"]
    return Card(summary, scoring.as_markdown(results), limits, "translation", tags, scoring.eval_results(results))


def _language_model(manifest: Manifest, results: Results, repo_id: str) -> Card:
    source_lang = f" from `{manifest.source_lang}`" if manifest.source_lang else ""
    limits = [
        scoring.MEASURED_ONLY_HERE,
        "It can write a fluent sentence that is wrong, which no check sees. It can also recite its training text.",
        *([f"It was trained and scored on its base in {manifest.bits} bits."] if manifest.bits else []),
    ]
    summary = _LANGUAGE_MODEL.format(lang=manifest.lang, source_lang=source_lang, repo_id=repo_id)
    return replace(_editor(manifest, results, repo_id), summary=summary, limits=limits, pipeline_tag="text-generation")


def _translator(manifest: Manifest, results: Results, repo_id: str) -> Card:
    directions = f"from `{manifest.source_lang}` into `{manifest.lang}`"
    if manifest.directions:
        directions = f"for {', '.join(manifest.directions)}"
    summary = _TRANSLATOR.format(
        directions=directions, repo_id=repo_id, source_lang=manifest.source_lang, lang=manifest.lang
    )
    limits = [scoring.MEASURED_ONLY_HERE]
    return Card(summary, scoring.as_markdown(results), limits, "translation", (), scoring.eval_results(results))


def perplexity_line(results: Results) -> str:
    """The `results` of an encoder."""
    return f"The perplexity of masked tokens in the validation text is {results['perplexity']:.1f}."


def _encoder(manifest: Manifest, results: Results, repo_id: str) -> Card:
    summary = f"A BERT encoder for `{manifest.lang}`, trained with tuzet. Name it in a recipe as `encoder: {repo_id}`."
    limits = ["It has no head, and is of use only once a translator is trained on it."]
    return Card(summary, perplexity_line(results), limits, pipeline_tag="feature-extraction")


def agreement_table(results: Results) -> str:
    """The `results` of an estimator."""
    systems = results["systems"]
    keys = [key for key in _MEASURES if key in systems["this estimator"]]
    rows = [[name, *(f"{own[key]:.2f}" if key in own else "" for key in keys)] for name, own in systems.items()]
    header = ["Score of", *(_MEASURES[key] for key in keys)]
    return str(Table(f"Agreement on {results['rows']:,} held-out rows; higher is better", [header, *rows]))


def _estimator(manifest: Manifest, results: Results, repo_id: str) -> Card:
    summary = (
        "A quality estimator for machine translation, trained with tuzet: a LoRA adapter with heads. It scores a "
        "translation from 0 to 100 against its source, and flags omissions, mistranslations and additions.\n\n"
        "```python\nfrom tuzet import PostEditor\n\n"
        f'result = PostEditor("{manifest.lang or "kk"}", estimator="{repo_id}").edit(translation, source)\n'
        "print(result.score, result.flags)\n```"
    )
    limits = [
        "A score is a guide to which lines to read first. A high one does not prove a line right.",
        "If it learned from verdicts, the score is the chance, out of 100, that a line has no serious error.",
        "It loads through tuzet alone: the adapter sits on a second copy of the encoder's upper layers.",
    ]
    return Card(summary, agreement_table(results), limits, "text-classification", tags=["quality-estimation"])


CARDS: dict[str, Callable[[Manifest, Results, str], Card]] = {
    "edit": _editor,
    "llm": _language_model,
    "translate": _translator,
    "mlm": _encoder,
    "estimate": _estimator,
}
"""By the `task` of a manifest."""


def store_card(card: Card, files: Sequence[str], folder: Path) -> None:
    """Keep a task's own `card`, made for `REPO_ID`, and its `files` in the `folder` of its run."""
    with write_whole(folder / STORED) as stream:
        json.dump(asdict(replace(card, files=files)), stream, indent=1, ensure_ascii=False)
