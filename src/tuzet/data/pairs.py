"""Loaders that give `src`, `mt` and `pe`."""

from collections.abc import Iterator
from pathlib import Path

import regex
from datasets import Dataset, load_dataset

from tuzet.data.arrow import to_dataset
from tuzet.documents import format_of
from tuzet.documents.columns import Row, Schema
from tuzet.documents.records import record_row
from tuzet.documents.tables import read_table
from tuzet.errors import InputError, first_line
from tuzet.text.files import StrPath, TextFile, check_aligned

COLUMNS = ("src", "mt", "pe")
PAIRS = Schema(
    {
        "src": ["src", "source", "source text", "original", "src text"],
        "mt": ["mt", "machine translation", "mt output", "mt text", "raw mt", "hypothesis", "hyp", "draft", "before"],
        "pe": [
            *["pe", "post-edit", "post-edited", "post-editing", "pe text", "edited", "corrected", "correction"],
            *["final", "after", "reference", "ref", "target", "tgt"],
        ],
    },
    required=["mt", "pe"],
)
_HUB_ID = regex.compile(r"(?P<id>\w[\w.-]*/\w[\w.-]*)(?::(?P<config>[\w.-]+))?")


def load_pairs(data: StrPath, *, split: str = "train", encoding: str | None = None) -> Dataset:
    """Pairs from a table, from the aligned files `DATA.mt`, `DATA.pe` and `DATA.src`, or from a Hub id.

    `split` is for the Hub, where `owner/name:config` picks a configuration. A missing source is ``""``.
    """
    files = {column: Path(f"{data}.{column}") for column in COLUMNS}
    if not Path(data).is_file() and files["mt"].is_file():
        return load_aligned(files["mt"], files["pe"], files["src"] if files["src"].is_file() else None, encoding)
    hub = _HUB_ID.fullmatch(str(data))
    if hub and not Path(data).parent.exists() and not format_of(data):
        rows = _hub_rows(hub["id"], hub["config"], split)
    else:
        rows = read_table(data, PAIRS, encoding)
    return to_dataset((row.cells for row in rows), COLUMNS)


def load_aligned(mt: StrPath, pe: StrPath, src: StrPath | None = None, encoding: str | None = None) -> Dataset:
    """Pairs from text files with a segment a line."""
    files = {name: TextFile(path, encoding) for name, path in zip(COLUMNS, (src, mt, pe), strict=True) if path}
    check_aligned(list(files.values()))
    return to_dataset((dict(zip(files, lines, strict=True)) for lines in zip(*files.values(), strict=True)), COLUMNS)


def _hub_rows(name: str, config: str | None, split: str) -> Iterator[Row]:
    try:
        dataset = load_dataset(name, config, split=split)
    except Exception as error:  # The Hub client, the file readers and datasets each have exceptions of their own.
        raise InputError(f"{name}: neither a file nor a dataset on the Hub ({first_line(error)})") from error
    return (record_row(record, PAIRS, name, f"row {number}") for number, record in enumerate(dataset, 1))
