"""`python train/estimator/build_data.py FOLDER`: the rows that the shipped estimator learns from.

The first phase teaches it to compare two sentences, from errors planted in clean pairs and from people's judgements
of other languages. The second has real errors in Kazakh and Uzbek, with a few planted ones so that it keeps those.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import regex
from aligned import Parallel, align
from labelled import model_labelled, save
from planting import Planter

from tuzet.data import load_corpus
from tuzet.data.mlqe import load_mlqe
from tuzet.data.quality import RatedPair, compare_with_post_edit


class Source(NamedTuple):
    corpus: str
    source_lang: str
    lang: str
    pairs: int
    dropped: float
    """The share of the pairs, the worst aligned, that is taken not to be clean."""
    planted: int
    """How often each pair is shown with one error, and how often with several wrong words."""
    min_words: int = 5


CLEAN = [
    Source("xwmt_uz", "en", "uz", 900, 0.04, 2),
    Source("xwmt_uz", "ru", "uz", 900, 0.08, 1),
    Source("tatoeba_en_uz", "en", "uz", 500, 0.05, 1, min_words=3),
    Source("uz_labour_code", "ru", "uz", 700, 0.15, 1),
    Source("android", "en", "uz", 1200, 0.25, 1, min_words=7),
    Source("chromium", "en", "uz", 1600, 0.25, 1, min_words=7),
    Source("xwmt_kk", "en", "kk", 700, 0.04, 2),
    Source("xwmt_kk", "ru", "kk", 700, 0.08, 1),
    Source("kaznu_headlines", "en", "kk", 3500, 0.5, 1),
    Source("kaznu_government", "en", "kk", 1800, 0.3, 1),
    Source("sdg", "ru", "kk", 200, 0.1, 1),
    Source("tatoeba_en_kk", "en", "kk", 700, 0.05, 1, min_words=3),
    Source("tatoeba_ru_kk", "ru", "kk", 900, 0.05, 1, min_words=3),
    Source("microsoft_docs", "en", "kk", 400, 0.1, 1, min_words=7),
    Source("mlqe_pe", "ru", "en", 700, 0.25, 1),
]
JUDGED = {"et-en": 5000, "en-de": 1500, "ru-en": 2000}
"""The rows taken from each language pair of MLQE-PE."""
POINTS = 28
"""Standardised scores are the more reliable. So many points for a deviation put them back on the scale of 0 to 100."""
KEPT = 1200
"""The planted rows of the second phase."""
MAX_WORDS = 36
SEED = 1


def mlqe_rows(pair: str, count: int) -> Iterator[RatedPair]:
    rows = load_mlqe(pair, "train")[:count]
    centre = fmean(row.mean - POINTS * row.z_mean for row in rows)
    for row in rows:
        score = min(max(centre + POINTS * row.z_mean, 0), 100)
        tags = {"src": row.src_tags, "mt": row.mt_tags}
        edited = {side: [span for span, bad in tagged if bad] for side, tagged in tags.items()}
        yield RatedPair(row.src, row.mt, pair.split("-")[1], score, row.hter, {"edited": edited})


def judged() -> Iterator[RatedPair]:
    """MLQE-PE and the Kazakh post-edits."""
    for pair, count in JUDGED.items():
        yield from mlqe_rows(pair, count)
    for edit in load_corpus("kk_post_edits_train"):
        hter, words = compare_with_post_edit(edit["mt"], edit["pe"])
        yield RatedPair(edit["src"], edit["mt"], "kk", hter=hter, spans={"edited": {"mt": words}})


def tidy(text: str) -> str:
    """A sentence of a tokenised or lower-cased corpus as it would be written."""
    text = regex.sub(r'" ([^"]*?) "', r'"\1"', text.strip())
    text = regex.sub(r"(?<=\p{Latin}) ([’‘]) (?=\p{Ll})", r"\1", text)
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


def planted() -> Iterator[RatedPair]:
    found = {source: clean_pairs(source) for source in CLEAN}
    usage = align([pair for pairs in found.values() for pair in pairs])
    for source, pairs in found.items():
        pairs.sort(key=lambda pair: pair.coverage)
        del pairs[: round(source.dropped * len(pairs))]
    planter = Planter([pair for pairs in found.values() for pair in pairs], usage, SEED)
    for source, pairs in found.items():
        for pair in pairs:
            yield planter.clean(pair)
            for _ in range(source.planted):
                yield from (planter.damaged(pair), planter.garbled(pair))


def main(folder: Path) -> None:
    rows = list(planted())
    save(folder / "planted.jsonl", rows)
    save(folder / "planted-again.jsonl", Random(SEED).sample([row for row in rows if "unmatched" in row.spans], KEPT))
    save(folder / "judged.jsonl", judged())
    for split in ("train", "validation", "test"):
        save(folder / f"{split}.jsonl", model_labelled(split))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
