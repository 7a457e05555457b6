"""The figures of docs/measurements/learning.md: what `learn` and `train` gain on public post-edits."""

import sys
import tarfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tuzet import Edit, PostEditor, Result, apply_edits
from tuzet.cli import main
from tuzet.data import load_corpus, load_pairs
from tuzet.data.corpora import corpus_file
from tuzet.data.pairs import COLUMNS
from tuzet.data.writing import write_rows
from tuzet.evaluation.compare import Test, compare
from tuzet.evaluation.tables import Table, score_table

Rows = Sequence[Mapping[str, str]]
METRICS = ("bleu", "chrf++", "ter")
MLQE_PE = ("en-de", "et-en", "ru-en", "en-zh")
MEMORY_RULES = ("learned-edits", "corrected-sentences")
EDITOR = "kk-editor"
UZBEK_TRAIN = 1000


def written(path: Path, rows: Iterable[Mapping[str, str]]) -> Path:
    write_rows(str(path), map(dict, rows), lambda: "no rows")
    return path


def learned(path: Path, lang: str, *inputs: object) -> Path:
    """Run `tuzet learn` on `inputs`, unless its memory is already at `path`."""
    if not path.exists():
        started = time.process_time()
        if main(["learn", *map(str, inputs), "--lang", lang, "-o", str(path)]):
            sys.exit("tuzet learn failed")
        print(f"{path.stem}: learned in {time.process_time() - started:.0f} s of CPU\n", flush=True)
    return path


def trained(path: Path, lang: str, *inputs: object) -> Path:
    """Run `tuzet train` on `inputs`, or go on with its run at `path`."""
    if not (path / "tuzet.json").exists():
        started = time.process_time()
        if main(["train", *map(str, inputs), "--lang", lang, "-o", str(path)]):
            sys.exit("tuzet train failed")
        print(f"{path.name}: trained in {(time.process_time() - started) / 60:.0f} minutes of CPU\n", flush=True)
    return path


def scored(title: str, rows: Rows, editors: Mapping[str, PostEditor], lang: str, baseline: bool = False) -> Table:
    """Each editor against the untouched MT or, with `baseline`, against the first of them."""
    mt, sources, pe = ([row[column] for row in rows] for column in ("mt", "src", "pe"))
    systems = {} if baseline else {"untouched MT": mt}
    rates = [] if baseline else [""]
    for name, editor in editors.items():
        started = time.process_time()
        results = list(editor.stream(mt, sources))
        systems[name] = [result.text for result in results]
        rates.append(f"{len(mt) / (time.process_time() - started):.0f}")
        if not baseline:
            systems[f"{name}, suggestions taken"] = list(map(advised, results))
            rates.append("")
    comparison = compare(Test([pe], lang=lang), systems, METRICS, baseline=True)
    header, *scores = score_table(comparison, folded=True).rows
    lines, harm = (
        ["", *(form.format(**each["lines"]) for each in comparison["systems"][1:])]
        for form in ("{improved} / {worsened}", "{right_lines_spoiled} of {right_lines}")
    )
    table = [[*row, *more] for row, *more in zip(scores, lines, harm, rates, strict=True)]
    header = [*header, "Lines better / worse", "Right lines spoiled", "Lines a second"]
    return Table(f"{title}, folded, {len(rows):,} lines", [header, *table])


def advised(result: Result) -> str:
    """The text once the memory's suggestions are taken too, a whole sentence in preference to its words."""
    taken: list[Edit] = []
    for flag in sorted((flag for flag in result.flags if flag.kind in MEMORY_RULES), key=lambda flag: not flag.whole):
        if flag.span and flag.suggestions and all(flag.span[1] <= e.start or e.end <= flag.span[0] for e in taken):
            taken.append(Edit(*flag.span, result.text[slice(*flag.span)], flag.suggestions[0]))
    return apply_edits(result.text, taken)


def segments(corpus: str, leaving_out: Iterable[str] = ()) -> list[dict[str, str]]:
    """The English and Kazakh of a corpus, without the rows from the pages named in `leaving_out`."""
    pages = set(leaving_out)
    rows = (row for row in load_corpus(corpus) if row.get("origin", "").rpartition(":")[2] not in pages)
    return [{"src": row["en"], "pe": row["kk"]} for row in rows if row["en"] and row["kk"]]


