"""The model-labelled errors of `data_cards/error_labels.md`, joined with the texts that they are about."""

import csv
import json
import zlib
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from tuzet.data.corpora import CARDS, load_corpus
from tuzet.data.pairs import Record
from tuzet.data.quality import RATINGS, error_spans
from tuzet.errors import unknown
from tuzet.text.edits import Edit, apply_edits

if TYPE_CHECKING:
    from datasets import Dataset

LABELS = CARDS / "error_labels.tsv"
SPLITS = ("train", "validation", "test")
COLUMNS = ("src", "mt", "pe", *RATINGS, "source_lang", "system", "domain")


def split_of(document: str) -> str:
    """The split that has the labels of a document. An estimator must learn from no line of a held-out one."""
    lot = zlib.crc32(document.encode()) % 100
    return "test" if lot < 20 else "validation" if lot < 34 else "train"


def load_error_labels(split: str) -> "Dataset":
    """The rows of a `split`, as `tuzet train --task estimate` takes them. `pe` is a minimal post-edit."""
    from tuzet.data.arrow import to_dataset

    if split not in SPLITS:
        raise unknown("split", split, SPLITS)
    return to_dataset(_rows(split), COLUMNS)


def _rows(split: str) -> Iterator[Record]:
    corpus = cache(lambda name: load_corpus(name).to_dict())

    def text(place: str) -> str:
        name, column, row = place.split(":")
        return corpus(name)[column][int(row)]

    with LABELS.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if row["split"] == split:
                mt = text(row["mt"])
                wrong, omitted, edits = (json.loads(row.pop(column)) for column in ("wrong", "omitted", "edits"))
                pe = apply_edits(mt, [Edit(start, end, mt[start:end], after) for start, end, after in edits])
                spans = json.dumps(error_spans(row["verdict"], wrong, omitted))
                yield row | {"src": text(row["src"]), "mt": mt, "pe": pe, "spans": spans}
