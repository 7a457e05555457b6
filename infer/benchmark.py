"""The speed table of docs/results.md: whole commands, on one core, on real NLLB output with its source."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tuzet.data import load_corpus
from tuzet.evaluation.tables import Table

# Language: the corpus, and its columns of MT. No line comes twice, so no cache flatters the result.
SETS = {"kk": ("nllb_en_kk", ["mt"]), "uz": ("mt_en_uz", ["nllb-1.3b", "nllb-3.3b"])}
CHAINS = {"rules alone": ["--no-neural"], "light": ["--level", "light"], "full": []}
RUNS = 2


def seconds(*arguments: object) -> float:
    """The best of a few runs."""
    times = []
    for _ in range(RUNS):
        started = time.monotonic()
        subprocess.run([sys.executable, "-m", "tuzet", *map(str, arguments)], capture_output=True, check=True)
        times.append(time.monotonic() - started)
    return min(times)


def edit(folder: Path, lang: str, rows: list[tuple[str, str]], options: list[str]) -> float:
    for name, lines in zip(("source", "mt"), zip(*rows, strict=True), strict=True):
        (folder / name).write_text("\n".join(lines) + "\n", "utf-8")
    return seconds("edit", folder / "mt", "--source", folder / "source", "--lang", lang, *options)


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    table = [["Language", "Chain", "One sentence", "Lines", "All lines", "Lines a second, after start-up"]]
    with TemporaryDirectory() as temporary:
        for lang, (corpus, columns) in SETS.items():
            rows = [(row["en"], row[column]) for column in columns for row in load_corpus(corpus)]
            for chain, options in CHAINS.items():
                one, whole = (edit(Path(temporary), lang, part, options) for part in (rows[:1], rows))
                table.append(
                    [
                        lang,
                        chain,
                        f"{one:.1f} s",
                        f"{len(rows):,}",
                        f"{whole:.1f} s",
                        f"{len(rows) / (whole - one):,.0f}",
                    ]
                )
    print(Table(f"`tuzet --help` takes {seconds('--help'):.2f} s", table))


if __name__ == "__main__":
    main()
