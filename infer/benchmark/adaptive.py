"""What a person saves when each correction is stored before the next line is edited, as `tuzet serve` does."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from memories import segments, written
from running import run

from tuzet import Pair, PostEditor
from tuzet.data import load_corpus
from tuzet.evaluation.compare import Test, compare
from tuzet.evaluation.editing import distance
from tuzet.evaluation.tables import Table, score_table
from tuzet.learning.opened import MemoryFile

REFIT_EVERY = 100
"""Lines. The server refits by the clock, and so more often at a person's pace."""


def in_order(rows: Sequence[Mapping[str, str]], memory: Path, refit_every: int = 0) -> list[str]:
    """Each line as a copy of the `memory` edits it, which by then has the corrections of the lines before it."""
    file, texts = MemoryFile(shutil.copy(memory, memory.with_stem(f"every-{refit_every}"))), []
    for number, row in enumerate(rows):
        if refit_every and number and not number % refit_every:
            run("memory", "refit", file.path)
        texts.append(PostEditor("kk", memory=file.current()).edit(row["mt"], row["src"]).text)
        file.append([Pair(row["mt"].strip(), row["pe"].strip(), row["src"].strip())])
    return texts


def tables() -> Iterator[Table]:
    rows = list(load_corpus("kk_post_edits_test"))
    with TemporaryDirectory() as name:
        pairs = written(Path(name, "pairs.jsonl"), load_corpus("kk_post_edits_train"))
        units, memory = written(Path(name, "tm.jsonl"), segments("microsoft_docs")), Path(name, "memory.json")
        run("learn", pairs, "--tm", units, "--lang", "kk", "-o", memory)
        fixed = PostEditor("kk", memory=memory)
        systems = {
            "The fixed memory": [fixed.edit(row["mt"], row["src"]).text for row in rows],
            "With each correction, never refitted": in_order(rows, memory),
            f"Also refitted every {REFIT_EVERY} lines": in_order(rows, memory, REFIT_EVERY),
            "The untouched MT": [row["mt"] for row in rows],
        }
    right = [row["pe"] for row in rows]
    comparison = compare(Test([right], lang="kk"), systems, ("bleu", "ter", "wer"), baseline=True)
    header, *scores = score_table(comparison, folded=True).rows
    table = [[*header, "Word edits left", "p, by WER", "Lines better / worse", "Right lines spoiled"]]
    for cells, texts, system in zip(scores, systems.values(), comparison["systems"], strict=True):
        left = sum(distance(text, [pe])[0] for text, pe in zip(texts, right, strict=True))
        against = ["", "", ""]
        if "lines" in system:
            forms = ("{improved} / {worsened}", "{right_lines_spoiled} of {right_lines}")
            against = [f"{system['folded_p_values']['wer']:.3f}", *(form.format(**system["lines"]) for form in forms)]
        table.append([*cells, f"{left:,}", *against])
    yield Table(f"The Kazakh test set, corrected line by line in order: {len(rows)} lines, folded", table)
