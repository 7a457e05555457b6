"""The rows that a run trains, validates and tests on."""

import hashlib
import json
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from datasets import Dataset, concatenate_datasets

from tuzet.chain import PostEditor
from tuzet.data.arrow import to_dataset
from tuzet.data.building import chunks
from tuzet.data.clean import clean_rows
from tuzet.data.pairs import COLUMNS, LABELS, Record, Table
from tuzet.data.split import REPEATED, TEST, TRAIN, VALIDATION, source_keys, split
from tuzet.data.tally import Tally
from tuzet.errors import InputError
from tuzet.evaluation.metrics.sacre import too_long_for_ter
from tuzet.models.tokenizer import BACK, FORWARD, language_tag
from tuzet.stages.memory import Pair
from tuzet.stages.style import Style
from tuzet.training.house_style import MAX_PAIRS, losing_rules
from tuzet.training.recipe import Recipe
from tuzet.translation.markup import numbered_alike

log = logging.getLogger(__name__)

_KEPT = (*COLUMNS, *LABELS, "direction", "tags")


@dataclass
class Material:
    """A row with no `mt` is clean text."""

    phases: list[Dataset]
    """As the model is shown them."""
    validation: Dataset
    real: Dataset
    """The real training pairs, as they came."""
    held_out: Dataset
    """The real validation pairs, as they came."""
    test: Dataset
    repeated: Dataset
    """Held-out pairs whose source was also trained on."""
    rules: PostEditor
    """The stages before the model, in the style of the pairs."""
    records: dict[str, dict[str, object]] = field(default_factory=dict)
    """The rows and the hash of each input."""


def gather(recipe: Recipe) -> Material:
    records: dict[str, dict[str, object]] = {}
    real = [_read(phase.pairs, recipe, records) for phase in recipe.phases]
    held_out, test = _read(recipe.validation.pairs, recipe, records), _read(recipe.test, recipe, records)
    repeated = _nothing()
    last = max((number for number, rows in enumerate(real) if len(rows)), default=None)
    if last is not None and not (recipe.validation and recipe.test):
        made = split(real[last], recipe.seed, 0 if recipe.validation else None, 0 if recipe.test else None)
        real[last], own_validation, own_test, repeated = (
            _select(real[last], made.rows(side)) for side in (TRAIN, VALIDATION, TEST, REPEATED)
        )
        held_out, test = _join([held_out, own_validation]), _join([test, own_test])
        log.info(
            "split by %s: %d rows to train on, %d to validate, %d to test",
            made.by,
            len(real[last]),
            len(held_out),
            len(test),
        )
    if recipe.test:
        _refuse_overlap(test, _join([*real, held_out]), recipe)
    unseen = _join([held_out, test])
    held_out, test, repeated = map(_scorable, (held_out, test, repeated))
    real = [_without(rows, unseen) for rows in real]

    edit = recipe.task == "edit"
    style = Style(
        rules=losing_rules(as_pairs(_join(real), MAX_PAIRS), recipe.lang) if edit and last is not None else {}
    )
    rules = PostEditor(recipe.input_lang, level="light", neural=False, style=style)
    texts = [_clean(phase.text, rules, records) for phase in recipe.phases]
    clean = _clean(recipe.validation.text, rules, records)
    if not (len(held_out) or len(clean)):
        if last is not None:
            raise InputError("no validation row has a source that training lacks; give more varied pairs")
        made = split(texts[-1], recipe.seed, test=0)
        texts[-1], clean = _select(texts[-1], made.rows(TRAIN)), _select(texts[-1], made.rows(VALIDATION))

    def shown(rows: Dataset, *tags: str) -> Dataset:
        return _through(rows, rules) if edit else to_dataset((_to_translate(row, tags) for row in rows), _KEPT)

    phases = []
    for phase, text, rows in zip(recipe.phases, texts, real, strict=True):
        back, forward = (_without(_read(names, recipe, records), unseen) for names in (phase.back, phase.forward))
        text, back = _untold(text, unseen, "pe" if edit else "src"), _untold(back, unseen, "pe")
        phases.append(_join([text, shown(rows), shown(back, BACK), shown(forward, FORWARD)]))
    return Material(phases, _join([clean, shown(held_out)]), _join(real), held_out, test, repeated, rules, records)


