"""How well a fine-tuned model edits. Each function prints its details, and gives its finding."""

from collections.abc import Sequence
from pathlib import Path

from fine_tuned.llama_cpp import serving, write_gguf, write_gguf_adapter
from fine_tuned.planted import KINDS, Row
from fine_tuned.runs import BASE, LARGER, OWN_TEST, SMALL_MODEL, planted_rows, planted_run, shown_by, trained
from tuzet import PostEditor
from tuzet.data.mlqe import load_tokenised
from tuzet.evaluation.compare import Test, compare
from tuzet.evaluation.tables import SIGNIFICANT, Table, score_table
from tuzet.inference.folders import MEMORY, find_model
from tuzet.learning.tokens import keys
from tuzet.llm import Client, messages

TUNED = "memory + model"
SERVED_LINES = 100
ESTONIAN_TRAIN, ESTONIAN_VALIDATION = 2000, 200


def _edited(editor: PostEditor, rows: Sequence[Row], side: str = "mt") -> list[str]:
    return [each.text for each in editor.stream([row[side] for row in rows], [row["src"] for row in rows])]


def _client(run: Path) -> Client:
    return Client(cache=run.with_suffix(".answers.sqlite"))


def _systems(run: Path, rows: Sequence[Row]) -> dict[str, list[str]]:
    """What the memory of a `run` makes of the MT, and then its model: as `edit` runs it, and with each answer taken."""
    client, drafts = _client(run), _edited(PostEditor("en", memory=run / MEMORY), rows)
    edited, asked = _edited(PostEditor("en", model=run, llm=client), rows), shown_by(run, rows)
    replies = client.ask(str(run), [each.brief for each in asked])
    answers = {asked[place].pair.src: reply.text for place, reply in replies}
    unchecked = [answers.get(row["src"]) or draft for row, draft in zip(rows, drafts, strict=True)]
    return {"memory": drafts, TUNED: edited, "every answer, unchecked": unchecked}


def planted(folder: Path) -> str:
    run, rows = planted_run(folder), planted_rows().test
    systems, table = _systems(run, rows), [["Lines made right", *KINDS]]
    words = {each.pair.src: set(keys(messages(each.brief)[-1]["content"])) for each in shown_by(run, rows)}
    right = {
        name: [row for row, text in zip(rows, own, strict=True) if text == row["pe"]] for name, own in systems.items()
    }
    right["the prompt has the words"] = [row for row in rows if words.get(row["src"], set()) >= set(keys(row["pe"]))]
    table += [[name, *(str(sum(row["kind"] == kind for row in own)) for kind in KINDS)] for name, own in right.items()]
    print(Table(f"{len(rows) // len(KINDS)} lines of each kind", table), flush=True)
    again = _edited(PostEditor("en", model=run, llm=_client(run)), rows, "pe")
    changed = sum(text != row["pe"] for row, text in zip(rows, again, strict=True))
    return f"{len(right[TUNED]) / len(rows):.1%} right; {changed / len(rows):.1%} changed, of {len(rows)} lines"


def served(folder: Path) -> str:
    run, base, client = planted_run(folder), find_model(LARGER), Client()
    briefs = [each.brief for each in shown_by(run, planted_rows().test[:SERVED_LINES])]
    adapter, local = write_gguf_adapter(run, base, folder / "adapter.gguf"), dict(_client(run).ask(str(run), briefs))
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
    systems = {"untouched MT": [row["mt"] for row in test], "GRU": _edited(PostEditor("en", model=gru), test)}
    systems |= _systems(run, test)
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
