"""`check` on many locale files, and long input on two cores against one."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from memories import segments
from running import HEADINGS, Usage, run
from samples import LARGE, Row, distinct_rows

from tuzet.evaluation.tables import Table

FILES, STRINGS, LINES, ROUNDS = 500, 20, 100_000, 2
HUMAN = (
    "microsoft_docs",
    "kaznu_headlines",
    "kaznu_government",
    "kk_science",
    "chromium",
    "android",
    "mozilla",
    "gettext",
)


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """The commands that are started meanwhile have so many cores, for their threads too."""
    if len(allowed := os.sched_getaffinity(0)) < count:
        raise SystemExit(f"this part needs {count} cores")
    os.sched_setaffinity(0, sorted(allowed)[:count])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def check_locales(rows: Sequence[Row], files: int) -> Usage:
    """`tuzet check` of a folder in which `rows` are dealt out to so many i18next files."""
    with TemporaryDirectory() as folder:
        for lang, texts in (("en", [row.src for row in rows]), ("kk", [row.mt for row in rows])):
            (locale := Path(folder, "locales", lang)).mkdir(parents=True)
            for number in range(files):
                strings = {f"key{at}": text for at, text in enumerate(texts[number::files])}
                (locale / f"part{number}.json").write_text(json.dumps(strings, ensure_ascii=False, indent=2), "utf-8")
        return run("check", folder)


def many_files(rows: Sequence[Row], files: int) -> Table:
    cases = {
        f"One file of {STRINGS} strings": (rows[:STRINGS], 1),
        f"{files} files of {STRINGS} strings": (rows[: files * STRINGS], files),
        "The same strings in one file": (rows[: files * STRINGS], 1),
    }
    with on_cores(2):
        cells = [[name, *min(check_locales(*case) for _ in range(ROUNDS)).cells()] for name, case in cases.items()]
    return Table(f"`check` of a folder on two cores, the best of {ROUNDS} runs", [["", *HEADINGS], *cells])


def long_text(rows: Sequence[Row], lines: int) -> list[Row]:
    """`rows`, and then human translations. No line comes twice, since the chain's caches make a repeat cheap."""
    human = (Row(row["src"], row["pe"], row["pe"]) for corpus in HUMAN for row in segments(corpus))
    distinct = {row.mt: row for row in (*rows, *human) if len(f"{row.src} {row.mt}".splitlines()) == 1}
    return list(distinct.values())[:lines]


def many_lines(rows: Sequence[Row]) -> Table:
    cells = [["", "One core: seconds", *(f"Two: {heading}" for heading in HEADINGS), "Speed"]]
    with TemporaryDirectory() as folder:
        mt, source, edited = (Path(folder, name) for name in ("mt.txt", "source.txt", "edited.txt"))
        for path, texts in ((mt, [row.mt for row in rows]), (source, [row.src for row in rows])):
            path.write_text("\n".join(texts) + "\n", "utf-8")
        for command, *options in (["check"], ["edit", "-o", str(edited)]):
            usages: dict[int, list[Usage]] = {1: [], 2: []}
            for count in [*usages] * ROUNDS:
                with on_cores(count):
                    usages[count].append(run(command, mt, "--lang", "kk", "--source", source, *options))
            one, two = map(min, usages.values())
            speed = f"{one.seconds / two.seconds:.2f}×"
            cells.append([f"`{command} --source`", f"{one.seconds:.2f}", *two.cells(), speed])
    return Table(f"{len(rows):,} distinct lines, the best of {ROUNDS} runs", cells)


def tables(files: int = FILES, lines: int = LINES) -> Iterator[Table]:
    rows = distinct_rows(LARGE)
    yield many_files(rows, files)
    yield many_lines(long_text(rows, lines))
