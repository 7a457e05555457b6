"""Text as the memory reads it: sentences, tokens and stems."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import regex

from tuzet.languages.pack import Pack
from tuzet.languages.sources import source_abbreviations
from tuzet.text.edits import Span
from tuzet.text.sentences import split_sentences
from tuzet.text.words import APOSTROPHES, WORD, fold

if TYPE_CHECKING:
    from tuzet.languages.morphology import Analysis
    from tuzet.learning.candidates import Candidate

Stemmer = Callable[[str], str]

TOKEN = regex.compile(rf"{WORD.pattern}|\S")
STEM_LETTERS = 5
OPENING_QUOTE = "‟"
"""Stands for a straight quote that opens, so that it can be edited otherwise than one that closes."""

_OPENING = regex.compile(r'(?<![^\s(\[:—–-])"(?=\S)')
_APOSTROPHE = regex.compile(rf"(?<=\p{{L}})[{APOSTROPHES}]")
_PLAIN_APOSTROPHE = regex.compile(r"\p{L}'")
_SENTENCE_END = regex.compile(r"[.!?…।؟。]\S*\s")


def plain(text: str, pack: Pack | None) -> str:
    """`text` as the memory compares it, character for character.

    Opening quotes are marked. Where a rule writes the language's apostrophes, they all become one character.
    """
    if '"' in text:
        text = _OPENING.sub(OPENING_QUOTE, text)
    if pack and pack.tables.apostrophes:
        text = _APOSTROPHE.sub("'", text)
    return text


def unplain(text: str, pack: Pack | None) -> str:
    """A text from `plain` as an editor model reads and writes it: with straight quotes and official apostrophes."""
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
    """The first letters of a `key`, which stand for its stem where there is no pack, as in a source."""
    if len(word) > 3 and word[-1] == "s" and word[-2] != "s":
        word = word[:-1]
    return word[:STEM_LETTERS]


@cache
def stemmer(pack: Pack | None) -> Stemmer:
    """What stands for all the forms of a `key` in the statistics: its `prefix`, or a shorter stem of the lexicon.

    A full `analysis` of every word of a translation memory would take many times as long.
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


def parallel_sentences(texts: Sequence[str], abbreviations: Container[str]) -> list[tuple[Span, ...]]:
    """The spans of each sentence in each of `texts`. If their sentences do not correspond, the texts are one item.

    An empty text, such as a missing source, corresponds to any.
    """
    whole = [tuple((0, len(text)) for text in texts)]
    if not all(_SENTENCE_END.search(text) for text in texts if text):
        return whole
    spans = [split_sentences(text, abbreviations) for text in texts]
    counts = {len(found) for found in spans if found}
    if len(counts) != 1:
        return whole
    return list(zip(*(found or [(0, 0)] * max(counts) for found in spans), strict=True))


def abbreviations_of(pack: Pack | None) -> frozenset[str]:
    """The words whose dot ends no sentence, in the pack's language or in a source."""
    return source_abbreviations().union(pack.tables.abbreviations if pack else ())


class Sentence:
    """A sentence of MT with its source.

    Args:
        text: The MT, as `plain` gives it.
        source: Its source, or an empty string.
        stem: From `stemmer`.
    """

    def __init__(self, text: str, source: str, stem: Stemmer) -> None:
        self.text, self.source, self.stem = text, source, stem
        found = list(TOKEN.finditer(text))
        self.tokens = [token[0] for token in found]
        self.starts = [token.start() for token in found]
        self.ends = [token.end() for token in found]
        self.keys = list(map(key, self.tokens))
        self.stems = list(map(stem, self.keys))
        self.source_keys = keys(source)
        self.source_stems = set(map(prefix, self.source_keys))

    def edited(self, candidates: Iterable["Candidate"]) -> str:
        """The text with these `candidates` made."""
        text = self.text
        for start, end, after in sorted((candidate.change for candidate in candidates), reverse=True):
            text = text[:start] + after + text[end:]
        return text

    def gap(self, first: int, last: int) -> Span:
        """The span of the tokens from `first` up to `last`, with the white space on both sides."""
        start = self.ends[first - 1] if first else 0
        return start, self.starts[last] if last < len(self.tokens) else len(self.text)
