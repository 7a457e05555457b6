"""What the words around a term say: that it is part of a title, a brand or a person's name."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

import regex

from tuzet.languages.pack import Pack
from tuzet.rules.dictionaries.terms import HYPHENS, Token
from tuzet.text.words import script_counts

# Log-probability in nats, about ten in a million words: few names are as frequent.
COMMON = -11.5
# A longer quotation is speech, not a title.
TITLE_WORDS = 4
WORD_BEFORE, WORD_AFTER = re.compile(r"(\w+) $"), re.compile(r" (\w+)")

# The characters on each side of a word in which it is looked for that it is spoken of.
_REACH = 40
_OPENING_QUOTES, _CLOSING_QUOTES = frozenset("«“„\"'‘"), frozenset("»”“\"'’")
_JOINS = (" ", "\u00a0", " & ", *HYPHENS)
_SENTENCE_START = regex.compile(r"(?<=(?:^|[.!?…:\ufffc]|\s[-–—])[\s«“\"(]*)")
_OPENED = regex.compile(rf"(?<=(?:[«“„]|(?<!\S)\")((?:[^\s«»“”\"]++ ){{0,{TITLE_WORDS - 1}}}[^\s«»“”\"]*))")
_CLOSED = regex.compile(rf"(?:[^\s«»“”\"]* ){{0,{TITLE_WORDS - 1}}}[^\s«»“”\"]*[»”\"]")
_DOUBLED = regex.compile(r"(.)\1+")


def starts_sentence(text: str, position: int) -> bool:
    """Whether a word at `position` would have a capital for its place alone."""
    return _SENTENCE_START.match(text, position) is not None


def in_title(text: str, start: int, end: int) -> bool:
    """Whether a span is in a few quoted words."""
    opened, closed = _OPENED.match(text, start), _CLOSED.match(text, end)
    return bool(opened and closed and opened[1].count(" ") + closed[0].count(" ") < TITLE_WORDS)


def in_brackets(text: str, start: int, end: int) -> bool:
    """Whether a span stands alone in round brackets."""
    return text[start - 1 : start] == "(" and text[end : end + 1] == ")"


def neighbours(text: str, line: Sequence[Token], first: int, last: int) -> tuple[Token | None, Token | None]:
    """The words before and after, unless punctuation stands between."""
    before = line[first - 1] if first and text[line[first - 1].end : line[first].start] in _JOINS else None
    after = line[last + 1] if last + 1 < len(line) and text[line[last].end : line[last + 1].start] in _JOINS else None
    return before, after


def sound_key(replacements: str) -> Callable[[str], str]:
    """A function that gives one string for all the spellings that `replacements`, such as `kh>x w>v`, make alike."""
    pairs = [pair.split(">") for pair in replacements.split()]

    def key(word: str) -> str:
        word = word.lower()
        for old, new in pairs:
            if old in word:
                word = word.replace(old, new)
        return _DOUBLED.sub(r"\1", word)

    return key


class Names:
    """Tells ordinary capitalised words from names and foreign words, by the `names.yaml` and the lexicon of `pack`."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._function_words = frozenset(pack.names.foreign.split())
        self._generic = frozenset(pack.names.generic.split())
        self.is_common = lru_cache(1 << 14)(self._is_common)
        self.is_foreign = lru_cache(1 << 14)(self._is_foreign)

    def is_spoken_of(self, text: str, start: int, end: int) -> bool:
        """Whether the words from `start` to `end` are named and not used: quoted alone, or beside "is called"."""
        if text[start - 1 : start] in _OPENING_QUOTES and text[end : end + 1] in _CLOSING_QUOTES:
            return True
        marked = f"{text[max(start - _REACH, 0) : start]}NAME{text[end : end + _REACH]}"
        return regex.search(self._pack.names.naming, marked) is not None

    def in_other_script(self, word: str) -> bool:
        """Whether a word has no letter of the pack's working script."""
        scripts = script_counts(word)
        return bool(scripts) and self._pack.working.script not in scripts

    def _is_foreign(self, word: str) -> bool:
        """Whether a word shows a foreign phrase."""
        return word.lower() in self._function_words or self.in_other_script(word)

    def _is_common(self, word: str) -> bool:
        """Whether a capitalised word is an ordinary word of the language."""
        lower, morphology = word.lower(), self._pack.morphology
        if lower in self._generic:
            return True
        if self.is_foreign(word) or not morphology.is_word(lower):
            return False
        return max(map(morphology.log_probability, (lower, morphology.analyze(lower).stem))) > COMMON

    def is_native_head(self, word: str) -> bool:
        """Whether a capitalised word goes on a native name, as Республикасы does and Post does not."""
        lower = word.lower()
        return lower in self._generic or (self.is_common(word) and bool(self._pack.morphology.analyze(lower).tags))
