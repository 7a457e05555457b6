"""What the recipes of docs/measurements/papers.md share. Each step is done once, and kept in `runs/papers`."""

import json
import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from tuzet.data.corpora import load_corpus
from tuzet.data.pairs import Record
from tuzet.data.split import NAMES, TEST, TRAIN, VALIDATION, source_key, split
from tuzet.evaluation.compare import Scores, Test, compare
from tuzet.evaluation.tables import Table, score_table
from tuzet.io.files import write_whole
from tuzet.io.settings import read_json, read_yaml
from tuzet.text.sentences import split_sentences
from tuzet.training import train
from tuzet.training.folder import HISTORY
from tuzet.translating import translate
from tuzet.translation import load_translator
from tuzet.translation.markup import numbered_alike, with_stand_ins

RUNS, RECIPES = Path("runs/papers"), Path(__file__).parents[1] / "recipes" / "papers"
LANGUAGES = ("en", "ru", "kk", "uz", "ky", "tr", "hi")
Sides = dict[str, list[Record]]

logging.basicConfig(format="%(message)s")
logging.getLogger("tuzet").setLevel(logging.INFO)


def save(name: str, rows: Iterable[Record]) -> str:
    path = RUNS / "data" / f"{name}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    with write_whole(path) as stream:
        stream.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    return str(path)


def key(text: str) -> int:
    return source_key({"src": text})


def leak_free(
    rows: Sequence[Record], languages: Sequence[str], validation: float, test: float, by: str | None = None
) -> Sides:
    """Split by the column `by`, or by the first language. No held-out row has, in any language, a text seen before."""
    labelled = [{"src": row[languages[0]], "document": row[by] if by else ""} for row in rows]
    made = split(labelled, validation=validation, test=test, by="document" if by else "source")
    sides: Sides = {}
    seen: set[int] = set()
    for side in (TRAIN, VALIDATION, TEST):
        keyed = [(rows[n], {key(rows[n][lang]) for lang in languages if rows[n][lang]}) for n in made.rows(side)]
        sides[NAMES[side]] = [row for row, keys in keyed if not keys & seen]
        seen.update(*(keys for _, keys in keyed))
    return sides


@cache
def software() -> Sides:
    """The distinct sentences of Chromium and Android in seven languages, with placeholders as {1}, {2}…"""
    rows = (row for name in ("chromium", "android") for row in load_corpus(name, LANGUAGES))
    distinct = {key(sentence["en"]): sentence for row in rows for sentence in _sentences(row)}
    sides = leak_free(list(distinct.values()), LANGUAGES, validation=600, test=1200)
    sides |= {side: [row for row in sides[side] if all(row.values())] for side in ("validation", "test")}
    for side, kept in sides.items():
        save(f"software-{side}", kept)
    return sides


def _sentences(row: Record) -> Iterator[Record]:
    """A language has a gap where its sentences or placeholders do not match the English ones."""
    parts = {lang: [text[start:end] for start, end in split_sentences(text, ())] for lang, text in row.items()}
    for number, english in enumerate(parts["en"]):
        alike = {
            lang: numbered_alike(english, own[number]) if len(own) == len(parts["en"]) else None
            for lang, own in parts.items()
        }
        yield {lang: pair[1] if pair else "" for lang, pair in alike.items()} | {"en": with_stand_ins(english)[0]}


def recipe(name: str) -> dict[str, Any]:
    return read_yaml(RECIPES / f"{name}.yaml")


def fit(name: str, content: Mapping[str, Any] | None = None) -> Path:
    """Train the recipe of this name, or a variant of one, unless it is trained."""
    output = RUNS / name
    if not (output / "tuzet.json").is_file():
        train(recipe=content or recipe(name), output=output)
    return output


def losses(model: Path) -> list[dict[str, float]]:
    """The validations of a model's last phase."""
    return [entry for entry in read_json(model / HISTORY)["phases"][-1] if "eval_loss" in entry]


def training_table(models: Iterable[Path]) -> Table:
    rows = [["Model", "Minutes", "Best validation loss", "At validation"]]
    for model in models:
        seconds = sum(phase[-1]["seconds"] for phase in read_json(model / HISTORY)["phases"])
        curve = [entry["eval_loss"] for entry in losses(model)]
        best = f"{curve.index(min(curve)) + 1} of {len(curve)}"
        rows.append([model.name, f"{seconds / 60:.1f}", f"{min(curve):.3f}", best])
    return Table("Training", rows)


def translations(model: Path, direction: str, name: str, lines: Sequence[str]) -> list[str]:
    """What `tuzet translate --raw` writes."""
    path = model / "translations" / f"{name}.{direction}.json"
    if not path.is_file():
        results = translate(lines, load_translator(str(model), *direction.split("-")))
        path.parent.mkdir(exist_ok=True)
        with write_whole(path) as stream:
            json.dump({"lines": [result.text for result in results]}, stream, ensure_ascii=False, indent=0)
    return read_json(path)["lines"]


def column(rows: Iterable[Record], name: str) -> list[str]:
    return [row[name] for row in rows]


def scored(references: list[str], systems: Mapping[str, list[str]], metrics: Sequence[str], lang: str) -> Scores:
    return compare(Test([references], lang=lang), systems, metrics)


def titled(title: str, comparison: Scores) -> Table:
    table = score_table(comparison, folded=True)
    return Table(f"{title}. {table.title}", table.rows)
