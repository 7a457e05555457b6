"""Build, split, audit, describe and export a corpus of pairs."""

import logging
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from tuzet.cli import options, pairs
from tuzet.errors import InputError

log = logging.getLogger(__name__)

SHOWN_ROWS = 5


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's options."""
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    parsers = {}
    acts = {"pairs": pairs.build, "split": _split, "audit": _audit, "stats": _stats, "export": _export}
    for name, action in acts.items():
        parsers[name] = command = actions.add_parser(name, help=action.__doc__, description=action.__doc__)
        command.set_defaults(act=action)
        pairs.add_table(command, optional=name == "pairs")
    pairs.add_building(parsers["pairs"])

    split = parsers["split"]
    split.add_argument("-o", "--output", required=True, metavar="DIR", help="for train, validation and test.jsonl")
    split.add_argument("--by", choices=["document", "date", "source"], help="the first of these that the table has")
    for side in ("validation", "test"):
        split.add_argument(f"--{side}", type=pairs.size, metavar="N", help="rows, or a share (a tenth, up to 1,000)")
    split.add_argument("--seed", type=int, default=1, help="for the random choices (1)")

    audit = parsers["audit"]
    audit.add_argument(
        "--against", nargs="+", default=[], metavar="TABLE", help="other splits that it must not overlap"
    )
    audit.add_argument("-o", "--output", metavar="FILE", help="write the rows that have no fault")

    export = parsers["export"]
    export.add_argument("--format", required=True, choices=["chat", "preference"], help="for SFT, or for DPO")
    export.add_argument("--memory", metavar="FILE", help="gives the drafts and the matches, but no row its own")
    export.add_argument("-o", "--output", required=True, metavar="FILE", help=".jsonl")


def run(arguments: Namespace) -> None:
    """Run the command with its parsed `arguments`."""
    arguments.act(arguments)


def _split(arguments: Namespace) -> None:
    """Split into train, validation and test, with no source on two sides."""
    from tuzet.data.split import NAMES, REPEATED, split
    from tuzet.data.tally import Tally
    from tuzet.data.writing import row_writer

    table, folder = pairs.table(arguments, ["pe"]), Path(arguments.output)
    paths = [folder / f"{name}.jsonl" for name in NAMES[:REPEATED]]
    if taken := next(filter(Path.exists, paths), None):
        raise InputError(f"{taken} exists; choose another folder")
    tally = Tally()
    made = split(tally.approved(table), arguments.seed, arguments.validation, arguments.test, arguments.by)
    if tally.dropped:
        log.info("%s: %s", arguments.table, tally)
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as files:
        writers = {side: files.enter_context(row_writer(path)) for side, path in enumerate(paths) if side in made.sides}
        for row, side in zip(Tally().approved(table), made.sides, strict=True):
            if side in writers:
                writers[side](row)
    sizes = ", ".join(f"{(made.sides == side).sum():,} {name}" for side, name in enumerate(NAMES[:REPEATED]))
    dropped = (made.sides == REPEATED).sum()
    log.info(
        "split by %s: %s; dropped %s held-out rows whose source is on another side", made.by, sizes, f"{dropped:,}"
    )


def _audit(arguments: Namespace) -> None:
    """Report duplicates, overlap, odd lengths, wrong language and misalignment."""
    from tuzet.data.audit import audit
    from tuzet.data.split import source_key
    from tuzet.data.writing import row_writer
    from tuzet.evaluation.tables import Table

    options.check_distinct(arguments.output, arguments.table, *arguments.against)
    others = {source_key(row) for name in arguments.against for row in pairs.table(arguments, ["pe"], name)}
    table = pairs.table(arguments, ["pe"])
    counts: Counter[str] = Counter()
    places: dict[str, list[str]] = {}
    with ExitStack() as files:
        write = arguments.output and files.enter_context(row_writer(arguments.output))
        for number, (row, fault) in enumerate(audit(table, pairs.language(arguments, table), others), 1):
            counts[fault or "none"] += 1
            if fault and counts[fault] <= SHOWN_ROWS:
                places.setdefault(fault, []).append(str(number))
            if write and not fault:
                write(row)
    faults = ("none", "empty", "duplicate", "overlap", "misaligned", "length ratio", "wrong language")
    rows = [
        [fault, f"{counts[fault]:,}", ", ".join(places.get(fault, []))] for fault in dict.fromkeys([*faults, *counts])
    ]
    print(Table(f"{counts.total():,} rows", [["Fault", "Rows", "The first are rows"], *rows]))


def _stats(arguments: Namespace) -> None:
    """Print counts, length histograms and the distribution of TER."""
    from tuzet.data.stats import stats

    print(*stats(replace(pairs.table(arguments, ["pe"]), unapproved=True)), sep="\n")


def _export(arguments: Namespace) -> None:
    """Write post-edits as the prompts and answers of a language model, as trl's trainers take them."""
    from tuzet.adaptation.intake import pairs_of
    from tuzet.data.tally import Tally
    from tuzet.learning import Memory
    from tuzet.training.export import export

    options.check_distinct(arguments.output, arguments.table, arguments.memory)
    tally = Tally()
    if not (rows := list(tally.complete(pairs.table(arguments, ["mt", "pe"]), ("pe", "mt")))):
        raise InputError(f"{arguments.table} has no pairs ({tally})")
    log.info("%s: %s", arguments.table, tally)
    if arguments.memory:
        memory = Memory.load(arguments.memory, arguments.lang and pairs.language(arguments, rows))
    else:
        memory = Memory(pairs.language(arguments, rows))
    inputs = [name for name in (arguments.table, arguments.memory) if name and Path(name).is_file()]
    export(pairs_of(rows, arguments.table), memory, arguments.format, arguments.output, inputs)
