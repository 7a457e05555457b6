"""Rows of text into a memory-mapped `Dataset`."""

import mmap
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from tempfile import TemporaryFile

import numpy as np
import pyarrow as pa

from tuzet.io.datasets import Dataset, concatenate_datasets, generate_random_fingerprint


def to_dataset(rows: Iterable[Mapping[str, str]], columns: Sequence[str]) -> Dataset:
    """The rows pass through a nameless temporary file, so memory stays flat and no cache can serve stale text."""
    schema = pa.schema([(column, pa.string()) for column in columns])
    rows = iter(rows)
    with TemporaryFile() as file:
        with pa.ipc.new_stream(file, schema) as writer:
            while batch := list(islice(rows, 2000)):
                writer.write_table(pa.table({name: [row.get(name, "") for row in batch] for name in columns}, schema))
        file.flush()
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    table = pa.ipc.open_stream(pa.py_buffer(mapped)).read_all()
    return Dataset(table, fingerprint=generate_random_fingerprint())


def select(rows: Dataset, indices: Sequence[int] | np.ndarray) -> Dataset:
    """The `rows` at `indices`, which may be none."""
    return rows.select(indices, keep_in_memory=True) if len(indices) else to_dataset([], rows.column_names)


def join(parts: Sequence[Dataset], columns: Sequence[str] | None = None) -> Dataset:
    """The rows of all `parts`, with the named `columns` or else those of the first part."""
    columns = list(columns or parts[0].column_names)
    filled = [part.select_columns(columns) for part in parts if len(part)]
    return concatenate_datasets(filled) if filled else to_dataset([], columns)
