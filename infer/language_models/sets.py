"""The sets that a language model is measured on, and running the real command on them."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tuzet.cli import main
from tuzet.data import load_corpus

NEWS_LINES, RIGHT_LINES = 200, 150


class Row(NamedTuple):
    src: str
    mt: str
    pe: str


class Set(NamedTuple):
    """Some `rows` in `lang`. The Kazakh post-edits are edited `with_memory`."""

    name: str
    lang: str
    rows: Sequence[Row]
    with_memory: bool = False
    held_out: bool = False
    """Whether the rows are of the translation memory, which is then learned without them."""


def corpus_rows(corpus: str, *columns: str) -> list[Row]:
    """The rows of a corpus that have a source, an MT and a reference in these `columns`."""
    rows = (Row(*(row[name].strip() for name in columns)) for row in load_corpus(corpus, columns))
    return [row for row in rows if all(row)]


def post_edits(split: str) -> list[Row]:
    return corpus_rows(f"kk_post_edits_{split}", *Row._fields)


def _evenly(rows: Sequence[Row], count: int) -> list[Row]:
    distinct = list({row.src: row for row in rows}.values())
    return [distinct[place * len(distinct) // count] for place in range(count)]


def _own_translations(sample: int) -> list[Row]:
    """One of two samples of the translation memory. The rule for changes of taste was chosen on the first."""
    return _evenly([Row(src, pe, pe) for src, pe in translation_memory()], 2 * RIGHT_LINES)[sample::2]


_SETS: dict[str, tuple[Any, ...]] = {
    "kk-dev": ("kk", lambda: post_edits("dev")[::2], True),
    "kk-test": ("kk", lambda: post_edits("test"), True),
    "kk-own": ("kk", lambda: _own_translations(0), True, True),
    "kk-own-test": ("kk", lambda: _own_translations(1), True, True),
    "nllb-kk": ("kk", lambda: _evenly(corpus_rows("nllb_en_kk", "en", "mt", "kk"), NEWS_LINES), False),
    "nllb-uz": ("uz", lambda: _evenly(corpus_rows("mt_en_uz", "en", "nllb-1.3b", "uz"), NEWS_LINES), False),
    "gemma-uz": ("uz", lambda: _evenly(corpus_rows("mt_en_uz", "en", "gemma4-12b", "uz"), NEWS_LINES), False),
}
NAMES = list(_SETS)


def load_set(name: str) -> Set:
    lang, rows, *options = _SETS[name]
    return Set(name, lang, rows(), *options)


@cache
def translation_memory() -> list[tuple[str, str]]:
    return [(row.src, row.pe) for row in corpus_rows("microsoft_docs", "en", "kk", "kk")]


def write_jsonl(path: Path, rows: Iterable[Mapping[str, Any]]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")
    return path


def read_jsonl(path: Path) -> list[dict[str, Any]]:
    """Nothing if there is no such file."""
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line.strip()] if path.exists() else []


def tuzet(*arguments: object) -> None:
    if main(list(map(str, arguments))):
        sys.exit(f"tuzet {arguments[0]} failed")


def kazakh_memory(own: Set, folder: Path) -> Path:
    """Of the training post-edits and the same publisher's translation memory. It is learned once."""
    if not (path := folder / f"{own.name if own.held_out else 'memory'}.json").exists():
        hidden = {row.src for row in own.rows if own.held_out}
        kept = ({"src": src, "pe": pe} for src, pe in translation_memory() if src not in hidden)
        pairs = write_jsonl(folder / "pairs.jsonl", (row._asdict() for row in post_edits("train")))
        units = write_jsonl(folder / "tm.jsonl", kept)
        tuzet("learn", pairs, "--tm", units, "--lang", "kk", "-o", path)
    return path


def edit_command(own: Set, folder: Path) -> list[object]:
    """The arguments that edit a set into `folder/edited`, with its files written there. No reference is among them."""
    folder.mkdir(parents=True, exist_ok=True)
    for column in ("src", "mt"):
        (folder / column).write_text("".join(f"{getattr(row, column)}\n" for row in own.rows), "utf-8")
    memory = ["--memory", kazakh_memory(own, folder)] if own.with_memory else []
    return ["edit", folder / "mt", "--source", folder / "src", "--lang", own.lang, "-o", folder / "edited", *memory]


def edited(own: Set, folder: Path, *options: object) -> list[str]:
    """The lines of a set after `tuzet edit` with these `options`."""
    tuzet(*edit_command(own, folder), *options)
    return (folder / "edited").read_text("utf-8").split("\n")[:-1]
