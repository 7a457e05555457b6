"""A recipe's real pairs, divided so that no held-out source is trained on."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from datasets import Dataset

from tuzet.data.arrow import join, select
from tuzet.data.split import DEFAULT_MOST, DEFAULT_SHARE, REPEATED, TEST, TRAIN, VALIDATION, source_keys, split
from tuzet.errors import InputError
from tuzet.evaluation.metrics.sacre import too_long_for_ter
from tuzet.training.recipe import Recipe

log = logging.getLogger(__name__)


@dataclass
class Splits:
    """Real pairs, as they came.

    Attributes:
        train: Those of each phase.
        validation: They pick the checkpoint, and calibrate what needs it.
        test: They are only scored.
        repeated: Held-out pairs whose source is also trained on.
        held_out: Every validation and test pair, those too long to score included.
    """

    train: list[Dataset]
    validation: Dataset
    test: Dataset
    repeated: Dataset
    held_out: Dataset


def hold_out(
    recipe: Recipe, read: Callable[[Sequence[str]], Dataset], validation_share: float = DEFAULT_SHARE
) -> Splits:
    """A recipe without `validation` or `test` gets them from the last phase that has pairs.

    Args:
        recipe: Names the inputs.
        read: Gives the rows of some inputs, and no rows for none.
        validation_share: How much of that phase validates, up to 1,000 rows.
    """
    train = [read(phase.pairs) for phase in recipe.phases]
    validation, test, repeated = read(recipe.validation.pairs), read(recipe.test), read([])
    with_pairs = [number for number, rows in enumerate(train) if len(rows)]
    if with_pairs and not (recipe.validation and recipe.test):
        rows = train[with_pairs[-1]]
        size = min(max(round(validation_share * len(rows)), 1), DEFAULT_MOST)
        made = split(rows, recipe.seed, 0 if recipe.validation else size, 0 if recipe.test else None)
        train[with_pairs[-1]], repeated = select(rows, made.rows(TRAIN)), select(rows, made.rows(REPEATED))
        validation = join([validation, select(rows, made.rows(VALIDATION))])
        test = join([test, select(rows, made.rows(TEST))])
        sizes = len(made.rows(TRAIN)), len(validation), len(test)
        log.info("split by %s: %d rows to train on, %d to validate, %d to test", made.by, *sizes)
    if recipe.test:
        _refuse_overlap(test, join([*train, validation]), recipe)
    held_out = join([validation, test])
    validation, test, repeated = map(_scorable, (validation, test, repeated))
    if with_pairs and not (len(validation) or recipe.validation.text):
        raise InputError("no validation row has a source that training lacks; give more varied pairs")
    return Splits([without_sources(rows, held_out) for rows in train], validation, test, repeated, held_out)


def without_sources(rows: Dataset, held_out: Dataset, quiet: bool = False) -> Dataset:
    """The `rows` whose source no `held_out` row has. Unless `quiet`, it says how many others there were."""
    if not len(held_out):
        return rows
    leaking = np.isin(source_keys(rows), source_keys(held_out))
    if not leaking.any():
        return rows
    if not quiet:
        log.info("dropped %d training rows: their source is in the held-out data", leaking.sum())
    return select(rows, np.flatnonzero(~leaking))


def without_targets(rows: Dataset, held_out: Sequence[str]) -> Dataset:
    """The `rows` whose `pe` is none of these `held_out` texts."""
    if not (len(rows) and len(held_out)):
        return rows
    answers = set(held_out)
    return select(rows, np.flatnonzero([text not in answers for text in rows["pe"]]))


def split_text(rows: Dataset, seed: int) -> tuple[Dataset, Dataset]:
    """Clean text as training rows and validation rows."""
    made = split(rows, seed, test=0)
    return select(rows, made.rows(TRAIN)), select(rows, made.rows(VALIDATION))


def _scorable(rows: Dataset) -> Dataset:
    kept = np.flatnonzero([not (too_long_for_ter(row["mt"]) or too_long_for_ter(row["pe"])) for row in rows])
    if len(kept) < len(rows):
        log.info("dropped %d held-out rows: too long to score", len(rows) - len(kept))
    return select(rows, kept)


def _refuse_overlap(test: Dataset, trained: Dataset, recipe: Recipe) -> None:
    shared = np.flatnonzero(np.isin(source_keys(test), source_keys(trained)))
    if len(shared):
        raise InputError(
            f"{', '.join(recipe.test)}: {len(shared)} test rows, from row {shared[0] + 1}, have a source that is in "
            "the training or validation data; `tuzet data audit TEST --against TRAIN -o CLEAN` removes them"
        )
