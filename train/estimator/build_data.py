"""Build the rows that the shipped estimator learns from: people's judgements, and errors planted in clean pairs.

In the first phase only people's judgements have a score. None of them is of Kazakh or Uzbek, and a model that has
learned from them alone takes a literal translation for a good one. So the second phase also scores the clean and the
damaged pairs, and adds free translations that are right.

A second run goes on from the first with more than twice the pairs. Its phase 3 has wrong words alone, several to a row,
and phase 4 is like the second.

python train/estimator/build_data.py first runs/estimator-data
python train/estimator/build_data.py second runs/estimator-words-data
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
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
from tuzet.data.split import source_key
from tuzet.io.files import write_whole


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
MORE = [
    Source("xwmt_uz", "en", "uz", 900, 0.04, 4),
    Source("xwmt_uz", "ru", "uz", 900, 0.08, 4),
    Source("tatoeba_en_uz", "en", "uz", 500, 0.05, 2, min_words=3),
    Source("uz_labour_code", "ru", "uz", 2000, 0.15, 2),
    Source("android", "en", "uz", 1500, 0.25, 1, min_words=7),
    Source("android", "ru", "uz", 1500, 0.25, 1, min_words=7),
    Source("chromium", "en", "uz", 3500, 0.25, 1, min_words=7),
    Source("chromium", "ru", "uz", 2500, 0.25, 1, min_words=7),
    Source("xwmt_kk", "en", "kk", 700, 0.04, 4),
    Source("xwmt_kk", "ru", "kk", 700, 0.08, 4),
    Source("kaznu_headlines", "en", "kk", 7000, 0.5, 1),
    Source("kaznu_government", "en", "kk", 6000, 0.3, 1),
    Source("sdg", "ru", "kk", 400, 0.1, 2),
    Source("tatoeba_en_kk", "en", "kk", 700, 0.05, 2, min_words=3),
    Source("tatoeba_ru_kk", "ru", "kk", 1400, 0.05, 2, min_words=3),
    Source("microsoft_docs", "en", "kk", 600, 0.1, 1, min_words=7),
    Source("microsoft_docs", "ru", "kk", 1200, 0.1, 1, min_words=7),
    Source("mlqe_pe", "ru", "en", 2500, 0.25, 1),
    Source("mlqe_pe", "et", "en", 1500, 0.15, 1),
]
# Phase 4 takes this share of the pairs for each row that phase 3 makes of them, and of the free translations.
REVISED, REVISED_FREE = 0.22, 0.4
# Their worst aligned pairs are free translations, and not faulty ones.
FREE = ("android", "chromium", "microsoft_docs")
# For each phase and language pair of MLQE-PE: the rows taken, and how often each is shown.
JUDGED = {
    1: {"et-en": (slice(7000), 2), "en-de": (slice(7000), 1), "ru-en": (slice(3500), 1)},
    2: {"et-en": (slice(1500), 1), "en-de": (slice(7000), 1), "ru-en": (slice(3500, 4500), 1)},
    3: {"ru-en": (slice(4500, 6000), 1)},
    4: {"et-en": (slice(1500, 5500), 1), "en-de": (slice(3500), 1), "ru-en": (slice(6000, 7000), 1)},
}
POST_EDIT_REPEATS = {1: 2, 2: 1, 4: 1}
# The second phase's scores: a clean pair's, and what an error costs. An unmatched span costs more as it grows.
CLEAN_SCORE, WRONG_WORD = 90, 28
UNMATCHED = {"src": (18, 70), "mt": (6, 50)}
FREER = 0.6
# Standardised scores are the more reliable; this many points for a deviation put them back on the scale of 0 to 100.
POINTS = 28
MAX_WORDS = 36
VALIDATION = 0.006
SEED = 1
TURKIC = ("kk", "uz")

Item = tuple[int, list[RatedPair]]
"""A phase, with the rows made from one pair."""


def mlqe_rows(pair: str, split: str, taken: slice) -> Iterator[RatedPair]:
    rows = load_mlqe(pair, split)[taken]
    centre = fmean(row.mean - POINTS * row.z_mean for row in rows)
    for row in rows:
        score = min(max(centre + POINTS * row.z_mean, 0), 100)
        tags = {"src": row.src_tags, "mt": row.mt_tags}
        edited = {side: [span for span, bad in tagged if bad] for side, tagged in tags.items()}
        yield RatedPair(row.src, row.mt, pair.split("-")[1], score, row.hter, {"edited": edited})


def judged(phase: int) -> Iterator[list[RatedPair]]:
    """MLQE-PE and the Kazakh post-edits. Each item is the rows made from one translation."""
    for pair, (taken, repeats) in JUDGED[phase].items():
        yield from ([row] * repeats for row in mlqe_rows(pair, "train", taken))
    for edit in load_corpus("kk_post_edits_train") if phase in POST_EDIT_REPEATS else ():
        hter, words = compare_with_post_edit(edit["mt"], edit["pe"])
        row = RatedPair(edit["src"], edit["mt"], "kk", hter=hter, spans={"edited": {"mt": words}})
        yield [row] * POST_EDIT_REPEATS[phase]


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


def scored(row: RatedPair) -> RatedPair:
    """A clean or damaged row, with a score that follows from its errors."""
    cost: float = WRONG_WORD * min(len(row.spans["wrong"]["mt"]), 2)
    for side, (least, whole) in UNMATCHED.items():
        if spans := row.spans["unmatched"][side]:
            cost += least + whole * sum(end - start + 1 for start, end in spans) / len(getattr(row, side))
    return replace(row, score=max(CLEAN_SCORE - cost, 0))


def aligned(sources: Sequence[Source]) -> tuple[dict[Source, list[Parallel]], list[Parallel], Planter]:
    """Each source's clean pairs, the free translations among the rest, and what plants errors in them."""
    found = {source: clean_pairs(source) for source in sources}
    usage = align([pair for pairs in found.values() for pair in pairs])
    free = []
    for source, pairs in found.items():
        pairs.sort(key=lambda pair: pair.coverage)
        dropped = round(source.dropped * len(pairs))
        free += pairs[:dropped] if source.corpus in FREE else []
        del pairs[:dropped]
    return found, free, Planter([pair for pairs in found.values() for pair in pairs], usage, SEED)


