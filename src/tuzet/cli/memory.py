"""See what a memory has learned, search it, make it forget, or export it."""

import csv
import logging
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from tuzet.cli import options
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.learning.lessons.patterns import Lesson
    from tuzet.learning.memory import Memory, Pair, Unit

log = logging.getLogger(__name__)

SHOWN = 20
"""Of the lessons and of the terms, by `show`."""
_GLOSSARIES = {".tsv": "\t", ".csv": ","}


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's actions."""
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    for action in (show, search, forget, refit, export):
        own = actions.add_parser(action.__name__, help=action.__doc__, description=action.__doc__)
        own.add_argument("memory", metavar="MEMORY", help="as `tuzet learn` wrote it")
        own.set_defaults(act=action)
        if action in (search, forget):
            own.add_argument(
                "text", metavar="TEXT", help="a text in any letter case, or the name of a file that was learned"
            )
        if action is export:
            own.add_argument(
                "-o", "--output", default="-", metavar="FILE", help=".tmx for its sentences, .tsv or .csv for its terms"
            )
            own.add_argument("--source-lang", metavar="CODE", help="for a TMX; detected by default")


def run(arguments: Namespace) -> int | None:
    """Run the command with its parsed `arguments`."""
    if not getattr(arguments, "text", "any").strip():
        raise InputError("TEXT is empty")
    return arguments.act(arguments)


def _load(arguments: Namespace) -> "Memory":
    from tuzet.learning.memory import Memory

    return Memory.load(arguments.memory)


def show(arguments: Namespace) -> None:
    """Print where a memory's text is from, its settings, and its surest lessons and terms."""
    from tuzet.learning.opened import OpenMemory
    from tuzet.learning.terms import Terms

    memory = _load(arguments)
    print(f"{arguments.memory}: {memory.lang}; {_counts(memory)}")
    opened = OpenMemory.load(arguments.memory)
    if opened.recent:
        print(
            f"{len(opened.recent):,} of the corrections are in its journal, and `tuzet memory refit` learns from them"
        )
    imports = Counter((entry.file, entry.added[:10]) for entry in [*memory.pairs, *memory.units])
    _section(
        "Learned from",
        (f"{file or 'no file'}\t{day or 'no date'}\t{count:,} entries" for (file, day), count in imports.items()),
    )
    thresholds = ", ".join(f"{kind} {least:g}" for kind, least in memory.gate.thresholds.items())
    acts = f"it edits from a gain in words of: {thresholds}" if thresholds else "it only suggests"
    _section("Gate", [f"{'its own' if memory.ranker else 'the shipped one'}; {acts}"])
    _section("Rules", (f"{rule}: {str(value).lower()}" for rule, value in memory.rules.items()))
    _section("Never changed", memory.never)
    plain = [lesson for lesson in memory.edits if lesson.is_reliable and not (lesson.left or lesson.right)]
    surest = dict.fromkeys(map(_described, sorted(plain, key=lambda lesson: -lesson.gain)))
    _section("Surest lessons", list(surest)[:SHOWN])
    terms = Terms(opened.index).consistent()[:SHOWN]
    _section(
        "Commonest terms", (f"{word} → {term.text}\t{term.together} of {term.total} sentences" for word, term in terms)
    )


def search(arguments: Namespace) -> int:
    """Print the entries and lessons that have a text. Exits with 1 if there is none."""
    found = _having(_load(arguments), arguments.text)
    _print(map(_described, found))
    return int(not found)


def forget(arguments: Namespace) -> None:
    """Drop the entries and lessons that `search` finds, for good, and learn the rest afresh."""
    from tuzet.adaptation import learning
    from tuzet.learning.opened import OpenMemory
    from tuzet.learning.storage.files import locked
    from tuzet.learning.storage.indexed import save_indexed
    from tuzet.learning.storage.journal import Journal

    options.check_distinct(arguments.memory)
    _load(arguments)
    with locked(arguments.memory):
        before = _load(arguments)
        if not (found := _having(before, arguments.text)):
            # A run that was killed just after it had written the memory may have left the text in the journal.
            Journal(arguments.memory).drop(OpenMemory.load(arguments.memory).memory.journal)
            log.info("nothing in %s has that text", arguments.memory)
            return
        memory = learning.forget(before, arguments.text)
        save_indexed(memory, arguments.memory)
    log.info("forgot %d entries and lessons; %s now holds %s", len(found), arguments.memory, _counts(memory))


