"""How well a fine-tuned model edits. Each function prints its details, and gives its finding."""

from collections.abc import Sequence
from pathlib import Path

from fine_tuned.llama_cpp import serving, write_gguf, write_gguf_adapter
from fine_tuned.planted import KINDS, Row
from fine_tuned.runs import BASE, OWN_TEST, SMALL_MODEL, planted_briefs, planted_rows, planted_run, trained
from tuzet import PostEditor
from tuzet.data.mlqe import load_tokenised
from tuzet.evaluation.compare import Test, compare
from tuzet.evaluation.tables import SIGNIFICANT, Table, score_table
from tuzet.inference.folders import MEMORY, find_model
from tuzet.llm import Client

SERVED_LINES = 100
ESTONIAN_TRAIN, ESTONIAN_VALIDATION = 2000, 200


def _edited(editor: PostEditor, rows: Sequence[Row], side: str = "mt") -> list[str]:
    return [each.text for each in editor.stream([row[side] for row in rows], [row["src"] for row in rows])]


def planted(folder: Path) -> str:
    run, rows = planted_run(folder), planted_rows().test
    editor = PostEditor("en", model=run)
    systems = {"memory": _edited(PostEditor("en", memory=run / MEMORY), rows), "memory + model": _edited(editor, rows)}
    table = [["Lines made right", *KINDS]]
    for name, texts in systems.items():
        right = [row["kind"] for row, text in zip(rows, texts, strict=True) if text == row["pe"]]
        table.append([name, *(str(right.count(kind)) for kind in KINDS)])
    print(Table(f"{len(rows) // len(KINDS)} lines of each kind", table))
    changed = sum(text != row["pe"] for row, text in zip(rows, _edited(editor, rows, "pe"), strict=True))
    return f"{len(right) / len(rows):.1%} right; {changed / len(rows):.1%} changed, of {len(rows)} lines"


def served(folder: Path) -> str:
    run, base, client = planted_run(folder), find_model(BASE), Client()
    briefs, adapter = planted_briefs(run, SERVED_LINES), write_gguf_adapter(run, base, folder / "adapter.gguf")
    local = dict(client.ask(str(run), briefs))
    with serving(write_gguf(base, folder / "base.gguf"), "--lora", adapter, "-c", 8192, "-t", 1) as name:
        replies = client.ask(f"{name.partition('#')[0]}#{run}", briefs)
        same = sum(not reply.failure and reply.text == local[place].text for place, reply in replies)
    return f"{same / len(briefs):.1%} of {len(briefs)} lines"


def estonian(folder: Path) -> str:
    rows, test = load_tokenised("et-en", "train"), load_tokenised("et-en", "dev")
    held_out = ESTONIAN_VALIDATION + OWN_TEST
    tables = {"validation": rows[:ESTONIAN_VALIDATION], "test": rows[ESTONIAN_VALIDATION:held_out]}
    tables["data"] = rows[held_out:][:ESTONIAN_TRAIN]
    gru = trained(folder / "et-en-gru", tables, {"arch": "gru", "max_minutes": 3})
    run = trained(folder / "et-en", tables, {"from": BASE, **SMALL_MODEL, "evidence": 0})
    editors = {"memory": PostEditor("en", memory=run / MEMORY)}
    editors |= {"GRU": PostEditor("en", model=gru), "SmolLM2": PostEditor("en", model=run)}
    systems = {"untouched MT": [row["mt"] for row in test]}
    systems |= {name: _edited(editor, test) for name, editor in editors.items()}
    comparison = compare(
        Test([[row["pe"] for row in test]], lang="en"), systems, ("bleu", "chrf++", "ter"), baseline=True
    )
    print(score_table(comparison, folded=True))
    mt, *others = comparison["systems"]
    return "TER: " + "; ".join(
        f"{each['name']} {each['folded']['ter'] - mt['folded']['ter']:+.2f}"
        + "*" * (each["folded_p_values"]["ter"] < SIGNIFICANT)
        for each in others
    )
