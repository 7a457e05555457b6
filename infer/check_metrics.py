"""For docs/measurements/metrics.md: the metrics against other tools, against people, and against the clock."""

import json
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import jiwer
import pandas as pd

from tuzet.data import load_corpus
from tuzet.data.corpora import corpus_file
from tuzet.evaluation.compare import Test, compare
from tuzet.evaluation.metrics import get_metric, metric_kinds
from tuzet.evaluation.tables import Table, score_table

REAL = [("nllb_en_kk", "mt", "kk"), ("nllb_ru_kk", "mt", "kk"), ("mt_en_uz", "nllb-1.3b", "uz")]
UZBEK = ["nllb-1.3b", "nllb-3.3b", "gemma4-12b", "translategemma-12b", "gemini-3.5-flash"]
SACRE = ["-m", "bleu", "chrf", "ter", "--chrf-word-order", "2"]


def write(path: Path, lines: Sequence[str]) -> Path:
    path.write_text("".join(" ".join(line.splitlines()) + "\n" for line in lines), "utf-8")
    return path


def run(module: str, *arguments: object) -> tuple[str, float]:
    started = time.monotonic()
    done = subprocess.run(
        [sys.executable, "-m", module, *map(str, arguments)], capture_output=True, check=True, text=True
    )
    return done.stdout, time.monotonic() - started


def other_tools(folder: Path) -> Iterator[Table]:
    rows = [["Set", "BLEU", "chrF++", "TER", "WER", "Largest difference from sacrebleu and jiwer"]]
    for corpus, column, lang in REAL:
        data = load_corpus(corpus)
        hyp, ref = write(folder / "hyp", data[column]), write(folder / "ref", data[lang])
        (ours,) = json.loads(run("tuzet", "eval", "--ref", ref, "--hyp", hyp, "--json")[0])["systems"]
        theirs = [score["score"] for score in json.loads(run("sacrebleu", ref, "-i", hyp, *SACRE, "-w", 6)[0])]
        theirs.append(100 * jiwer.wer(list(data[lang]), list(data[column])))
        scores = [ours[name] for name in ("bleu", "chrf++", "ter", "wer")]
        gap = max(abs(a - b) for a, b in zip(scores, theirs, strict=True))
        rows.append([corpus, *(f"{score:.3f}" for score in scores), f"{gap:.4f}"])
    yield Table("Against other tools", rows)


def people(_: Path) -> Iterator[Table]:
    data = pd.read_json(corpus_file("indicmt_eval", "table"), lines=True)
    rows = [["Metric", "Pearson", "Spearman"]]
    human = data["mqm_norm_score"].astype(float)
    for metric in (get_metric(name) for name, kind in metric_kinds().items() if not kind.needs_pack):
        counts = metric.count(list(data["translation"]), [list(data["ref"])])
        scores = pd.Series([metric.score(line) * (-1 if metric.lower_is_better else 1) for line in counts])
        rows.append([metric.title, f"{scores.corr(human):.2f}", f"{scores.rank().corr(human.rank()):.2f}"])
    yield Table(f"Correlation with MQM scores, over {len(data):,} lines; error rates are negated", rows)


def uzbek_systems(_: Path) -> Iterator[Table]:
    rows = [row for row in load_corpus("mt_en_uz") if all(row[name].strip() for name in UZBEK)]
    systems = {name: [row[name] for row in rows] for name in UZBEK}
    test = Test([[row["uz"] for row in rows]], lang="uz")
    yield score_table(compare(test, systems, ["bleu", "chrf++", "ter", "atec", "stem-f"]), folded=True)


def speed(folder: Path) -> Iterator[Table]:
    """Each line is made unique, and differs when folded, so that no score is reused."""
    data = load_corpus("mt_en_uz").to_dict()
    columns = {"ref": data["uz"], "base": data["nllb-1.3b"], "hyp": data["nllb-3.3b"]}
    ref, base, hyp = (
        write(folder / name, [f"«{number}» {lines[number % len(lines)]}" for number in range(10_000)])
        for name, lines in columns.items()
    )
    _, ours = run("tuzet", "eval", "--ref", ref, "--baseline", base, "--hyp", hyp, "--metrics", "bleu", "chrf++", "ter")
    _, theirs = run("sacrebleu", ref, "-i", base, hyp, *SACRE, "--paired-bs", "-f", "text")
    rows = [
        ["sacrebleu", "tuzet eval, two passes", "Ratio for a pass"],
        [f"{theirs:.0f} s", f"{ours:.0f} s", f"{ours / 2 / theirs:.2f}"],
    ]
    yield Table("Two systems of 10,000 lines: BLEU, chrF++ and TER with paired bootstrap", rows)


SECTIONS = {"tools": other_tools, "people": people, "uzbek": uzbek_systems, "speed": speed}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SECTIONS, action="append")
    with TemporaryDirectory() as temporary:
        for section in parser.parse_args().only or SECTIONS:
            print(*SECTIONS[section](Path(temporary)), sep="\n", flush=True)
