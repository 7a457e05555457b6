"""A blind reading of the changed lines: the reader is not told which of two translations is the MT."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from language_models.sets import Set, read_jsonl, write_jsonl
from tuzet.evaluation.tables import Table
from tuzet.text.words import fold

QUESTION = (
    "Each row has a source and two translations, A and B, and may have the client's approved translations of similar "
    'sources. Answer with its id, `better`: which is more correct ("A", "B" or "same"), and `only_in`: a list of those '
    "that have an error which the other lacks. A matter of taste, or a term that the client uses, is no error."
)
READ = 100


def reading(own: Set, lines: Sequence[str], matches: Mapping[str, object], folder: Path) -> Iterator[Table]:
    """Write a sample to `folder/reading`, with each source's `matches`, and count what `folder/verdicts` has for it."""
    sheet, ours = [], {}
    for row, line in zip(own.rows, lines, strict=True):
        if fold(row.mt) != fold(line):
            # A verdict holds only for these very texts. The hash also decides their order.
            digest = hashlib.sha256("\n".join((row.src, row.mt, line)).encode()).digest()
            name, (new, old) = digest[1:6].hex(), "AB" if digest[0] % 2 else "BA"
            client = {"client": matches[row.src]} if matches.get(row.src) else {}
            sheet.append({"id": name, **client, "source": row.src} | dict(sorted({new: line, old: row.mt}.items())))
            ours[name] = new
    write_jsonl(folder / "reading" / f"{own.name}.jsonl", sorted(sheet, key=lambda row: str(row["id"]))[:READ])
    (folder / "reading" / "question.txt").write_text(QUESTION + "\n", "utf-8")

    given = {row["id"]: row for path in sorted(folder.glob("verdicts/*.jsonl")) for row in read_jsonl(path)}
    if read := [(ours[name], verdict) for name, verdict in given.items() if name in ours]:
        better = Counter("same" if each["better"] == "same" else each["better"] == new for new, each in read)
        errors = sum(new in each["only_in"] for new, each in read)
        header = ["Changed", "Read", "More correct", "The same", "Less correct", "With a new error"]
        counts = [
            len(ours),
            len(read),
            better[True],
            better["same"],
            better[False],
            f"{errors} ({errors / len(read):.1%})",
        ]
        yield Table(f"{own.name}, read blind", [header, list(map(str, counts))])