def with_scores(planter: Planter, pairs: Sequence[tuple[Parallel, int]], phase: int) -> Iterator[Item]:
    """Each pair, clean and so many times damaged."""
    random = Random(SEED)
    for pair, count in pairs:
        pair = planter.freer(pair) if random.random() < FREER else pair
        rows = planter.clean(pair), *(planter.damaged(pair, phase) for _ in range(count))
        yield phase, list(map(scored, rows))


def first_run() -> Iterator[Item]:
    found, free, planter = aligned(CLEAN)
    for source, pairs in found.items():
        for pair in pairs:
            yield 1, [planter.clean(pair), *(planter.damaged(pair, 1) for _ in range(source.planted))]
    turkic = [(pair, source.planted) for source in found if source.lang in TURKIC for pair in found[source]]
    yield from with_scores(planter, [*turkic, *((pair, 1) for pair in free)], 2)


def second_run() -> Iterator[Item]:
    found, free, planter = aligned(MORE)
    for source, pairs in found.items():
        for pair in pairs:
            yield 3, [planter.garbled(pair) for _ in range(source.planted)]
    shares = [(pair, REVISED * source.planted) for source in found if source.lang in TURKIC for pair in found[source]]
    shares += [(pair, REVISED_FREE) for pair in free]
    random = Random(SEED)
    yield from with_scores(planter, [(pair, 1) for pair, share in shares if random.random() < share], 4)


RUNS = {"first": (first_run, (1, 2)), "second": (second_run, (3, 4))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=RUNS)
    parser.add_argument("output", type=Path, help="the folder for the JSONL files")
    arguments = parser.parse_args()
    (planted, phases), output = RUNS[arguments.run], arguments.output
    splits: dict[str, list[RatedPair]] = defaultdict(list)
    people = [(number, rows) for number in phases for rows in judged(number)]
    for phase, rows in (*people, *planted()):
        if Random(rows[0].src).random() >= VALIDATION:
            splits[f"phase-{phase}"] += rows
        elif phase == phases[-1]:
            splits["validation"] += rows
    seen = {source_key({"src": row.src}) for rows in splits.values() for row in rows}
    splits["test"] = [row for row in mlqe_rows("et-en", "dev", slice(None)) if source_key({"src": row.src}) not in seen]
    output.mkdir(parents=True, exist_ok=True)
    for name, rows in splits.items():
        with write_whole(output / f"{name}.jsonl") as stream:
            stream.writelines(json.dumps(row.to_record(), ensure_ascii=False) + "\n" for row in rows)
        print(f"{name}: {len(rows):,} rows")


if __name__ == "__main__":
    main()
