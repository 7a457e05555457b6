"""Learn a memory from your post-edits, or add them to one."""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tuzet.cli import options, pairs
from tuzet.errors import InputError

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    pairs.add_table(parser, optional=True)
    pairs.add_files(parser)
    options.add_also(parser, "another system's output, a line for each pair; learns how far `edit --also` trusts it")
    parser.add_argument("-o", "--output", required=True, metavar="MEMORY.json", help="if it exists, it grows")


def run(arguments: Namespace) -> None:
    from tuzet.data.tally import Tally
    from tuzet.io.files import TextFile
    from tuzet.stages.memory import Memory, Pair
    from tuzet.stages.memory.learning import learn, usable_pairs
    from tuzet.stages.memory.store import locked
    from tuzet.stages.memory.trust import learn_trust
    from tuzet.training.house_style import losing_rules

    output = arguments.output
    options.check_distinct(output, arguments.table, arguments.mt, arguments.pe, arguments.source, *arguments.also)
    tally = Tally()
    given = list(pairs.real_pairs(arguments, tally))
    others = [TextFile(path, arguments.encoding) for path in arguments.also]
    for other in others:
        if len(other) != len(given):
            raise InputError(f"there are {len(given)} pairs, but {other.name} has {len(other)} lines")
    rows = list(tally.complete(given, ("pe", "mt")))
    if not rows:
        raise InputError(f"no pairs to learn from ({tally})")
    lang = pairs.language(arguments, rows)

    with locked(output):
        memory = Memory.load(output, lang) if Path(output).exists() else Memory(lang)
        log.info("%s", tally)
        memory, held_out = learn(memory, (Pair(row["mt"], row["pe"], row.get("src", "")) for row in rows))
        memory = memory.with_harmful_rules_off(losing_rules(usable_pairs(memory.pairs), lang))
        if others:
            outputs = list(zip((row["mt"] for row in given), *others, strict=True))
            memory.trust = learn_trust(outputs, [row["pe"] for row in given])
            log.info("the weights of the MT and of each second opinion: %s", ", ".join(map(str, memory.trust)))
        memory.save(output)

    log.info("%s holds %d corrected sentences and %d learned edits", output, len(memory.pairs), len(memory.edits))
    if held_out:
        changes = ", ".join(f"{name} {before:.2f} → {after:.2f}" for name, (before, after) in held_out.items())
        log.info("on pairs held out in cross-validation: %s", changes)
    else:
        log.info("these pairs show no gain on sentences held out from them")
