"""The committed error labels, and their loader."""

import csv
import json
from collections import Counter

import pytest
from datasets import Dataset

from tuzet import InputError
from tuzet.data import labels, load_error_labels


def test_labels_are_joined_with_their_text(monkeypatch, tmp_path):
    corpus = Dataset.from_dict({"en": ["", "The old road is closed."], "mt": ["", "Жол ашық."]})
    header = labels.LABELS.read_text("utf-8").partition("\n")[0]
    row = 'test\tc:en:1\tc:mt:1\ten\tkk\tx\tnews\tserious\t40\t[[4,8]]\t[[4,7]]\t[[0,8,"Ескі жол жабық"]]'
    (table := tmp_path / "labels.tsv").write_text(f"{header}\n{row}\n", "utf-8")
    monkeypatch.setattr(labels, "LABELS", table)
    monkeypatch.setattr(labels, "load_corpus", {"c": corpus}.get)
    (loaded,) = load_error_labels("test")
    assert (loaded["src"], loaded["mt"], loaded["pe"]) == ("The old road is closed.", "Жол ашық.", "Ескі жол жабық.")
    assert json.loads(loaded["spans"]) == {"wrong": {"mt": [[4, 8]]}, "unmatched": {"src": [[4, 7]]}}
    with pytest.raises(InputError, match="unknown split"):
        load_error_labels("dev")


def test_nothing_held_out_or_unlicensed_is_trained_on():
    with labels.LABELS.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert max(Counter(source for source, _ in {(row["src"], row["split"]) for row in rows}).values()) == 1
    trained = {row["system"] for row in rows if row["split"] == "train"}
    assert trained and not any(name.startswith(("nllb", "gpt", "gemini", "online", "tilmoch")) for name in trained)
