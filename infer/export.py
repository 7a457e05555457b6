"""Export a model for a faster runtime. `--model` and `--translator` use an export where they find one."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from tuzet.errors import InputError
from tuzet.inference.folders import find_model
from tuzet.inference.manifest import Manifest
from tuzet.models import int8
from tuzet.models.export import can_export, export_onnx
from tuzet.models.loading import load_model


def add_onnx(folder: Path) -> None:
    is_editor = Manifest.load(folder).task == "edit"
    model, tokenizer = load_model(folder)
    if not (is_editor and can_export(model, tokenizer, folder)):
        raise InputError(f"{folder}: only a whole GRU or Marian editor can be exported to ONNX")
    export_onnx(model, folder)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("model", metavar="MODEL", help="a folder, a Hub id, or a shipped editor such as kk-full")
    runtime = parser.add_mutually_exclusive_group(required=True)
    runtime.add_argument("-o", "--output", type=Path, metavar="DIR", help="a new folder, for CTranslate2 in int8")
    runtime.add_argument("--onnx", action="store_true", help="add ONNX graphs to an editor's folder that has none")
    arguments = parser.parse_args()
    try:
        if arguments.onnx:
            add_onnx(Path(arguments.model))
        else:
            int8.export(find_model(arguments.model), arguments.output)
    except (InputError, OSError) as error:
        print(f"export: {error}", file=sys.stderr)
        sys.exit(2)
