"""The patterns that one post-edit suggests."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product

from rapidfuzz import process
from rapidfuzz.distance import Indel, Levenshtein

from tuzet.languages.pack import Pack
from tuzet.learning.lessons.patterns import LINE_EDGE, WORD_EDGE, Pattern
from tuzet.learning.tokens import analysis, is_working
from tuzet.text.diff import TOKEN, diff
from tuzet.text.words import WORD

MAX_TOKENS = 7
"""Of a phrase, spaces included: four words."""
MAX_LETTERS = 3
ALIKE = 0.6
MAX_TERM_WORDS = 3


def extract_patterns(mt: str, pe: str, pack: Pack | None) -> tuple[set[Pattern], set[tuple[str, str]]]:
    """Phrase and stem patterns, and the respelt words, from which patterns of letters come."""
    patterns: set[Pattern] = set()
    old, new = dict.fromkeys(WORD.findall(mt)), dict.fromkeys(WORD.findall(pe))
    gone, come = [word for word in old if word not in new], [word for word in new if word not in old]
    for edit in diff(mt, pe):
        before, after = TOKEN.findall(edit.before), TOKEN.findall(edit.after)
        left = TOKEN.findall(mt[max(edit.start - 60, 0) : edit.start])
        right = TOKEN.findall(mt[edit.end : edit.end + 60])
        patterns.update(_phrases(left, before, after, right))
        # Only where as many words came as went does each stand for one. Otherwise it may be half of a term.
        went, came = [word for word in before if word in gone], [word for word in after if word in come]
        if len(went) == len(came) <= MAX_TERM_WORDS:
            patterns.update(Pattern("phrase", *pair) for pair in zip(went, came, strict=True))
        if pack and len(went) != len(came) and (term := _term(edit.before, edit.after, pack)):
            patterns.add(term)
    respelt = set()
    for word in gone:
        if digits := next((other for other in come if _digits(other) == _digits(word)), None):
            respelt.add((word, digits))
        elif best := process.extractOne(word, come, scorer=Indel.normalized_similarity, score_cutoff=ALIKE):
            respelt.add((word, best[0]))
    patterns.update(Pattern("phrase", *pair) for pair in respelt)
    if pack:
        words = [
            (p.before, p.after) for p in patterns if p.key == p.before in gone and p.after.strip() == p.after != ""
        ]
        patterns.update(stem for pair in words if (stem := _term(*pair, pack)))
    return patterns, respelt


def _phrases(left: list[str], before: list[str], after: list[str], right: list[str]) -> Iterator[Pattern]:
    """A short edit whole, and the two ends of any edit, each with and without a word on either side."""
    lefts, rights = _contexts(left[::-1]), _contexts(right)
    lefts = ["".join(TOKEN.findall(context)[::-1]) for context in lefts]
    parts = [(before, after, lefts, rights)] if max(len(before), len(after)) <= MAX_TOKENS else []
    for size in (1, 3):
        if min(len(before), len(after)) > size:
            parts += [(before[:size], after[:size], lefts, [""]), (before[-size:], after[-size:], [""], rights)]
    for old, new, *sides in parts:
        for context in product(*sides):
            pattern = Pattern("phrase", "".join(old), "".join(new), *context)
            if pattern.key.strip() and old != new:
                yield pattern


def _contexts(tokens: list[str]) -> list[str]:
    """Nothing, and all up to the first token that is not a space."""
    tokens = [*tokens[:2], LINE_EDGE]
    return ["", "".join(tokens[: 2 if tokens[0] == " " else 1])]


def _digits(word: str) -> str:
    return word if word.isalpha() else "".join(str(unicodedata.decimal(letter, letter)) for letter in word)


def _term(before: str, after: str, pack: Pack) -> Pattern | None:
    """One noun, or phrase that ends in one, in place of another that has the same endings."""
    # The user's own spelling, with its capitals if the words that it replaces had none.
    sides = before.lower().split(" "), (after if before.islower() else after.lower()).split(" ")
    if not all(len(words) <= MAX_TERM_WORDS and all(map(WORD.fullmatch, words)) for words in sides):
        return None
    if not (is_working(before, pack) and is_working(after, pack)):
        return None
    (*old_head, old_last), (*new_head, new_last) = sides
    old, new = analysis(old_last, pack), analysis(new_last.lower(), pack)
    if old.tags != new.tags or old.stem == new.stem or not {old.word_class, new.word_class} <= {"", "noun"}:
        return None
    written = new_last[: len(new.stem)] if pack.to_working(new_last).lower().startswith(new.stem) else new.stem
    return Pattern("stem", " ".join([*old_head, old.stem]), " ".join([*new_head, written]))


@lru_cache(1 << 16)
def letter_patterns(before: str, after: str) -> frozenset[Pattern]:
    """The changes of letters or digits that would turn `before` into `after`."""
    if _digits(before) == _digits(after):
        old, new = next(pair for pair in zip(before, after, strict=True) if pair[0] != pair[1])
        rows = ("".join(chr(ord(digit) - int(digit) + value) for value in range(10)) for digit in (old, new))
        return frozenset([Pattern("digits", *rows)])
    old, new = (f"{WORD_EDGE}{word}{WORD_EDGE}" for word in (before, after))
    same = Levenshtein.opcodes(old, new).as_matching_blocks()
    patterns = set()
    for first, second in pairwise(same):
        start, end = first.a + first.size, second.a
        went, came = old[start:end], new[first.b + first.size : second.b]
        if 0 < max(len(went), len(came)) <= MAX_LETTERS and WORD_EDGE not in went + came:
            for left, right in product(range(min(first.size, 2) + 1), range(min(second.size, 2) + 1)):
                pattern = Pattern("letters", went, came, old[start - left : start], old[end : end + right])
                if pattern.key.strip() and left + right < 4:
                    patterns.add(pattern)
    return frozenset(patterns)