def kazakh(folder: Path, splits: Sequence[str] = ("dev", "test")) -> Iterator[Table]:
    rows = {split: list(load_corpus(f"kk_post_edits_{split}")) for split in ("train", "dev", "test")}
    pairs = written(folder / "kk.jsonl", rows["train"])
    whole = written(folder / "tm.jsonl", segments("microsoft_docs"))
    pages = {row["document"] for split in rows.values() for row in split}
    others = written(folder / "other-pages.jsonl", segments("microsoft_docs", pages))
    inputs: dict[str, list[object]] = {
        "post-edits and translation memory": [pairs, "--tm", whole],
        "post-edits alone": [pairs],
        "translation memory alone": ["--tm", whole],
        "post-edits and other pages": [pairs, "--tm", others],
        "other pages alone": ["--tm", others],
    }
    memories = {name: learned(folder / f"{name}.json", "kk", *given) for name, given in inputs.items()}
    editors = {name: PostEditor("kk", memory=path) for name, path in memories.items()}
    for split in splits:
        yield scored(f"en→kk, {split}", rows[split], editors, "kk")


def kazakh_editor(folder: Path) -> Iterator[Table]:
    """The development lines are the run's `--test`, so that its memory has all the training pairs."""
    rows = {split: list(load_corpus(f"kk_post_edits_{split}")) for split in ("train", "dev", "test")}
    pairs, dev = written(folder / "kk.jsonl", rows["train"]), written(folder / "kk-dev.jsonl", rows["dev"])
    whole = written(folder / "tm.jsonl", segments("microsoft_docs"))
    memory = learned(folder / "post-edits and translation memory.json", "kk", pairs, "--tm", whole)
    model = trained(folder / EDITOR, "kk", "--data", pairs, "--tm", whole, "--test", dev)
    editors = {"learn": PostEditor("kk", memory=memory), "train": PostEditor("kk", model=model)}
    for split in ("dev", "test"):
        yield scored(f"en→kk, {split}", rows[split], editors, "kk")
        yield scored(f"en→kk, {split}, against `learn`", rows[split], editors, "kk", baseline=True)


def fetch(pair: str, folder: Path) -> None:
    """`train` and `dev` as aligned files."""
    for name in (f"{side}.{column}" for side in ("train", "dev") for column in COLUMNS):
        if pair == "en-hi":
            (folder / name).write_bytes(corpus_file("wmt_en_hi", name).read_bytes())
        else:
            part = f"{pair}-{name.split('.')[0]}"
            with tarfile.open(corpus_file("mlqe_pe", part)) as archive:
                (folder / name).write_bytes(archive.extractfile(f"{part}/{name}").read())  # type: ignore[union-attr]


def post_edits(pair: str, folder: Path) -> Iterator[Table]:
    folder, lang = folder / pair, pair[3:]
    folder.mkdir(exist_ok=True)
    fetch(pair, folder)
    editor = PostEditor(lang, memory=learned(folder / f"{pair}.json", lang, folder / "train"))
    yield scored(pair, list(load_pairs(folder / "dev")), {"memory": editor}, lang)


def hindi_editor(folder: Path) -> Iterator[Table]:
    (data := folder / "en-hi").mkdir(exist_ok=True)
    fetch("en-hi", data)
    model = trained(folder / "hi-editor", "hi", "--data", data / "train", "--max-minutes", 4)
    editors = {
        "learn": PostEditor("hi", memory=learned(data / "en-hi.json", "hi", data / "train")),
        "train": PostEditor("hi", model=model),
    }
    yield scored("en-hi", list(load_pairs(data / "dev")), editors, "hi")


def uzbek(folder: Path) -> Iterator[Table]:
    """References that were written without the MT are no post-edits, so there is little to learn and much to break."""
    rows = [
        {"src": row["en"], "mt": row["nllb-1.3b"], "pe": row["uz"]}
        for row in load_corpus("mt_en_uz", ["en", "uz", "nllb-1.3b"])
    ]
    documents = list(load_corpus("ntrex", ["document"])["document"])
    cut = documents.index(documents[UZBEK_TRAIN])
    memory = learned(folder / "uz.json", "uz", written(folder / "uz.jsonl", rows[:cut]))
    editors = {"the chain": PostEditor("uz"), "with the memory": PostEditor("uz", memory=memory)}
    yield scored(f"NLLB's Uzbek, learned from {cut:,} lines", rows[cut:], editors, "uz", baseline=True)


PARTS: dict[str, Callable[[Path], Iterator[Table]]] = {
    "en-kk": kazakh,
    "en-uz": uzbek,
    **{pair: partial(post_edits, pair) for pair in ("en-hi", *MLQE_PE)},
    "en-kk-editor": kazakh_editor,
    "en-hi-editor": hindi_editor,
}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(PARTS), action="append")
    parser.add_argument("--folder", type=Path, help="keep the memories and models here, and reuse those that are there")
    arguments = parser.parse_args()
    with TemporaryDirectory() as temporary:
        folder = arguments.folder or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        for part in arguments.only or PARTS:
            for table in PARTS[part](folder):
                print(table, flush=True)
