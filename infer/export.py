"""Export a transformer for CTranslate2 in int8. `--model` and `--translator` take the new folder."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from tuzet.errors import InputError
from tuzet.models.folder import find_model
from tuzet.models.int8 import export
from tuzet.stages.neural import shipped_folder

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("model", metavar="MODEL", help="a folder, a Hub id, or a shipped editor such as kk-full")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    arguments = parser.parse_args()
    try:
        export(shipped_folder(arguments.model) or find_model(arguments.model), arguments.output)
    except (InputError, OSError) as error:
        print(f"export: {error}", file=sys.stderr)
        sys.exit(2)
