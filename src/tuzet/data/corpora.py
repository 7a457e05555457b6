"""The public corpora, each described once, in the front matter of its card under `data_cards/`."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from urllib.parse import quote

from tuzet.documents import formats
from tuzet.documents.columns import Schema
from tuzet.errors import InputError, first_line, unknown
from tuzet.io.files import TextFile, sha256
from tuzet.io.settings import Settings, parse_yaml, validate

if TYPE_CHECKING:
    from datasets import Dataset

MIRROR_VARIABLE = "TUZET_DATA"
GITHUB = "https://raw.githubusercontent.com"

# A wheel carries the cards inside the package; a checkout has them at its top.
_PACKAGED = Path(__file__).parent / "cards"
CARDS = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "data_cards"


@dataclass
class CorpusFile(Settings):
    """One file of a data card."""

    path: str
    sha256: str | None = None
    repository: str | None = None
    """On GitHub, with `commit`. A file without one has no address and must be supplied."""
    commit: str | None = None
    column: str | None = None
    """For a table that gives one column of the corpus: which of its own."""


@dataclass
class Corpus(Settings):
    """The `tuzet` key of a card."""

    use: Literal["shipped", "training", "development", "test"]
    files: dict[str, CorpusFile]
    layout: Literal["aligned", "table", "headless", "other"] = "aligned"
    """`aligned`: a file for each column, named by its key. `table`, `headless`: one TSV of `columns`."""
    columns: list[str] = field(default_factory=list)
    skip: str | None = None
    """A pattern for lines that are not fit to be training targets."""


def corpus_names() -> list[str]:
    """The corpora that have a card."""
    return sorted(card.stem for card in CARDS.glob("*.md") if card.stem != "README")


@cache
def corpus_card(name: str) -> Corpus:
    """The front matter of the card `name`."""
    if name not in corpus_names():
        raise unknown("corpus", name, corpus_names())
    path = CARDS / f"{name}.md"
    return validate(Corpus, parse_yaml(TextFile(path).read().split("---\n")[1], path)["tuzet"], path)


def corpus_credit(name: str) -> str:
    """The first paragraph of a card, which says whose the corpus is and under what licence."""
    title, paragraph = TextFile(CARDS / f"{name}.md").read().split("---\n")[2].strip().split("\n\n")[:2]
    return f"{title.removeprefix('# ')}: {' '.join(paragraph.split())}"


def corpus_file(name: str, key: str) -> Path:
    """One file of a corpus, checked against its hash: from the mirror if that has it, or else downloaded."""
    file = corpus_card(name).files[key]
    relative = Path("upstream", file.repository, file.path) if file.repository else Path(file.path)
    mirror = os.environ.get(MIRROR_VARIABLE)
    if mirror and (Path(mirror) / relative).is_file():
        path = Path(mirror) / relative
    elif file.repository:
        path = _download(f"{GITHUB}/{file.repository}/{file.commit}/{quote(file.path)}", name, relative)
    else:
        raise InputError(f"{name} has no public address: supply {relative} in the folder named by {MIRROR_VARIABLE}")
    if file.sha256 and sha256(path) != file.sha256:
        raise InputError(f"{path}: not the file that the card of {name} pins (its SHA-256 differs)")
    return path


def _download(url: str, name: str, relative: Path) -> Path:
    from tuzet.io.datasets import DownloadConfig, DownloadManager

    try:
        return Path(DownloadManager(download_config=DownloadConfig(max_retries=1)).download(url))
    except Exception as error:  # Each HTTP client behind datasets has exceptions of its own.
        raise InputError(
            f"cannot download {name} ({first_line(error)}); put {relative} in the folder named by {MIRROR_VARIABLE}"
        ) from error


def load_corpus(name: str, columns: Sequence[str] | None = None) -> "Dataset":
    """A corpus with a column for each language or system. A gap is ``""``.

    Args:
        name: That of its card, without `.md`.
        columns: The only columns to read, of which it need not have all.
    """
    from tuzet.data.arrow import to_dataset

    card = corpus_card(name)
    if card.layout == "other":
        raise InputError(f"{name} is not a table of text; corpus_file() gives its files")
    names = [column for column in card.columns or card.files if columns is None or column in columns]
    if card.layout == "aligned":
        rows = zip_longest(*(_column(name, key) for key in names), fillvalue="")
        return to_dataset((dict(zip(names, row, strict=True)) for row in rows), names)
    (key,) = card.files
    lines = iter(TextFile(corpus_file(name, key)))
    header = next(lines).split("\t") if card.layout == "table" else card.columns
    return to_dataset((dict(zip(header, line.split("\t"), strict=False)) for line in lines), names)


def _column(name: str, key: str) -> Iterator[str]:
    path, file = corpus_file(name, key), corpus_card(name).files[key]
    if not file.column:
        return iter(TextFile(path))
    # A download is cached under a hash, so the format goes by the name in the card.
    rows = formats()[Path(file.path).suffix].rows(path, Schema({key: [file.column]}, [key]), None)
    return (row.cells[key] for row in rows)
