"""English "MT" of Uzbek software strings, with a house terminology and errors of order planted in it.

The right text is the real English with the terms of `terms.yaml`. A wrong term is the usual word in the place of the
house's. A wrong order has an article, a preposition or an auxiliary after the next word, much as Uzbek would have it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import regex

from tuzet.data import load_corpus
from tuzet.data.split import source_key
from tuzet.io.settings import read_yaml
from tuzet.learning.tokens import keys, prefix

KINDS = ("right", "order", "term of the post-edits", "term of the matches alone")
MOVED = frozenset("a an the your this to of in on for from with by is are was will can be".split())  # noqa: SIM905
FOR_TEST, FOR_VALIDATION = 0.2, 0.08
"""The shares of the terms that no post-edit has, but for those of that one set."""
IN_MEMORY, IN_PAIRS = 3, 2
"""Each term has so many lines in the translation memory at least, and is wrong in so many post-edits."""
WRONG_TERM, WRONG_ORDER = 0.8, 0.5
"""The shares of the other post-edits that have each error, of those that can have it."""
_SHORT = regex.compile(r"[A-Z][a-z]*( [a-z]+){3,8}[.?]?")
_WORD = regex.compile(r"[A-Za-z]+")
_AFTER_ARTICLE = regex.compile(r"(?i)\ban? ([a-z]+)")

Row = dict[str, str]


class Planted(NamedTuple):
    """No two rows share a source or a translation. Each row of `validation` and `test` has its `kind`."""

    tm: list[Row]
    train: list[Row]
    validation: list[Row]
    test: list[Row]


def plant(validation: int, test: int, seed: int) -> Planted:
    """With so many lines of each kind in the `validation` and the `test` set."""
    random, terms = Random(seed), read_yaml(Path(__file__).with_name("terms.yaml"))
    free = dict(random.sample(lines := _lines(terms), len(lines)))
    by_term = {word: _consistent([each for each in free if word in _words(each)], free) for word in terms}
    usable = sorted(word for word, own in by_term.items() if len(own) >= IN_MEMORY + IN_PAIRS)
    held_out = random.sample(usable, round((FOR_TEST + FOR_VALIDATION) * len(usable)))
    cut = round(FOR_TEST * len(usable))
    taught = [word for word in usable if word not in held_out]

    def row(english: str, kind: str = "right", wrong_term: str = "", wrong_order: bool = False) -> Row:
        pe, mt = _with_terms(english, terms), _with_terms(english, terms | {wrong_term: wrong_term})
        return {"src": free.pop(english), "mt": _reordered(mt, random) if wrong_order else mt, "pe": pe, "kind": kind}

    def unused(lines: Sequence[str], count: int, may_show: str = "") -> list[str]:
        hidden = set(held_out) - {may_show}
        return [each for each in lines if each in free and hidden.isdisjoint(_words(each))][:count]

    def with_terms(words: Sequence[str], count: int, kind: str) -> list[Row]:
        turns = (word for _ in range(count) for word in random.sample(words, len(words)))
        rows = (row(each, kind, word) for word in turns for each in unused(by_term[word], 1, word))
        return [each for _, each in zip(range(count), rows, strict=False)]

    def without_terms(right: int, order: int) -> list[Row]:
        rows = [row(each) for each in unused(list(free), right)]
        return rows + [row(each, "order", "", True) for each in unused(list(filter(_places, free)), order)]

    tm = [row(each) for word in usable for each in by_term[word][:IN_MEMORY] if each in free]
    train = [
        row(each, KINDS[2], word, bool(_places(each)) and random.random() < 0.5)
        for word in taught
        for each in unused(by_term[word], IN_PAIRS)
    ]
    tested, validating = (
        with_terms(own, count, KINDS[3]) + with_terms(taught, count, KINDS[2]) + without_terms(count, count)
        for own, count in ((held_out[:cut], test), (held_out[cut:], validation))
    )
    for each in unused(list(free), len(free)):
        own = sorted(_words(each) & terms.keys())
        wrong_term = random.choice(own) if own and random.random() < WRONG_TERM else ""
        train.append(row(each, "post-edit", wrong_term, bool(_places(each)) and random.random() < WRONG_ORDER))
    tm += [row(each) for each in list(free)]
    return Planted(tm, *(random.sample(rows, len(rows)) for rows in (train, validating, tested)))


def _lines(terms: dict[str, str]) -> list[tuple[str, str]]:
    """Short English strings with their Uzbek. After "a" or "an", another term might need the other article."""
    found, seen = [], set[int]()
    for row in (row for corpus in ("chromium", "android") for row in load_corpus(corpus, ["en", "uz"])):
        own = {source_key({"src": row[side]}) for side in ("en", "uz")}
        is_plain = _SHORT.fullmatch(row["en"]) and terms.keys().isdisjoint(_AFTER_ARTICLE.findall(row["en"]))
        if row["uz"] and is_plain and seen.isdisjoint(own):
            found.append((row["en"], row["uz"]))
            seen |= own
    return found


@cache
def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.lower()))


def _consistent(lines: Sequence[str], sources: Mapping[str, str]) -> list[str]:
    """Of the `lines` with one term, those whose source has its usual Uzbek stem. Elsewhere no match could give it."""
    stems = {line: sorted({prefix(word) for word in keys(sources[line]) if len(word) > 3}) for line in lines}
    usual = Counter(stem for own in stems.values() for stem in own).most_common(1)
    return [line for line in lines if usual and usual[0][0] in stems[line]]


def _with_terms(text: str, terms: Mapping[str, str]) -> str:
    words = _WORD.sub(lambda word: terms.get(word[0], word[0]), text.lower())
    return words[0].upper() + words[1:]


def _places(text: str) -> list[regex.Match[str]]:
    pairs = regex.finditer(r"(?<= )([a-z]+) ([a-z]+)", text, overlapped=True)
    return [pair for pair in pairs if pair[1] in MOVED and pair[1] != pair[2]]


def _reordered(text: str, random: Random) -> str:
    pair = random.choice(_places(text))
    return f"{text[: pair.start()]}{pair[2]} {pair[1]}{text[pair.end() :]}"
