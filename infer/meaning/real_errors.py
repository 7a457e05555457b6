"""The risk, the bands and the flags on the model-labelled lines of `data_cards/error_labels.md`."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

import numpy as np
from checking import checked, held_out_lines, needs

from tuzet import Memory, PostEditor, Result, Unit
from tuzet.cli import main
from tuzet.data import load_corpus, load_error_labels
from tuzet.estimation.ranking import MEANING_FLAGS
from tuzet.evaluation.correlation import auc
from tuzet.evaluation.tables import Table
from tuzet.text.bands import BANDS, band
from tuzet.text.edits import overlaps_any
from tuzet.text.results import SERIOUS
from tuzet.text.words import WORD

Rows = Sequence[Mapping[str, str]]
BINS = 5
FEWEST = 5
"""A system has an AUC if so many of its lines are serious, and so many are not."""
SHEET, READ = Path("runs/suggestions.jsonl"), 100
NEWS = {
    "kk": [("nllb_en_kk", "mt"), ("wmt19_en_kk", "online-g")],
    "uz": [("mt_en_uz", system) for system in ("nllb-1.3b", "gemma4-12b")],
}


def results_of(rows: Rows, estimator: str | None, meaning: bool = True) -> list[Result]:
    results = []
    for lang, group in groupby(rows, lambda row: row["lang"]):
        texts, sources = zip(*((row["mt"], row["src"]) for row in group), strict=True)
        results += checked(lang, texts, sources, estimator, meaning)
    return results


def labelled(estimator: str | None, split: str = "test") -> Iterator[Table]:
    rows = sorted(load_error_labels(split), key=lambda row: row["lang"])
    results, plain = results_of(rows, estimator), results_of(rows, None, meaning=False)
    serious = np.array([row["verdict"] == SERIOUS for row in rows])
    risks = np.array([result.risk or 0.0 for result in results])
    yield _bands(results, serious)
    yield _calibration(risks, serious)
    lengths = [needs(row["lang"], [result], [row["src"]])[0] for row, result in zip(rows, plain, strict=True)]
    yield _by_system(rows, risks, np.array(lengths), serious)
    table = [["", "Serious lines flagged", "Other lines flagged", "Wrong words: precision", "Recall", "F1"]]
    for name, own in (("With --meaning", results), ("Without", plain)):
        flagged = np.array([any(f.kind in MEANING_FLAGS or f.severity == "error" for f in each.flags) for each in own])
        shares = flagged[serious].mean(), flagged[~serious].mean()
        table.append([name, *(f"{share:.1%}" for share in shares), *(f"{value:.2f}" for value in _words(rows, own))])
    yield Table("Flags of meaning, and errors of the other checks", table)


def _bands(results: Sequence[Result], serious: np.ndarray) -> Table:
    names = np.array([band(100 if result.score is None else result.score) for result in results])
    table = [[name, f"{(names == name).mean():.1%}", f"{serious[names == name].mean():.1%}"] for name in BANDS]
    return Table(f"{len(results):,} lines, {serious.mean():.1%} serious", [["Band", "Lines", "Serious"], *table])


def _calibration(risks: np.ndarray, serious: np.ndarray) -> Table:
    bins = [(risks[own].mean(), serious[own].mean()) for own in np.array_split(np.argsort(risks), BINS)]
    title = f"Fifths by risk, which is off by {fmean(abs(risk - share) for risk, share in bins):.3f} on average"
    return Table(title, [["Risk", "Serious"], *([f"{risk:.2f}", f"{share:.2f}"] for risk, share in bins)])


def _by_system(rows: Rows, risks: np.ndarray, lengths: np.ndarray, serious: np.ndarray) -> Table:
    systems = np.array([f"{row['system']}, {row['lang']}" for row in rows])
    trained = set(load_error_labels("train")["system"])
    is_new = np.array([row["system"] not in trained for row in rows])
    groups = {"All": is_new | ~is_new, "Systems that it learned from": ~is_new, "Other systems": is_new}
    groups |= {"Russian sources": np.array([row["source_lang"] == "ru" for row in rows])}
    groups |= {name: systems == name for name in sorted(set(systems))}
    table = [["Output", "Lines", "Serious", "AUC", "Without --meaning"]]
    for name, own in groups.items():
        is_scored = FEWEST <= serious[own].sum() <= own.sum() - FEWEST
        scores = [f"{auc(values[own], serious[own]):.3f}" if is_scored else "" for values in (risks, lengths)]
        table.append([name, f"{own.sum():,}", f"{serious[own].mean():.0%}", *scores])
    return Table("AUC for a serious error", table)


def _words(rows: Rows, results: Sequence[Result]) -> tuple[float, float, float]:
    """The precision, the recall and the F1 of the flagged words, against those of the serious errors."""
    tags = []
    for row, result in zip(rows, results, strict=True):
        wrong = json.loads(row["spans"]).get("wrong", {}).get("mt", [])
        shown = [f.span for f in result.flags if f.span and (f.kind in MEANING_FLAGS or f.severity == "error")]
        tags += [
            (overlaps_any(word.span(), shown), overlaps_any(word.span(), wrong)) for word in WORD.finditer(row["mt"])
        ]
    ours, theirs = np.array(tags).T
    both = (ours & theirs).sum()
    return both / max(ours.sum(), 1), both / theirs.sum(), 2 * both / (ours.sum() + theirs.sum())


def suggestions(estimator: str | None) -> Iterator[Table]:
    """Write a sample of first suggestions to `SHEET`, for a reader."""
    sets = {"News": list(_news(estimator)), "Software documentation, with a glossary": list(_documentation(estimator))}
    table, offered = [["Text", "Lines", "Flags of meaning", "With a suggestion"]], []
    for name, rows in sets.items():
        flags = [(source, each.text, f) for source, each in rows for f in each.flags if f.kind in MEANING_FLAGS]
        own = [
            {"source": source, "mt": text, "word": text[slice(*flag.span)], "suggestion": flag.suggestions[0]}
            for source, text, flag in flags
            if flag.span and flag.suggestions
        ]
        table.append([name, *(f"{len(each):,}" for each in (rows, flags, own))])
        offered += own
    SHEET.parent.mkdir(exist_ok=True)
    sample = Random(1).sample(offered, min(READ, len(offered)))
    SHEET.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in sample), "utf-8")
    yield Table(f"Suggestions, with a sample in {SHEET}", table)


def _news(estimator: str | None) -> Iterator[tuple[str, Result]]:
    for lang, systems in NEWS.items():
        for name, column in systems:
            corpus = load_corpus(name).to_dict()
            own = [line for line in held_out_lines(corpus["en"]) if corpus[column][line].strip()]
            texts, sources = ([corpus[key][line] for line in own] for key in (column, "en"))
            yield from zip(sources, checked(lang, texts, sources, estimator), strict=True)


def _documentation(estimator: str | None) -> Iterator[tuple[str, Result]]:
    """Microsoft's MT, with the terms that `tuzet memory export` finds in that publisher's translation memory."""
    units = [Unit(row["en"], row["kk"]) for row in load_corpus("microsoft_docs") if row["en"] and row["kk"]]
    rows = [row for split in ("dev", "test") for row in load_corpus(f"kk_post_edits_{split}")]
    texts, sources = ([row[column] for row in rows] for column in ("mt", "src"))
    with TemporaryDirectory() as folder:
        Memory("kk", units=units).save(memory := Path(folder, "memory.json"))
        main(["memory", "export", str(memory), "-o", glossary := f"{folder}/terms.tsv"])
        editor = PostEditor("kk", neural=False, meaning=True, estimator=estimator, glossary=glossary)
        yield from zip(sources, editor.review(texts, sources), strict=True)
