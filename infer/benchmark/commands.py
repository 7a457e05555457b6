"""Every command, on a small input and on a large one."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from formats import write_jsonl
from replay import replaying
from running import Usage, run
from samples import LARGE, SMALL, Row, distinct_rows

from tuzet.evaluation.tables import Table

EDIT = "{mt} --lang kk --source {src}"
# With its very source, a line would only be recalled.
OTHER = "{mt} --lang kk --source {other} -o {out}.txt"
# In this order, since some use what an earlier one has written.
COMMANDS = {
    "`edit`": "edit {mt} --lang kk -o {edited}",
    "`edit --source`": f"edit {EDIT} -o {{edited}}",
    "`edit --source --document`": f"edit {EDIT} --document -o {{out}}.txt",
    "`edit --script latin`": "edit {mt} --lang kk --script latin -o {out}.txt",
    "`edit --report review.html`": f"edit {EDIT} --report {{out}}.html -o {{out}}.txt",
    "`edit --report review.xlsx`": f"edit {EDIT} --report {{out}}.xlsx -o {{out}}.txt",
    "`check --source`": f"check {EDIT}",
    "`check --meaning`": f"check {EDIT} --meaning --worst 300",
    "`check --output-format sarif`": f"check {EDIT} --output-format sarif",
    "`edit --model LLM`": f"edit {EDIT} --model {{editor}} -o {{out}}.txt",
    "`translate --translator LLM`": "translate {src} --lang kk --translator {translator} -o {out}.txt",
    "`analyze`": "analyze {mt} --lang kk",
    "`eval`": "eval --ref {pe} --hyp {mt}",
    "`eval --baseline`": "eval --ref {pe} --hyp {edited} --baseline {mt}",
    "`data pairs`": "data pairs --mt {mt} --pe {pe} --source {src} -o {out}.jsonl",
    "`data pairs --text`": "data pairs --text {mt} --lang kk -o {out}.jsonl",
    "`data audit`": "data audit {pairs} --lang kk",
    "`data stats`": "data stats {pairs}",
    "`data split`": "data split {pairs} -o {out}-split",
    "`learn`": "learn {pairs} --lang kk -o {out}.json",
    "`edit --memory`": f"edit {OTHER} --memory {{out}}.json",
    "`edit --memory --model LLM`": f"edit {OTHER} --memory {{out}}.json --model {{editor}}",
    "`data export`": "data export {pairs} --format chat --memory {out}.json -o {out}.jsonl",
    "`memory show`": "memory show {out}.json",
    "`memory search`": "memory search {out}.json {word}",
    "`memory export`": "memory export {out}.json -o {out}.tmx",
    "`memory forget`": "memory forget {out}.json {word}",
    "`train`, all but its steps": "train --data {pairs} --lang kk --set steps=1 -o {out}-model",
    "`edit --model`, that editor": f"edit {OTHER} --model {{out}}-model",
    "`push --dry-run`, a model": "push {out}-model owner/name --dry-run",
    "`push --dry-run`, a table": "push {pairs} owner/name --dry-run",
}
SACREBLEU = "{pe} -i {mt} {edited} -m bleu chrf ter --chrf-word-order 2 --paired-bs -f text"


def measured(rows: Sequence[Row], folder: Path) -> Iterator[tuple[str, Usage]]:
    names = {name: str(folder / name) for name in ("edited", "out", *Row._fields, "other")}
    columns = dict(zip(Row._fields, zip(*rows, strict=True), strict=True))
    for name, lines in (columns | {"other": [f"Also: {row.src}" for row in rows]}).items():
        Path(names[name]).write_text("\n".join(lines) + "\n", "utf-8")
    write_jsonl(pairs := folder / "pairs.jsonl", rows)
    with (
        replaying({row.src.strip(): row.mt for row in rows}) as translator,
        replaying({f"{head}{row.src}".strip(): row.pe for row in rows for head in ("", "Also: ")}) as editor,
    ):
        names |= {"pairs": str(pairs), "translator": translator, "editor": editor}
        names["word"] = max(filter(str.isalpha, rows[0].pe.split()), key=len)
        for name, command in COMMANDS.items():
            yield name, run(*(word.format(**names) for word in command.split()))
    yield "sacreBLEU's `--paired-bs`", run(*(word.format(**names) for word in SACREBLEU.split()), module="sacrebleu")


def tables() -> Iterator[Table]:
    usages = []
    for count in (SMALL, LARGE):
        with TemporaryDirectory() as folder:
            usages.append(dict(measured(distinct_rows(count), Path(folder))))
    small, large = usages
    rows = [[name, f"{small[name].seconds:.1f}", *usage.cells()] for name, usage in large.items()]
    yield Table("Commands", [["", f"{SMALL} lines: seconds", f"{LARGE:,}: seconds", "CPU seconds", "Peak MB"], *rows])
