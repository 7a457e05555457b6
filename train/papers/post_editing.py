"""The main paper: a BRNN translates, and a GRU and a transformer post-edit. The control translates directly."""

from pathlib import Path

from common import RUNS, column, fit, key, recipe, save, scored, software, titled, training_table, translations

from tuzet import PostEditor
from tuzet.data.corpora import load_corpus
from tuzet.data.pairs import Record

DIRECTIONS = ("en-kk", "ru-kk", "en-uz")
NEWS_LINES = 200


def halves() -> tuple[list[Record], list[Record]]:
    """The BRNN's sentences, and those that it translates for the editors."""
    rows = software()["train"]
    return [row for row in rows if key(row["en"]) % 2], [row for row in rows if not key(row["en"]) % 2]


def brnn() -> Path:
    save("software-first-half", halves()[0])
    return fit("brnn")


def pairs(lang: str) -> None:
    first, second = halves()
    translator = brnn()
    for name, rows in (software() | {"train": second}).items():
        made = []
        for direction in (direction for direction in DIRECTIONS if direction.endswith(lang)):
            source_lang = direction[:2]
            known = set(map(key, column(first, source_lang)))
            new = [row for row in rows if row[source_lang] and row[lang] and key(row[source_lang]) not in known]
            mt = translations(translator, direction, name, column(new, source_lang))
            made += [{"src": row[source_lang], "mt": text, "pe": row[lang]} for row, text in zip(new, mt, strict=True)]
        save(f"brnn-{lang}-{name}", made)


def editor(level: str, lang: str) -> Path:
    """The recipe is written for Kazakh."""
    data = f"{RUNS}/data/brnn-{lang}"
    content = recipe(f"{level}-editor")
    content |= {
        "lang": lang,
        "validation": {"pairs": [f"{data}-validation.jsonl"]},
        "test": [f"{data}-test.jsonl"],
    }
    content["phases"][0]["pairs"] = [f"{data}-train.jsonl"]
    return fit(f"{level}-editor-{lang}", content)


def main() -> None:
    models = [brnn(), fit("brnn-longer"), fit("transformer"), fit("control")]
    for lang in ("kk", "uz"):
        pairs(lang)
        models += [editor("light", lang), editor("full", lang)]
    for domain, rows in {"IT": software()["test"], "news": list(load_corpus("ntrex"))[:NEWS_LINES]}.items():
        for direction in DIRECTIONS:
            source_lang, lang = direction.split("-")
            source, name = column(rows, source_lang), "test" if domain == "IT" else domain
            systems = {"raw": translations(brnn(), direction, name, source)}
            for level in ("light", "full"):
                chain = PostEditor(lang, level=level, model=editor(level, lang), source_lang=source_lang)
                systems[level] = [result.text for result in chain.edit(systems["raw"], source)]
            for other in ("control", "brnn-longer") if domain == "IT" else ("control",):
                systems[other] = translations(fit(other), direction, name, source)
            comparison = scored(column(rows, lang), systems, ["bleu", "wer", "ter", "chrf++"], lang)
            print(titled(f"{direction}, {domain}", comparison), flush=True)
    print(training_table(models))


if __name__ == "__main__":
    main()
