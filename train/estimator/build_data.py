"""Build the rows that the shipped estimator learns from: people's judgements, and errors planted in clean pairs.

python train/estimator/build_data.py runs/estimator-data
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import regex
from aligned import Parallel, align
from planting import Planter

from tuzet.data import load_corpus
from tuzet.data.mlqe import load_mlqe
from tuzet.data.quality import RatedPair, compare_with_post_edit
from tuzet.io.files import write_whole
from tuzet.training.cpu import tuned_for_cpu


class Source(NamedTuple):
    corpus: str
    source_lang: str
    lang: str
    pairs: int
    dropped: float
    """The share of the pairs, the worst aligned, that is taken not to be clean."""
    planted: int
    """Damaged rows made from each pair."""
    min_words: int = 5


CLEAN = [
    Source("xwmt_uz", "en", "uz", 900, 0.04, 3),
    Source("xwmt_uz", "ru", "uz", 900, 0.08, 2),
    Source("tatoeba_en_uz", "en", "uz", 500, 0.05, 1, min_words=3),
    Source("uz_labour_code", "ru", "uz", 700, 0.15, 1),
    Source("android", "en", "uz", 900, 0.25, 1, min_words=7),
    Source("chromium", "en", "uz", 1100, 0.25, 1, min_words=7),
    Source("xwmt_kk", "en", "kk", 700, 0.04, 3),
    Source("xwmt_kk", "ru", "kk", 700, 0.08, 2),
    Source("kaznu_headlines", "en", "kk", 1800, 0.5, 1),
    Source("kaznu_government", "en", "kk", 1000, 0.3, 1),
    Source("sdg", "ru", "kk", 200, 0.1, 1),
    Source("tatoeba_en_kk", "en", "kk", 500, 0.05, 2, min_words=3),
    Source("tatoeba_ru_kk", "ru", "kk", 700, 0.05, 1, min_words=3),
    Source("microsoft_docs", "en", "kk", 400, 0.1, 1, min_words=7),
    Source("chromium", "en", "kk", 400, 0.15, 1, min_words=7),
    Source("mlqe_pe", "ru", "en", 900, 0.25, 1),
    Source("mlqe_pe", "et", "en", 500, 0.15, 1),
    Source("mlqe_pe", "en", "de", 500, 0.1, 1),
]
# For each language pair of MLQE-PE: the rows taken, and how often each is shown.
JUDGED = {"et-en": (7000, 2), "en-de": (7000, 1), "ru-en": (3500, 1)}
# Standardised scores are the more reliable; this many points for a deviation put them back on the scale of 0 to 100.
POINTS = 28
MAX_WORDS = 36
VALIDATION = 0.006
SEED = 1


def judged() -> Iterator[list[RatedPair]]:
    """MLQE-PE and the Kazakh post-edits. Each item is the rows made from one translation."""
    for pair, (count, repeats) in JUDGED.items():
        lang = pair.split("-")[1]
        rows = load_mlqe(pair, "train")[:count]
        centre = fmean(row.mean - POINTS * row.z_mean for row in rows)
        for row in rows:
            score = min(max(centre + POINTS * row.z_mean, 0), 100)
            tags = {"src": row.src_tags, "mt": row.mt_tags}
            edited = {side: [span for span, bad in tagged if bad] for side, tagged in tags.items()}
            yield [RatedPair(row.src, row.mt, lang, score, row.hter, {"edited": edited})] * repeats
    for row in load_corpus("kk_post_edits_train"):
        hter, words = compare_with_post_edit(row["mt"], row["pe"])
        yield [RatedPair(row["src"], row["mt"], "kk", hter=hter, spans={"edited": {"mt": words}})] * 2


def tidy(text: str) -> str:
    """A sentence of a tokenised or lower-cased corpus as it would be written."""
    text = regex.sub(r'" ([^"]*?) "', r'"\1"', text.strip())
    text = regex.sub(r" (?=[.,;:!?%)»”]|'s\b|'t\b)|(?<=[(«“$]) ", "", text)
    return text[:1].upper() + text[1:]


def clean_pairs(source: Source) -> list[Parallel]:
    if source.corpus == "mlqe_pe":
        texts = [(row.src, row.pe) for row in load_mlqe(f"{source.source_lang}-{source.lang}", "train")]
    else:
        corpus = load_corpus(source.corpus, [source.source_lang, source.lang]).to_dict()
        texts = list(zip(corpus[source.source_lang], corpus[source.lang], strict=True))
    usable = {
        src: mt
        for src, mt in texts
        if source.min_words <= len(src.split()) <= MAX_WORDS
        and 0.65 < len(mt) / len(src) < 1.7
        and src != mt
        and not regex.search(r"[<>{}_\\&]|%\w", src + mt)
    }
    chosen = Random(SEED).sample(sorted(usable.items()), min(source.pairs, len(usable)))
    return [Parallel(source.corpus, source.source_lang, source.lang, tidy(src), tidy(mt)) for src, mt in chosen]


def planted() -> Iterator[list[RatedPair]]:
    """Each item is a clean pair and the damaged rows made from it."""
    found = {source: clean_pairs(source) for source in CLEAN}
    with tuned_for_cpu():
        usage = align([pair for pairs in found.values() for pair in pairs])
    for source, pairs in found.items():
        pairs.sort(key=lambda pair: pair.coverage)
        del pairs[: round(source.dropped * len(pairs))]
    planter = Planter([pair for pairs in found.values() for pair in pairs], usage, SEED)
    for source, pairs in found.items():
        for pair in pairs:
            yield [planter.clean(pair), *(planter.damaged(pair) for _ in range(source.planted))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the folder for train.jsonl and validation.jsonl")
    output = parser.parse_args().output
    splits: dict[str, list[RatedPair]] = defaultdict(list)
    for rows in (*judged(), *planted()):
        held_out = Random(rows[0].src).random() < VALIDATION
        splits["validation" if held_out else "train"] += rows
    output.mkdir(parents=True, exist_ok=True)
    for name, rows in splits.items():
        with write_whole(output / f"{name}.jsonl") as stream:
            stream.writelines(json.dumps(row.to_record(), ensure_ascii=False) + "\n" for row in rows)
        print(f"{name}: {len(rows):,} rows")


if __name__ == "__main__":
    main()
