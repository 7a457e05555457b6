"""Files for `comet-score`, which needs an environment of its own: it pins transformers 4 and numpy 1."""

import logging
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from tuzet.errors import InputError
from tuzet.evaluation.compare import Test
from tuzet.io.files import write_whole

log = logging.getLogger(__name__)


def write_for_comet(folder: Path, test: Test, systems: Mapping[str, Sequence[str]]) -> None:
    """Write into `folder` the files with which COMET scores `systems` on `test`."""
    hypotheses = {folder / f"system{number}.txt": lines for number, lines in enumerate(systems.values(), 1)}
    source, reference = folder / "source.txt", folder / "reference.txt"
    files = {source: test.source or [], reference: test.references[0], **hypotheses}
    for path in filter(Path.exists, files):
        raise InputError(f"{path} exists; give --comet a new folder")
    folder.mkdir(parents=True, exist_ok=True)
    for path, lines in files.items():
        with write_whole(path) as stream:
            stream.writelines(" ".join(line.splitlines()) + "\n" for line in lines)
    log.info("%s", shlex.join(map(str, ["comet-score", "-s", source, "-r", reference, "-t", *hypotheses])))
