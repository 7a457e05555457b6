"""The `datasets` library, which comes with the `train` extra. What a light install can reach imports it from here."""

from tuzet.errors import require

require("train", "a dataset on the Hub, a public corpus or a `Dataset`", "datasets")

# ruff: noqa: E402, F401
from datasets import Dataset, DownloadConfig, DownloadManager, concatenate_datasets, load_dataset
from datasets.fingerprint import generate_random_fingerprint
