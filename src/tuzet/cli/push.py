"""Upload a model, a dataset or the Space to the Hugging Face Hub, with its card."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's options."""
    parser.add_argument("path", type=Path, metavar="PATH", help="a model folder, a table, a split folder, or demo/")
    parser.add_argument("repo_id", metavar="REPO_ID", help="owner/name")
    parser.add_argument("--public", action="store_true", help="it is private otherwise")
    parser.add_argument(
        "--with-memory", action="store_true", help="also send the model's memory, which holds your pairs"
    )
    parser.add_argument("--license", metavar="ID", help="such as cc-by-4.0: for a dataset, or a model that has none")
    parser.add_argument("--dry-run", action="store_true", help="print the files and the card, and send nothing")


def run(arguments: Namespace) -> None:
    """Run the command with its parsed `arguments`."""
    from tuzet.hub import push, stage

    if not arguments.dry_run:
        options = {name: getattr(arguments, name) for name in ("public", "with_memory", "license")}
        print(push(arguments.path, arguments.repo_id, **options))
        return
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        stage(arguments.path, arguments.repo_id, folder, arguments.with_memory, arguments.license)
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            print(f"{path.stat().st_size:>13,}  {path.relative_to(folder)}")
        print(f"\n{(folder / 'README.md').read_text('utf-8')}")
