"""Corpora and mt→pe pairs as `datasets.Dataset`s."""

from tuzet.data.corpora import load_corpus
from tuzet.data.pairs import load_aligned, load_pairs

__all__ = ["load_aligned", "load_corpus", "load_pairs"]
