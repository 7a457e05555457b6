"""The main paper: a BRNN translates, and a GRU and a transformer post-edit. The control translates directly."""

import sys
from pathlib import Path

from common import RUNS, column, fit, key, recipe, save, scored, software, titled, training_table, translations

from tuzet import PostEditor
from tuzet.data.corpora import load_corpus
from tuzet.data.pairs import Record
from tuzet.evaluation.tables import Table
from tuzet.inference.folders import WEIGHTS
from tuzet.stages.editor import Editor

sys.path.append(str(Path(__file__).parents[2] / "infer"))
from planted import plant_errors, share_removed

DIRECTIONS = ("en-kk", "ru-kk", "en-uz")
NEWS_LINES, PLANTED_LINES = 200, 500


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


def shipped() -> Table:
    """The tuned model keeps the shipped gate, so that only the weights differ."""
    original, weights = Editor.load(WEIGHTS / "kk-full"), Editor.load(fit("shipped-editor")).proposer
    weights.manifest = original.manifest
    tuned = Editor(weights)
    clean, nllb = list(load_corpus("ntrex")["kk"])[:PLANTED_LINES], load_corpus("nllb_en_kk")[:]
    rows = [["kk-full", "Planted errors removed", "Clean lines changed", "Folded chrF++ on NLLB en-kk"]]
    for name, model in {"as shipped": original, "tuned": tuned}.items():
        chain = PostEditor("kk", model=model).only("model")
        planted = plant_errors(clean, chain.lang)
        mended, left, edited = (
            [result.text for result in chain.edit(*texts)] for texts in ([planted], [clean], [nllb["mt"], nllb["en"]])
        )
        chrf = scored(nllb["kk"], {name: edited}, ["chrf++"], "kk")["systems"][0]["folded"]["chrf++"]
        changed = sum(map(str.__ne__, clean, left))
        rows.append(
            [name, f"{share_removed(clean, planted, mended):.1f}%", f"{changed} of {len(clean)}", f"{chrf:.2f}"]
        )
    return Table("A shipped editor, alone", rows)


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
    print(training_table(models), shipped(), sep="\n")


if __name__ == "__main__":
    main()
