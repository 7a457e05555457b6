"""Rebuild a language's lexicon from its corpora: python train/build_lexicon.py kk"""

import argparse
from pathlib import Path

from lexicon.sources import SOURCES, build_lexicon

from tuzet.errors import InputError

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang", choices=list(SOURCES))
    parser.add_argument("-o", "--output", type=Path, help="the file to write; by default the one in the pack")
    arguments = parser.parse_args()
    try:
        print(build_lexicon(arguments.lang, arguments.output))
    except InputError as error:
        parser.exit(2, f"{error}\n")
