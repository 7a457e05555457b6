"""The figures of docs/measurements/fine-tuning.md, with SmolLM2, each beside its target.

The runs are kept in FOLDER, and resume there. `served` and `lines` use the run of `planted`, and `served` needs
llama-server of llama.cpp. Times are those of the CPU, so set OMP_NUM_THREADS=1.
"""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path

from fine_tuned import quality, speed

from tuzet.evaluation.tables import Table

# Each part, with what it measures and its target.
PARTS = {
    "planted": (
        quality.planted,
        "Planted terms and errors of order",
        "≥ 85% of lines right; ≤ 2% of right lines changed",
    ),
    "et-en": (quality.estonian, "MLQE-PE et→en", "never worse than the MT"),
    "served": (quality.served, "In the process, and served by llama.cpp", "the same text on ≥ 95% of lines"),
    "lines": (speed.lines, "Lines a second, against plain `generate`", "≥ 2×"),
    "tokens": (speed.tokens, "Training tokens a second, against `SFTTrainer`", "≥ 1×"),
}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--only", choices=PARTS, action="append", help="measure this, and show others as last measured")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    rows = [["Measure", "Target", "Found"]]
    for name, (measure, title, target) in PARTS.items():
        found = arguments.folder / f"{name}.txt"
        if name in (arguments.only or PARTS):
            found.write_text(measure(arguments.folder), "utf-8")
        rows.append([title, target, found.read_text("utf-8") if found.is_file() else "not measured"])
    print(Table("Targets", rows))
