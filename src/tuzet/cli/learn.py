"""Learn a memory from your post-edits and translation memories, or add them to one."""

import logging
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from tuzet.cli import options, pairs
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.data.pairs import Record
    from tuzet.learning.calibration import Calibration

log = logging.getLogger(__name__)

SCORED = 300
"""The held-out sentences that the closing message scores; TER is slow."""


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's options."""
    pairs.add_table(parser, optional=True)
    pairs.add_files(parser)
    add_translation_memories(parser)
    options.add_also(parser, "another system's output, a line for each pair; learns how far `edit --also` trusts it")
    parser.add_argument("-o", "--output", required=True, metavar="MEMORY.json", help="if it exists, it grows")


def add_translation_memories(parser: ArgumentParser) -> None:
    """Give `parser` the option `--tm`."""
    formats = "a translation memory: TMX, XLIFF, PO, or a table of src and tgt; may be given several times"
    parser.add_argument("--tm", action="append", default=[], metavar="FILE", help=formats)


def run(arguments: Namespace) -> None:
    """Run the command with its parsed `arguments`."""
    from tuzet.learning import Memory, Pair, Unit
    from tuzet.learning.learning import learn
    from tuzet.learning.store import locked
    from tuzet.learning.trust import learn_trust
    from tuzet.training.house_style import learn_rules

    output, pair_files = arguments.output, [arguments.table, arguments.mt, arguments.pe, arguments.source]
    options.check_distinct(output, *pair_files, *arguments.also, *arguments.tm)
    if not any(pair_files) and not arguments.tm:
        raise InputError("give your post-edits as a table or as --mt and --pe, or a translation memory as --tm")
    if arguments.also and not any(pair_files):
        raise InputError("--also needs post-edits")
    rows, outputs = _post_edits(arguments) if any(pair_files) else ([], [])
    segments = [row for name in arguments.tm for row in _translation_memory(arguments, name)]
    lang = pairs.language(arguments, rows or segments)

    with locked(output):
        memory = Memory.load(output, lang) if Path(output).exists() else Memory(lang)
        new_pairs = (Pair(row["mt"], row["pe"], row.get("src", "")) for row in rows)
        memory, calibration = learn(memory, new_pairs, units=(Unit(row["src"], row["pe"]) for row in segments))
        memory = memory.with_house_style(learn_rules(memory.pairs, lang))
        if outputs:
            memory.trust = learn_trust(outputs, [row["pe"] for row in rows])
            log.info("the weights of the MT and of each second opinion: %s", ", ".join(map(str, memory.trust)))
        memory.save(output)

    held = f"{len(memory.pairs)} corrected sentences and {len(memory.units)} translated ones"
    log.info("%s holds %s; %s", output, held, _verdict(calibration))
    if memory.units:
        log.info("a translation memory is searched by the source, so give `tuzet edit` the source too")


def _post_edits(arguments: Namespace) -> tuple[list["Record"], list[tuple[str, ...]]]:
    """The complete rows and, if there are second opinions, every system's output for each of them."""
    from tuzet.data.tally import Tally
    from tuzet.io.files import TextFile

    tally = Tally()
    given = list(pairs.real_pairs(arguments, tally))
    others = [TextFile(path, arguments.encoding) for path in arguments.also]
    for other in others:
        if len(other) != len(given):
            raise InputError(f"there are {len(given)} pairs, but {other.name} has {len(other)} lines")
    rows = list(tally.complete(given, ("pe", "mt")))
    if not rows:
        raise InputError(f"no pairs to learn from ({tally})")
    log.info("%s", tally)
    kept = set(map(id, rows))
    outputs = [(row["mt"], *texts) for row, *texts in zip(given, *others, strict=True) if id(row) in kept]
    return rows, outputs if others else []


def _translation_memory(arguments: Namespace, name: str) -> list["Record"]:
    """The segments that have a source and a translation, which is their `pe`."""
    from tuzet.data.tally import Tally

    tally, table = Tally(), pairs.table(arguments, ["src", "pe"], name)
    # With post-edits, --columns names their headings, which a translation memory need not share.
    table = replace(table, columns={}) if arguments.table else table
    rows = list(tally.complete(table, ("src", "pe")))
    if not rows:
        raise InputError(f"{name}: no segment has both a source and a translation ({tally})")
    log.info("%s: %s", name, tally)
    return rows


def _verdict(calibration: "Calibration") -> str:
    from tuzet.evaluation.gain import ClearGain

    if calibration.threshold is None:
        return "no edit clearly gained on sentences held out from the pairs, so it will only suggest"
    gate = "a gate fitted to the pairs" if calibration.ranker else "the shipped gate"
    if not calibration.held_out:
        return f"{gate} will judge its edits, as there are too few post-edits to check it"
    step = len(calibration.held_out) // SCORED + 1
    sample, edited = calibration.held_out[::step], calibration.edited[::step]
    scores = ClearGain([pair.mt for pair in sample], [pair.pe for pair in sample]).scores(edited)
    changes = ", ".join(f"{name} {before:.2f} → {after:.2f}" for name, (before, after) in scores.items())
    return f"with {gate}, on {len(sample)} sentences held out in cross-validation: {changes}"
