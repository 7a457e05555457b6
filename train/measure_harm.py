"""What a memory does to right text, and the sheets of a blind reading. See docs/measurements/learning.md.

The Kazakh editor is measured too, if `measure_learning.py --only en-kk-editor` has left it in the same folder.

python train/measure_harm.py right-text FOLDER
python train/measure_harm.py sheet FOLDER      writes NAME.sheet.jsonl, for a reader to answer in NAME.answers.jsonl
python train/measure_harm.py score FOLDER
"""

import json
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from measure_learning import EDITOR, learned, segments, written

from tuzet import Memory, PostEditor, Result
from tuzet.data import load_corpus
from tuzet.data.split import source_key
from tuzet.evaluation.tables import Table
from tuzet.learning.entries import index_of
from tuzet.learning.phrases import Phrases
from tuzet.learning.terms import Terms
from tuzet.learning.tokens import keys
from tuzet.text.words import fold

# The name of each translation memory: its corpus and languages.
MEMORIES = {
    "kk software documentation": ("microsoft_docs", "en", "kk"),
    "kk software": ("mozilla", "en", "kk"),
    "kk government": ("kz_government", "ru", "kk"),
    "uz software": ("mozilla", "en", "uz"),
    "uz law": ("uz_labour_code", "ru", "uz"),
}
HELD_OUT, READ = 1000, 100
Rows = list[dict[str, str]]


def parallel(corpus: str, source_lang: str, lang: str) -> Rows:
    rows = load_corpus(corpus, [source_lang, lang])
    return [{"src": row[source_lang], "pe": row[lang]} for row in rows if row[source_lang] and row[lang]]


def split(name: str, folder: Path) -> tuple[Path, Rows]:
    """A memory of a corpus, and up to a fifth of it that is held out at random, by source."""
    rows = parallel(*MEMORIES[name])
    distinct = list({source_key(row): row for row in rows}.values())
    held_out = Random(7).sample(distinct, min(HELD_OUT, len(distinct) // 5))
    hidden = set(map(source_key, held_out))
    rest = written(folder / f"{name}.jsonl", (row for row in rows if source_key(row) not in hidden))
    return learned(folder / f"{name}.json", MEMORIES[name][2], "--tm", rest), held_out


def memory_of(system: Path) -> Memory:
    return Memory.load(system / "memory.json" if system.is_dir() else system)


def learned_edits(system: Path, rows: Rows, column: str) -> list[Result]:
    """What a memory, or the folder of a trained editor with its memory, does without the rules."""
    lang = memory_of(system).lang
    editor = PostEditor(lang, model=system) if system.is_dir() else PostEditor(lang, memory=system)
    editor = editor.only("memory", "model")
    return list(editor.stream([row[column] for row in rows], [row["src"] for row in rows]))


def is_reworded(result: Result) -> bool:
    return fold(result.text) != fold(result.mt)


def kazakh_memory(folder: Path) -> Path:
    pairs = written(folder / "kk.jsonl", load_corpus("kk_post_edits_train"))
    whole = written(folder / "tm.jsonl", segments("microsoft_docs"))
    return learned(folder / "post-edits and translation memory.json", "kk", pairs, "--tm", whole)


def right_text(folder: Path) -> Iterator[Table]:
    sets = {name: split(name, folder) for name in MEMORIES}
    for system, path in (("with both", kazakh_memory(folder)), ("the trained editor", folder / EDITOR)):
        for part in ("dev", "test") if path.exists() else ():
            sets[f"kk post-edits, {part}, {system}"] = path, list(load_corpus(f"kk_post_edits_{part}"))
    table = [["Memory", "Held-out lines", "Reworded", "With a suggestion"]]
    for name, (memory, rows) in sets.items():
        results = learned_edits(memory, rows, "pe")
        counts = sum(map(is_reworded, results)), sum(bool(result.flags) for result in results)
        table.append([name, f"{len(rows):,}", *(f"{count / len(rows):.1%}" for count in counts)])
    yield Table("Right text given as the MT", table)


def readings(folder: Path) -> dict[str, Sequence[tuple[Path, Rows, str]]]:
    """For each reading: memories, each with the rows that it edits and their column of MT."""
    others = [
        (split(f"{lang} software", folder)[0], parallel("chromium", "en", lang)[::2], "pe") for lang in ("kk", "uz")
    ]
    systems = {"development": kazakh_memory(folder), "editor": folder / EDITOR}
    rows = list(load_corpus("kk_post_edits_dev"))
    return {name: [(path, rows, "mt")] for name, path in systems.items() if path.exists()} | {"publishers": others}


def sheet(folder: Path) -> Iterator[Table]:
    """Each row has a source, the client's terms in it, and the MT and the result as `a` and `b` in random order."""
    table = [["Reading", "Lines", "Changed"]]
    for name, parts in readings(folder).items():
        random, changed = Random(1), []
        for memory, rows, column in parts:
            index = index_of(memory_of(memory))
            terms, phrases = Terms(index), Phrases(index)
            for row, result in zip(rows, learned_edits(memory, rows, column), strict=True):
                if is_reworded(result):
                    own = {word: term.text for word in keys(row["src"]) if (term := terms.of(word))}
                    own |= {phrase: " ".join(each.words) for phrase, each in phrases.within(keys(row["src"])).items()}
                    changed.append((row["src"], own, result))
        table.append([name, f"{sum(len(rows) for _, rows, _ in parts):,}", str(len(changed))])
        shown, key = [], []
        for number, (source, own, result) in enumerate(random.sample(changed, min(READ, len(changed)))):
            side = random.choice("ab")
            a, b = (result.text, result.mt) if side == "a" else (result.mt, result.text)
            shown.append(json.dumps({"id": number, "source": source, "terms": own, "a": a, "b": b}, ensure_ascii=False))
            key.append(side)
        (folder / f"{name}.sheet.jsonl").write_text("\n".join(shown) + "\n", "utf-8")
        (folder / f"{name}.key").write_text("".join(key), "utf-8")
    yield Table("Sheets", table)


def score(folder: Path) -> Iterator[Table]:
    """An answer has the `id`, which side is `better` or `same`, and the sides that have an `error` of their own."""
    table = [["Reading", "Lines", "More correct", "The same", "Less correct", "With a new error"]]
    for path in sorted(folder.glob("*.key")):
        counts: Counter[str] = Counter()
        key = path.read_text("utf-8")
        for answer in map(json.loads, path.with_suffix(".answers.jsonl").read_bytes().splitlines()):
            ours = key[answer["id"]]
            counts["same" if answer["better"] == "same" else "more" if answer["better"] == ours else "less"] += 1
            counts["error"] += ours in answer["error"]
        table.append([path.stem, str(len(key)), *(str(counts[name]) for name in ("more", "same", "less", "error"))])
    yield Table("Read blind", table)


if __name__ == "__main__":
    steps = {"right-text": right_text, "sheet": sheet, "score": score}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=list(steps))
    parser.add_argument("folder", type=Path, help="keeps the memories, and reuses those that are there")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for found in steps[arguments.step](arguments.folder):
        print(found, flush=True)
