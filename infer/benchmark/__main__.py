"""The tables of docs/measurements/speed.md, measured side by side on real NLLB output."""

import os
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

PARTS = (
    "startup",
    "release",
    "commands",
    "formats",
    "api",
    "growth",
    "memories",
    "serving",
    "adaptive",
    "repository",
    "decoders",
    "trainers",
)

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or PARTS
    if not set(parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    sys.path.append(str(Path(__file__).parents[1]))
    print(f"{os.cpu_count()} cores\n")
    for part in parts:
        print(*import_module(part).tables(), sep="\n", flush=True)
