"""Real errors as an estimator's rows: model-labelled ones in Kazakh and Uzbek, and people's in other languages."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import regex

from tuzet.data import load_corpus, load_error_labels
from tuzet.data.labels import split_of
from tuzet.data.quality import RATINGS, RatedPair, error_spans, rated_pair
from tuzet.data.split import source_key
from tuzet.io.files import write_whole
from tuzet.text.edits import Span
from tuzet.text.results import MINOR, NONE, SERIOUS

SEED = 1
MAX_WORDS = 40
_MARKED = regex.compile(r"<v>(.*?)</v>")


def model_labelled(split: str) -> list[RatedPair]:
    """The training rows start with those of the annotated corpora that may be learned from."""
    return [*(_annotated() if split == "train" else ()), *map(rated_pair, load_error_labels(split))]


def _annotated() -> Iterator[RatedPair]:
    news = {source_key({"src": row["en"]}): row["document"] for row in load_corpus("ntrex", ["en", "document"])}
    for lang in ("kk", "uz"):
        for row in load_corpus(f"annotated_{lang}"):
            corpus, document, *_ = row["line"].split(":")
            document = news.get(source_key(row)) if corpus in ("ntrex", "newstest2019") else document
            if document and split_of(document) == "train" and not row["system"].startswith("nllb"):
                yield rated_pair(dict.fromkeys(RATINGS, "") | row | {"lang": lang})


def by_people() -> list[RatedPair]:
    """MQM's and ESA's rows, in a random order, as many of them serious as not."""
    rows = [row for row in (*_mqm(), *_esa()) if len(row.src.split()) <= MAX_WORDS]
    Random(SEED).shuffle(rows)
    serious, others = ([row for row in rows if row.is_serious == wanted] for wanted in (True, False))
    return [row for pair in zip(serious, others, strict=False) for row in pair]


def _mqm() -> Iterator[RatedPair]:
    """A major error of accuracy is serious."""
    errors = defaultdict(list)
    for row in load_corpus("mqm_ted"):
        errors[row["pair"][2:], _MARKED.sub(r"\1", row["src"]), _MARKED.sub(r"\1", row["mt"])].append(row)
    for (lang, src, mt), rows in errors.items():
        serious = [row for row in rows if row["severity"] == "Major" and row["category"].startswith("Accuracy")]
        verdict = SERIOUS if serious else NONE if all(row["severity"] == "No-error" for row in rows) else MINOR
        wrong, omitted = ([span for row in serious for span in _marked(row[side])] for side in ("mt", "src"))
        yield RatedPair(src, mt, lang, spans=error_spans(verdict, wrong, omitted), verdict=verdict)


def _marked(text: str) -> list[Span]:
    return [(found.start(), found.start() + len(found[1]))] if (found := _MARKED.search(text)) else []


def _esa() -> Iterator[RatedPair]:
    for row in load_corpus("esa_wmt24"):
        spans = json.loads(row["spans"] or "[]")
        wrong = [(start, end + 1) for start, end, severity in spans if severity == "major" and isinstance(end, int)]
        verdict = SERIOUS if any(span[2] == "major" for span in spans) else MINOR if spans else NONE
        labels = error_spans(verdict, wrong, [])
        yield RatedPair(row["src"], row["mt"], row["pair"][3:], float(row["score"]), spans=labels, verdict=verdict)


def save(path: Path, rows: Iterable[RatedPair]) -> str:
    """Write `rows` as a table that `tuzet train --task estimate` reads."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with write_whole(path) as stream:
        stream.writelines(json.dumps(row.to_record(), ensure_ascii=False) + "\n" for row in rows)
    return str(path)
