"""Corpora and mt→pe pairs as `datasets.Dataset`s."""

from tuzet.data.corpora import load_corpus
from tuzet.data.labels import load_error_labels
from tuzet.data.pairs import Table, load_aligned, load_pairs

__all__ = ["Table", "load_aligned", "load_corpus", "load_error_labels", "load_pairs"]
