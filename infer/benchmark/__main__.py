"""The tables of docs/speed.md, measured side by side on real NLLB output."""

import os
from argparse import ArgumentParser
from importlib import import_module

PARTS = ("startup", "release", "decoders", "trainers", "commands")

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or PARTS
    if not set(parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    print(f"{os.cpu_count()} cores\n")
    for part in parts:
        print(*import_module(part).tables(), sep="\n", flush=True)