def as_pairs(rows: Dataset, most: int) -> list[Pair]:
    columns = rows[:: len(rows) // most + 1]
    return list(map(Pair, columns["mt"], columns["pe"], columns["src"]))


def _read(names: Sequence[str], recipe: Recipe, records: dict[str, dict[str, object]]) -> Dataset:
    needed = ("mt" if recipe.task == "edit" else "src", "pe")
    parts = []
    for name in names:
        tally = Tally()
        parts.append(to_dataset(tally.complete(_rows(name, needed, recipe), needed), _KEPT))
        if not tally.kept:
            raise InputError(f"{name} has no pairs ({tally}); `tuzet data pairs` adds MT to text that has none")
        log.info("%s: %s", name, tally)
        records[name] = _record(parts[-1])
    return _join(parts)


def _rows(name: str, needed: Sequence[str], recipe: Recipe) -> Iterator[Record]:
    if not recipe.directions:
        yield from Table(name, needed, recipe.columns, {"src": recipe.source_lang, "pe": recipe.lang}, recipe.encoding)
    for direction in recipe.directions:
        columns = dict(zip(("src", "pe"), direction.split("-"), strict=True))
        # A row is held out in all its directions or in none, or one would give away the answer of another.
        for number, row in enumerate(Table(name, needed, columns, encoding=recipe.encoding)):
            yield row | {"direction": direction, "document": row.get("document") or f"{name} {number}"}


def _to_translate(row: Record, tags: Sequence[str]) -> Record:
    """A translator's input takes the place of the `mt`, with the stand-ins that it will be shown in use."""
    source, target = numbered_alike(row["src"], row["pe"]) or (row["src"], row["pe"])
    asked = [language_tag(row["direction"].split("-")[1])] if row["direction"] else []
    return {"mt": source, "pe": target, "tags": " ".join([*asked, *tags])}


def _scorable(rows: Dataset) -> Dataset:
    kept = np.flatnonzero([not (too_long_for_ter(row["mt"]) or too_long_for_ter(row["pe"])) for row in rows])
    if len(kept) < len(rows):
        log.info("dropped %d held-out rows: too long to score", len(rows) - len(kept))
    return _select(rows, kept)


def _untold(rows: Dataset, held: Dataset, column: str) -> Dataset:
    """Without the rows whose `pe` is a text of the held-out data."""
    answers = set(held[column]) if len(rows) else ()
    return _select(rows, np.flatnonzero([text not in answers for text in rows["pe"]])) if answers else rows


def _clean(names: Sequence[str], rules: PostEditor, records: dict[str, dict[str, object]]) -> Dataset:
    parts, seen = [], set[int]()
    for name in names:
        parts.append(to_dataset(clean_rows([name], rules, seen), _KEPT))
        log.info("%s: %s distinct sentences in %s", name, f"{len(parts[-1]):,}", rules.lang)
        records[name] = _record(parts[-1])
    if names and not any(map(len, parts)):
        raise InputError(f"{', '.join(names)}: no sentence in {rules.lang}")
    return _join(parts)


def _record(rows: Dataset) -> dict[str, object]:
    """The hash is of the text as it was read, so it is the same in every file format."""
    digest = hashlib.sha256()
    for batch in rows.iter(2000):
        digest.update(json.dumps([batch[column] for column in COLUMNS]).encode())
    return {"rows": len(rows), "sha256": digest.hexdigest()}


def _through(rows: Dataset, rules: PostEditor) -> Dataset:
    """The `mt` as the chain will show it to the model. The `pe` is the user's, and stays."""
    if not rules.pack:
        return rows

    def edited(chunk: list[dict[str, str]]) -> list[dict[str, str]]:
        segments = [rules.segment(row["mt"], row["src"] or None) for row in chunk]
        rules.run(segments)
        return [row | {"mt": segment.text} for row, segment in zip(chunk, segments, strict=True)]

    return to_dataset((row for chunk in chunks(rows) for row in edited(chunk)), _KEPT)


def _refuse_overlap(test: Dataset, trained: Dataset, recipe: Recipe) -> None:
    shared = np.flatnonzero(np.isin(source_keys(test), source_keys(trained)))
    if len(shared):
        raise InputError(
            f"{', '.join(recipe.test)}: {len(shared)} test rows, from row {shared[0] + 1}, have a source that is in "
            "the training or validation data; `tuzet data audit TEST --against TRAIN -o CLEAN` removes them"
        )


def _without(rows: Dataset, held: Dataset) -> Dataset:
    leaking = np.isin(source_keys(rows), source_keys(held))
    if leaking.any():
        log.info("dropped %d training rows: their source is in the held-out data", leaking.sum())
    return _select(rows, np.flatnonzero(~leaking)) if leaking.any() else rows


def _select(rows: Dataset, indices: Sequence[int] | np.ndarray) -> Dataset:
    return rows.select(indices, keep_in_memory=True) if len(indices) else _nothing()


def _join(parts: Sequence[Dataset]) -> Dataset:
    parts = [part for part in parts if len(part)]
    return concatenate_datasets(parts) if parts else _nothing()


def _nothing() -> Dataset:
    return to_dataset([], _KEPT)
