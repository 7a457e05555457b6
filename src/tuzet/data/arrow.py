"""Rows of text into a memory-mapped `Dataset`."""

import mmap
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from tempfile import TemporaryFile

import pyarrow as pa
from datasets import Dataset
from datasets.fingerprint import generate_random_fingerprint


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
