"""The default chain against that of the first release, which is taken from the repository's history."""

import io
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from running import CHECKOUT, HEADINGS, Usage, edit
from samples import distinct_kazakh

from tuzet.evaluation.tables import Table

FIRST_RELEASE = "66d74c9"
LINES, ROUNDS = 10_000, 2


def unpack(folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "src", "data_cards"], cwd=CHECKOUT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")


def tables() -> Iterator[Table]:
    lines = distinct_kazakh(LINES)
    with TemporaryDirectory() as folder:
        unpack(Path(folder))
        checkouts = {"The first release": Path(folder), "This checkout": CHECKOUT}
        runs: dict[str, list[Usage]] = {name: [] for name in checkouts}
        # The rounds are interleaved, so that a busy moment of the machine does not fall on one side.
        for _ in range(ROUNDS):
            for name, checkout in checkouts.items():
                runs[name].append(edit("kk", lines, checkout=checkout))
    best = {name: min(usages) for name, usages in runs.items()}
    best["This checkout, `--no-neural`"] = edit("kk", lines, "--no-neural")
    first = best["The first release"]
    rows = [[name, *usage.cells(), f"{first.seconds / usage.seconds:.1f}×"] for name, usage in best.items()]
    yield Table(f"{LINES:,} distinct Kazakh lines, the best of {ROUNDS} runs", [["", *HEADINGS, "Speed"], *rows])
