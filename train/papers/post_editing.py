"""The main paper: a BRNN translates, and a GRU and a transformer post-edit. The control translates directly."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import yaml
from common import column, fit, key, recipe, save, scored, software, titled, training_table, translations

from tuzet import PostEditor
from tuzet.data.corpora import load_corpus
from tuzet.data.pairs import Record
from tuzet.evaluation.tables import Table
from tuzet.learning.corpus import Corpus
from tuzet.learning.gate.objective import HARM
from tuzet.learning.tokens import keys, prefix
from tuzet.rules.style import Style

sys.path.append(str(Path(__file__).parents[1]))
from recalibrate import recalibrate

DIRECTIONS = ("en-kk", "ru-kk", "en-uz")
METRICS = ["bleu", "wer", "ter", "chrf++"]
NEWS_LINES = 200
OWN_TEST = 100
"""An editor's own closing table needs only a sample of the test lines."""
BANDS = {"under 50%": (0.0, 0.5), "50 to 69%": (0.5, 0.7), "70% and more": (0.7, 1.1)}


def halves() -> tuple[list[Record], list[Record]]:
    """The BRNN's sentences, and those that it translates for the editors."""
    rows = software()["train"]
    return [row for row in rows if key(row["en"]) % 2], [row for row in rows if not key(row["en"]) % 2]


def brnn() -> Path:
    save("software-first-half", halves()[0])
    return fit("brnn")


@cache
def pairs(lang: str) -> None:
    """Write the editors' tables. What the BRNN has seen gets no MT, and is their translation memory."""
    first, second = halves()
    parallel = []
    for name, rows in (software() | {"train": second, "test": software()["test"][:OWN_TEST]}).items():
        made = []
        for direction in (direction for direction in DIRECTIONS if direction.endswith(lang)):
            source_lang = direction[:2]
            known = set(map(key, column(first, source_lang)))
            new = [row for row in rows if row[source_lang] and row[lang] and key(row[source_lang]) not in known]
            mt = translations(brnn(), direction, f"pairs-{name}", column(new, source_lang))
            made += [{"src": row[source_lang], "mt": text, "pe": row[lang]} for row, text in zip(new, mt, strict=True)]
            if name == "train":
                parallel += [
                    {"src": row[source_lang], "tgt": row[lang]} for row in first if row[source_lang] and row[lang]
                ]
        save(f"brnn-{lang}-{name}", made)
    save(f"brnn-{lang}-parallel", parallel)


def editor(level: str, lang: str) -> Path:
    """The recipe is written for Kazakh."""
    pairs(lang)
    content = yaml.safe_load(yaml.safe_dump(recipe(f"{level}-editor")).replace("brnn-kk-", f"brnn-{lang}-"))
    return fit(f"{level}-editor-{lang}", content | {"lang": lang})


def with_default_gate(model: Path) -> Path:
    """The recipes fit their gates with `harm: 1`. This is a copy of an editor, with the gates that a user would get."""
    copy = model.with_name(f"{model.name}-default")
    if not copy.is_dir():
        draft = shutil.copytree(model, model.with_name(f"{copy.name}.part"), dirs_exist_ok=True)
        recalibrate(draft, HARM)
        draft.rename(copy)
    return copy


def outputs(direction: str, name: str, source: list[str]) -> dict[str, list[str]]:
    """What each system makes of the `source` lines of the test set called `name`."""
    source_lang, lang = direction.split("-")
    raw, light, full = translations(brnn(), direction, name, source), editor("light", lang), editor("full", lang)
    chain = partial(PostEditor, lang, source_lang=source_lang)
    chains = {
        "memory alone": chain(neural=False, memory=full / "memory.json"),
        "light": chain(level="light", model=light),
        "full": chain(model=full),
        "full, retrieval off": chain(model=full, style=Style(rules={"memory": False})),
        "memory alone, default gate": chain(neural=False, memory=with_default_gate(full) / "memory.json"),
        "light, default gate": chain(level="light", model=with_default_gate(light)),
        "full, default gate": chain(model=with_default_gate(full)),
    }
    edited = {system: [result.text for result in each.stream(raw, source)] for system, each in chains.items()}
    return {"raw": raw, **edited, "control": translations(fit("control"), direction, name, source)}


def by_band(direction: str, rows: Sequence[Record], systems: dict[str, list[str]]) -> Table:
    """BLEU, by how similar a line's source is to the closest one in training."""
    source_lang, lang = direction.split("-")
    known = [row for row in software()["train"] if row[source_lang] and row[lang]]
    corpus = Corpus(column(known, source_lang), column(known, lang), prefix)
    closest = [max((score for _, score in corpus.nearest(keys(row[source_lang]), 1)), default=0) for row in rows]
    table = [["Closest match", "Lines", *systems]]
    for band, (low, high) in BANDS.items():
        lines = [line for line, similarity in enumerate(closest) if low <= similarity < high]
        chosen = {name: [texts[line] for line in lines] for name, texts in systems.items()}
        comparison = scored([rows[line][lang] for line in lines], chosen, ["bleu"], lang)
        table.append([band, str(len(lines)), *(f"{each['folded']['bleu']:.2f}" for each in comparison["systems"])])
    return Table(f"{direction}, IT: BLEU by fuzzy-match band", table)


def tables(direction: str) -> Iterator[Table]:
    source_lang, lang = direction.split("-")
    rows, news = software()["test"], list(load_corpus("ntrex"))[:NEWS_LINES]
    source, references = column(rows, source_lang), column(rows, lang)
    systems = outputs(direction, "test", source)
    longer = {"brnn-longer": translations(fit("brnn-longer"), direction, "test", source)}
    yield titled(f"{direction}, IT", scored(references, systems | longer, METRICS, lang))
    rivals = {name: systems[name] for name in ("control", "full", "full, retrieval off")}
    yield titled(f"{direction}, IT, against the control", scored(references, rivals, METRICS, lang))
    yield by_band(direction, rows, systems)
    systems = outputs(direction, "news", column(news, source_lang))
    yield titled(f"{direction}, news", scored(column(news, lang), systems, METRICS, lang))


def main() -> None:
    models = [brnn(), fit("brnn-longer"), fit("transformer"), fit("control")]
    models += [editor(level, lang) for lang in ("kk", "uz") for level in ("light", "full")]
    for direction in DIRECTIONS:
        for table in tables(direction):
            print(table, flush=True)
    print(training_table(models))


if __name__ == "__main__":
    main()
