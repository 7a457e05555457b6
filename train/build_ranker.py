"""Fit the shipped ranker, which judges a memory's edits where there are too few post-edits to fit its own.

It learns from the training split of the Kazakh post-edits, each sentence shown with several memories that a user might
have: a whole translation memory, part of one, a handful of segments, another product's, and a few post-edits.
"""

import gzip
import json
from collections.abc import Iterator, Sequence
from random import Random

from tuzet.data import load_corpus
from tuzet.languages.pack import load_pack
from tuzet.learning import Pair, Unit
from tuzet.learning.calibration import Example, fit
from tuzet.learning.corpus import Corpus
from tuzet.learning.scoring import SHIPPED
from tuzet.learning.tokens import keys
from tuzet.learning.trials import Trials
from tuzet.learning.wording import Wording, index_units, sentence_pairs

LANG = "kk"
PACK = load_pack(LANG)
RUN = 50
"""Neighbouring sentences that are shown with one small memory."""
FEW_PAIRS = (10, 40, 200)


def units_of(corpus: str) -> list[Unit]:
    return [Unit(row["en"], row[LANG]) for row in load_corpus(corpus, ["en", LANG]) if row["en"] and row[LANG]]


def shown(pairs: Sequence[Pair], known: Sequence[Pair], translation_memory: Corpus | None) -> list[Example]:
    """`pairs` with a memory of the `known` post-edits and a translation memory."""
    wording = Wording(LANG, Trials(known, PACK).learned(), known, translation_memory)
    return [Example(pair, wording) for pair in pairs]


def examples(random: Random) -> Iterator[Example]:
    pairs = sentence_pairs([Pair(row["mt"], row["pe"], row["src"]) for row in load_corpus("kk_post_edits_train")], PACK)
    units = units_of("microsoft_docs")
    whole, part = index_units(units, PACK), index_units(random.sample(units, len(units) // 10), PACK)
    assert whole is not None
    yield from shown(pairs, [], whole)
    yield from shown(pairs[::3], [], part)
    yield from shown(pairs[1::3], [], index_units(units_of("android"), PACK))
    for number, start in enumerate(range(0, len(pairs), RUN)):
        run = pairs[start : start + RUN]
        for few in (run[::2], run[1::2]):
            closest = [Unit(*match[:2]) for pair in few for match in whole.matches(keys(pair.src), 1)]
            yield from shown(few, [], index_units(closest, PACK))
        # A user's first post-edits are of the pages before those that they edit next.
        earlier = [*pairs[start + RUN :], *pairs[:start]][-FEW_PAIRS[number % len(FEW_PAIRS)] :]
        yield from shown(run, earlier, None)
        yield from shown(run[::2], earlier, whole)
        yield from shown(without_sources(run[1::2]), without_sources(earlier) if number % 2 else earlier, None)


def without_sources(pairs: Sequence[Pair]) -> list[Pair]:
    return [Pair(pair.mt, pair.pe) for pair in pairs]


if __name__ == "__main__":
    ranker = fit(list(examples(Random(1))))
    SHIPPED.write_bytes(gzip.compress(json.dumps(vars(ranker)).encode(), mtime=0))
    print(f"{SHIPPED.name}: {len(ranker.features)} features, {SHIPPED.stat().st_size:,} bytes")