def refit(arguments: Namespace) -> None:
    """Learn from the corrections that `tuzet serve` has put into a memory's journal."""
    from tuzet.adaptation import learning
    from tuzet.learning.opened import OpenMemory
    from tuzet.learning.storage.files import locked, signature
    from tuzet.learning.storage.indexed import save_indexed

    options.check_distinct(arguments.memory)
    with locked(arguments.memory):
        opened = OpenMemory.load(arguments.memory)
        had = len(opened.memory.pairs) if opened.recent else 0
        # The user may not know that this is running, and may edit the file meanwhile.
        while True:
            before, memory = signature(arguments.memory), learning.refit(_load(arguments), had)
            if signature(arguments.memory) == before:
                break
        save_indexed(memory, arguments.memory)
    log.info("%s now holds %s", arguments.memory, _counts(memory))


def export(arguments: Namespace) -> None:
    """Write a memory's sentences as TMX, or its terms as a glossary."""
    from tuzet.documents.tmx_writing import write_tmx
    from tuzet.io.files import write_whole
    from tuzet.languages.identification import detect_language
    from tuzet.learning.entries import current_units, index_of
    from tuzet.learning.terms import Terms

    output, suffix, private = arguments.output, Path(arguments.output).suffix.lower(), [arguments.memory]
    if output != "-" and suffix not in (".tmx", *_GLOSSARIES):
        raise InputError(f"{output}: name it .tmx for the sentences, or .tsv or .csv for the terms")
    options.check_distinct(output, arguments.memory)
    memory = _load(arguments)
    if suffix in _GLOSSARIES:
        rows = [(word, term.text) for word, term in Terms(index_of(memory)).consistent()]
        with write_whole(output, as_private_as=private) as stream:
            csv.writer(stream, delimiter=_GLOSSARIES[suffix], lineterminator="\n").writerows(
                [("source", "target"), *rows]
            )
        log.info("%d terms; read them before you use them as a glossary", len(rows))
        return
    entries = [*memory.units, *(pair.as_unit() for pair in memory.pairs if pair.src)]
    units = current_units(sorted(entries, key=lambda unit: unit.added))
    source_lang = arguments.source_lang or detect_language(" ".join(unit.src for unit in units[:200]))
    write_tmx(
        [vars(unit) | {"pe": unit.tgt} for unit in units], output, source_lang, memory.lang, as_private_as=private
    )
    log.info(
        "%d segments; %d corrections have no source, and are left out",
        len(units),
        sum(not pair.src for pair in memory.pairs),
    )


def _having(memory: "Memory", text: str) -> "list[Pair | Unit | Lesson]":
    from tuzet.learning.entries import has_text

    items: list[Pair | Unit | Lesson] = [*memory.pairs, *memory.units, *memory.edits]
    return [item for item in items if has_text(item, text)]


def _counts(memory: "Memory") -> str:
    pairs, units, lessons = len(memory.pairs), len(memory.units), len(memory.edits)
    return f"{pairs:,} corrected sentences, {units:,} translated ones and {lessons:,} lessons"


def _described(item: "Pair | Unit | Lesson") -> str:
    from tuzet.learning.lessons.patterns import Lesson
    from tuzet.learning.memory import Pair

    if isinstance(item, Lesson):
        change = " → ".join(text.strip().replace("‟", '"') or "∅" for text in (item.key, item.result))
        return f"lesson\t{change}\thelped {item.helped}×, harmed {item.harmed}×"
    texts = (
        f"correction\t{item.src}\t{item.mt} → {item.pe}"
        if isinstance(item, Pair)
        else f"segment\t{item.src}\t{item.tgt}"
    )
    return "\t".join([texts, item.file, (item.date or item.added)[:10], item.context]).rstrip("\t")


def _section(title: str, lines: Iterable[str]) -> None:
    if own := [f"  {line}" for line in lines]:
        _print(["", title, *own])


def _print(lines: Iterable[str]) -> None:
    """The user's text may have control characters, which a terminal would obey."""
    for line in lines:
        print("".join(letter if letter.isprintable() or letter == "\t" else repr(letter)[1:-1] for letter in line))
