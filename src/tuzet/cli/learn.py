"""Learn a memory from your post-edits and translation memories, or add them to one."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from tuzet.cli import llm, options, pairs
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.adaptation.trial import Trial
    from tuzet.data.pairs import Record
    from tuzet.learning.gate.calibration import Calibration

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
    parser.add_argument(
        "--model", metavar="LLM", help="try a language model on the post-edits; learns where it may edit"
    )
    llm.add_llm(parser)


def add_translation_memories(parser: ArgumentParser) -> None:
    """Give `parser` the option `--tm`."""
    formats = "a translation memory: TMX, XLIFF, PO, or a table of src and tgt; may be given several times"
    parser.add_argument("--tm", action="append", default=[], metavar="FILE", help=formats)


@llm.with_client
def run(arguments: Namespace) -> None:
    """Run the command with its parsed `arguments`."""
    from tuzet.adaptation.intake import pairs_of, units_of
    from tuzet.adaptation.learning import learn
    from tuzet.adaptation.trial import try_model
    from tuzet.learning.memory import Memory
    from tuzet.learning.storage.files import locked
    from tuzet.learning.storage.indexed import save_indexed

    output, pair_files = arguments.output, [arguments.table, arguments.mt, arguments.pe, arguments.source]
    options.check_distinct(output, *pair_files, *arguments.also, *arguments.tm)
    if arguments.model and not arguments.llm:
        raise InputError(f"--model is a language model, {llm.NAMING}; `tuzet train` makes an editor")
    if not any(pair_files) and not arguments.tm and not (arguments.model and Path(output).exists()):
        raise InputError("give your post-edits as a table or as --mt and --pe, or a translation memory as --tm")
    if arguments.also and not any(pair_files):
        raise InputError("--also needs post-edits")
    rows, also = _post_edits(arguments) if any(pair_files) else ([], [])
    if not arguments.lang and Path(output).exists():
        arguments.lang = Memory.load(output).lang
    segments = {name: _translation_memory(arguments, name) for name in arguments.tm}
    if not arguments.lang and not (rows or any(segments.values())):
        raise InputError("no entry was approved, so there is nothing to learn")
    lang = pairs.language(arguments, chain(rows, *segments.values()))
    new_pairs = pairs_of(rows, arguments.table or arguments.pe) if rows else []
    units = [unit for name, own in segments.items() for unit in units_of(own, name)]

    with locked(output):
        memory = Memory.load(output, lang) if Path(output).exists() else Memory(lang)
        memory, report = learn(memory, new_pairs, units=units, also=also)
        trial = None
        if arguments.model:
            memory, trial = try_model(memory, report, arguments.model, arguments.llm)
        if arguments.show_prompts:
            return
        save_indexed(memory, output, [name for name in [*pair_files, *arguments.tm] if name and Path(name).is_file()])

    if also:
        log.info("the weights of the MT and of each second opinion: %s", ", ".join(map(str, memory.trust)))
    held = f"{len(memory.pairs)} corrected sentences and {len(memory.units)} translated ones"
    log.info("%s holds %s; %s", output, held, _verdict(report.calibration, has_own_gate=bool(memory.ranker)))
    changed, right = report.calibration.right_text
    if right:
        log.info("of %d of your own translations that were held out, it would reword %d", right, changed)
    if trial:
        _say_how_it_did(trial)
    if memory.units:
        log.info("a translation memory is searched by the source, so give `tuzet edit` the source too")


def _post_edits(arguments: Namespace) -> tuple[list["Record"], list[list[str]]]:
    """The complete rows, and each second opinion's output for them."""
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
    return rows, [[text for row, text in zip(given, other, strict=True) if id(row) in kept] for other in others]


def _translation_memory(arguments: Namespace, name: str) -> list["Record"]:
    from tuzet.data.memories import read_translation_memory

    # With post-edits, --columns names their headings, which a translation memory need not share.
    columns = None if arguments.table else arguments.columns
    languages = {"lang": arguments.lang, "source_lang": arguments.source_lang}
    rows, tally = read_translation_memory(name, columns=columns, encoding=arguments.encoding, **languages)
    log.info("%s: %s", name, tally)
    return rows


def _verdict(calibration: "Calibration", has_own_gate: bool) -> str:
    if not calibration.gate.thresholds:
        return "no edit clearly gained on sentences held out from the pairs, so it will only suggest"
    gate = "a gate fitted to the pairs" if has_own_gate else "the shipped gate"
    if not calibration.mt:
        return f"{gate} will judge its edits, as there are too few post-edits to check its gain"
    mt, pe, edited = (
        texts[:: len(texts) // SCORED + 1] for texts in (calibration.mt, calibration.pe, calibration.edited)
    )
    return f"with {gate}, on {len(mt)} sentences held out in cross-validation: {_changes(mt, edited, pe)}"


def _changes(before: Sequence[str], after: Sequence[str], pe: Sequence[str]) -> str:
    from tuzet.evaluation.metrics import get_metric

    return ", ".join(
        f"{metric.title} {metric.corpus_score(before, [pe]):.2f} → {metric.corpus_score(after, [pe]):.2f}"
        for metric in map(get_metric, ("chrf++", "ter"))
    )


def _say_how_it_did(trial: "Trial") -> None:
    from tuzet.evaluation.metrics import get_metric
    from tuzet.learning.proposers.llm import KINDS
    from tuzet.text.words import fold

    drafts, right, chrf = list(map(fold, trial.drafts)), list(map(fold, trial.right)), get_metric("chrf++")

    def outcome(texts: Sequence[str]) -> str:
        texts = list(map(fold, texts))
        changed = [(old, new, pe) for old, new, pe in zip(drafts, texts, right, strict=True) if old != new]
        gains = [chrf.corpus_score([new], [[pe]]) - chrf.corpus_score([old], [[pe]]) for old, new, pe in changed]
        lines = f"{sum(gain > 0 for gain in gains)} lines better and {sum(gain < 0 for gain in gains)} worse"
        harmed = sum(old == pe for old, _, pe in changed)
        return f"{_changes(drafts, texts, right)}; {lines}, of which {harmed} were right"

    log.info("the language model on %d of your post-edits, after the memory: %s", len(drafts), outcome(trial.answered))
    if not (allowed := [words for kind, words in KINDS.items() if kind in trial.gate.thresholds]):
        log.info("no kind of its answers clearly gained, so it will only suggest")
    else:
        log.info(
            "it may edit where it %s, and otherwise only suggests: %s", " or ".join(allowed), outcome(trial.edited)
        )
