"""Text as the memory reads it: tokens, keys and stems."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import regex

from tuzet.languages.pack import Pack
from tuzet.languages.traits import traits
from tuzet.text.words import APOSTROPHES, WORD, fold

if TYPE_CHECKING:
    from tuzet.languages.morphology import Analysis

Stemmer = Callable[[str], str]

TOKEN = regex.compile(rf"{WORD.pattern}|\S")
STEM_LETTERS = 5
MIN_SHARED = 0.15
OPENING_QUOTE = "‟"
"""Stands for a straight quote that opens, so that it can be edited otherwise than one that closes."""

_OPENING = regex.compile(r'(?<![^\s(\[:—–-])"(?=\S)')
WORD_APOSTROPHE = regex.compile(rf"(?<=\p{{L}})[{APOSTROPHES}]")
_PLAIN_APOSTROPHE = regex.compile(r"\p{L}'")


def normalise(text: str, pack: Pack | None) -> str:
    """`text` as the memory compares it, character for character.

    Opening quotes are marked. Where a rule writes the language's apostrophes, they all become one character.
    """
    if '"' in text:
        text = _OPENING.sub(OPENING_QUOTE, text)
    if pack and pack.tables.apostrophes:
        text = WORD_APOSTROPHE.sub("'", text)
    return text


def official(text: str, pack: Pack | None) -> str:
    """A text from `normalise` as an editor model reads and writes it: with straight quotes and official apostrophes."""
    text = text.replace(OPENING_QUOTE, '"')
    return _PLAIN_APOSTROPHE.sub(lambda found: pack.with_apostrophes(found[0]), text) if pack else text


@lru_cache(1 << 16)
def key(token: str) -> str:
    """A token without its capitals and its typography."""
    return fold(token.lower())


def keys(text: str) -> list[str]:
    """The `key` of each token."""
    return list(map(key, TOKEN.findall(text)))


def prefix(word: str) -> str:
    """The first letters of a `key`, which stand for its stem in the statistics of a source."""
    if len(word) > 3 and word[-1] == "s" and word[-2] != "s":
        word = word[:-1]
    return word[:STEM_LETTERS]


@cache
def stemmer(pack: Pack | None) -> Stemmer:
    """What stands for all the forms of a `key` in the statistics: its `prefix`, or a shorter stem of the lexicon.

    A full `analysis` of every word of a translation memory would take many times as long. Different words may share
    such a stem, so only `lemma` can tell that two words are the same.
    """
    if not pack:
        return prefix
    morphology = pack.morphology
    lexicon = morphology.parser.lexicon

    def likelihood(head: str) -> float:
        return max(score for _, score in lexicon.lexemes(head))

    @lru_cache(1 << 17)
    def stem(word: str) -> str:
        spelt = pack.with_apostrophes(word) if "'" in word else word
        if not any(spelt[:end] in lexicon.stems for end in range(2, STEM_LETTERS)):
            return prefix(word)
        heads = [head for head in morphology.possible_stems(spelt) if len(head) > 1 and head in lexicon.stems]
        return word[: min(len(max(heads, key=likelihood)), STEM_LETTERS)] if heads else prefix(word)

    return stem


@lru_cache(1 << 16)
def analysis(word: str, pack: Pack) -> "Analysis":
    """The morphology's reading of a `key`, in the pack's working alphabet."""
    return pack.morphology.analyze(pack.to_working(word))


@lru_cache(1 << 16)
def is_working(word: str, pack: Pack) -> bool:
    """Whether a word is in the alphabet that the morphology writes."""
    return pack.alphabet_of(word) is pack.working


def is_word(token: str) -> bool:
    """Whether a token is more than a mark."""
    return token[:1].isalnum()


def lemma(word: str, pack: Pack | None) -> str:
    """The dictionary form of a `key`, in the working alphabet. Without a pack, every word is its own."""
    return analysis(word, pack).stem if pack else word


@cache
def articles() -> frozenset[str]:
    """The articles of the source languages, for which Kazakh and Uzbek have no word."""
    return frozenset(word for own in traits().values() for word in own.articles.split())


def shares_words(text: str, other: str) -> bool:
    """Whether two translations have enough in common to be of the same source, going by their longer words."""
    ours, theirs = ({prefix(word)[:4] for word in keys(each) if is_word(word)} for each in (text, other))
    shared = sum(len(word) for word in ours & theirs if len(word) > 2)
    return shared >= MIN_SHARED * min(sum(map(len, words)) for words in (ours, theirs)) + (
        min(len(ours), len(theirs)) > 2
    )


def spaced(text: str) -> str:
    """`text` with single spaces, and none around it."""
    return " ".join(text.split())
