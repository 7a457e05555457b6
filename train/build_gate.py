"""Fit the shipped gate, which judges a memory's candidates where there are too few post-edits to fit its own.

It learns from four publishers in both languages. Each one's own held-out translations are right text. The MT is real
for Microsoft's Kazakh. The others have no post-edits, so theirs is a held-out translation that is given another
publisher's terms, as a general MT system would have them.
"""

import gzip
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import cache
from random import Random

from tuzet import PostEditor
from tuzet.data import load_corpus
from tuzet.learning import Pair, Sentence, Unit
from tuzet.learning.entries import sentence_pairs, sentence_units
from tuzet.learning.fitting import examples_of
from tuzet.learning.gate.calibration import Example, calibrate
from tuzet.learning.gate.gate import SHIPPED, SUGGEST_FROM
from tuzet.learning.gate.kinds import FORM, LEAST_MATCH, MATCH, SYNONYM, WORDS
from tuzet.learning.index import MemoryIndex
from tuzet.learning.lessons.records import Records
from tuzet.learning.limits import Limits
from tuzet.learning.opened import memory_proposers
from tuzet.learning.proposers.terms import UserTerms
from tuzet.learning.terms import Terms
from tuzet.learning.tokens import keys
from tuzet.text.segment import Segment

# Each corpus with its languages, and the corpus whose terms its imitated MT has.
PUBLISHERS: Sequence[tuple[str, str, str, str | None]] = (
    ("chromium", "en", "kk", "microsoft_docs"),
    ("android", "en", "kk", "microsoft_docs"),
    ("chromium", "en", "uz", "android"),
    ("android", "en", "uz", "chromium"),
    ("uz_labour_code", "ru", "uz", None),
)
RIGHT, IMITATED = 700, 1200
RUN = 50
"""Neighbouring sentences that are shown with one small memory."""
FEW_PAIRS = (10, 40, 200)
THRESHOLDS = {FORM: 0.35, SYNONYM: 0.5, WORDS: 0.5, MATCH: LEAST_MATCH}
"""The least that are used. `learn` raises them on the user's own text."""


@cache
def units_of(corpus: str, source_lang: str, lang: str) -> list[Unit]:
    rows = load_corpus(corpus, [source_lang, lang])
    return sentence_units((Unit(row[source_lang], row[lang]) for row in rows if row[source_lang] and row[lang]), lang)


@cache
def limits_of(lang: str) -> Limits:
    return PostEditor(lang, neural=False).limits


def shown(pairs: Sequence[Pair], index: MemoryIndex, right: Sequence[Pair] = ()) -> Iterator[Example]:
    """`pairs`, and the post-edits of `right` as right text, with the memory of `index`."""
    proposers = memory_proposers(Records(index.pairs, index.pack).lessons(), index)
    for rows in ([(pair.mt, pair.src, pair.pe) for pair in pairs], [(pair.pe, pair.src, None) for pair in right]):
        yield from examples_of(rows, index, proposers, limits_of(index.lang))


def held_out(units: Sequence[Unit], count: int, random: Random) -> tuple[list[Pair], list[Unit]]:
    """Some of `units` as pairs that need no edit, and the rest without their sources."""
    drawn = {unit.src: unit for unit in random.sample(units, count)}
    return [Pair(unit.tgt, unit.tgt, unit.src) for unit in drawn.values()], [
        unit for unit in units if unit.src not in drawn
    ]


def real(random: Random) -> Iterator[Example]:
    """Real MT, with memories that a user might have: a whole one, part of one, a few matches, another product's."""
    rows = load_corpus("kk_post_edits_train")
    pairs = sentence_pairs([Pair(row["mt"], row["pe"], row["src"]) for row in rows], "kk")
    right, units = held_out(units_of("microsoft_docs", "en", "kk"), 2 * RIGHT, random)
    whole = MemoryIndex("kk", [], units)
    yield from shown(pairs, whole, [*right, *pairs[::3]])
    yield from shown(pairs[::3], MemoryIndex("kk", [], random.sample(units, len(units) // 10)), pairs[1::6])
    yield from shown(pairs[1::3], MemoryIndex("kk", [], units_of("android", "en", "kk")), pairs[2::6])
    for number, start in enumerate(range(0, len(pairs), RUN)):
        run = pairs[start : start + RUN]
        closest = [match.unit for pair in run for match in whole.matches(keys(pair.src))[:1]]
        yield from shown(run, MemoryIndex("kk", [], closest))
        # A user's first post-edits are of the pages before those that they edit next.
        earlier = [*pairs[start + RUN :], *pairs[:start]][-FEW_PAIRS[number % len(FEW_PAIRS)] :]
        yield from shown(run, MemoryIndex("kk", earlier), run[::3])
        yield from shown(run[::2], whole.with_pairs(earlier))
        yield from shown(
            without_sources(run[1::2]), MemoryIndex("kk", without_sources(earlier) if number % 2 else earlier)
        )


def without_sources(pairs: Sequence[Pair]) -> list[Pair]:
    return [replace(pair, src="") for pair in pairs]


def imitated(corpus: str, source_lang: str, lang: str, other: str | None, random: Random) -> Iterator[Example]:
    """A publisher's right text, and the same kind of text with the terms of the `other`."""
    drawn, units = held_out(units_of(corpus, source_lang, lang), RIGHT + (IMITATED if other else 0), random)
    index, theirs = (
        MemoryIndex(lang, [], units),
        MemoryIndex(lang, [], units_of(other, source_lang, lang) if other else []),
    )
    proposer, pairs = UserTerms(Terms(theirs)), []
    for pair in drawn[RIGHT:]:
        swap = next(
            (each for each in proposer.propose(Sentence(Segment(pair.pe, pair.src), theirs)) if each.proven), None
        )
        pairs += [replace(pair, mt=pair.pe[: swap.start] + swap.after + pair.pe[swap.end :])] if swap else []
    yield from shown(pairs, index, drawn[:RIGHT])
    few = sentence_pairs(pairs[: len(pairs) // 2], lang)
    yield from shown(pairs[len(pairs) // 2 :], MemoryIndex(lang, few), drawn[: RIGHT // 3])


if __name__ == "__main__":
    random = Random(1)
    examples = [*real(random), *(example for publisher in PUBLISHERS for example in imitated(*publisher, random))]
    fitted = calibrate(examples)
    gate = replace(fitted.gate, thresholds=THRESHOLDS, suggest_from=SUGGEST_FROM)
    SHIPPED.write_bytes(gzip.compress(json.dumps(asdict(gate)).encode(), mtime=0))
    print(f"{SHIPPED.name}: {len(examples):,} sentences, {SHIPPED.stat().st_size:,} bytes")
    print(f"on all of them together, the thresholds would be {fitted.gate.thresholds}")
