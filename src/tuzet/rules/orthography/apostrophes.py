"""One form for the apostrophes that belong to a word, as in Uzbek oʻ, gʻ and maʼno."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

import regex

from tuzet.errors import unknown
from tuzet.languages.schema import required
from tuzet.reasons import Reason
from tuzet.rules.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment
from tuzet.text.words import APOSTROPHE, APOSTROPHES, MAX_WORD, match_case

_LETTERS = r"[\p{Latin}\p{M}]++"
_DETACHED_MARK = regex.compile(" ['‘’ʻʼ]")
_OPENING_QUOTE = regex.compile(r"(?<![\w'’ʻʼ])['‘`ʻʼ](?=\w)")
_CLOSING_QUOTE = regex.compile(r"(?<=[\w.,!?])['’ʼ](?!\w)")


class Apostrophes(Rule):
    """Writes the marks that the style asks for, in the language's own words. O'Brien and a closing quote stay."""

    stage, rule, table = "orthography", "apostrophes", "apostrophes"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self._table = required(self.pack.tables.apostrophes)
        form = setup.style.setting(self.rule) or "official"
        if form not in table.forms:
            raise unknown("form of apostrophes", form, [*table.forms, "keep"])
        self._marks = table.forms[form]
        self._reason = Reason("apostrophe-form", letter=self._marks[0], other=self._marks[1])
        self._foreign = regex.compile(table.foreign, regex.IGNORECASE)
        self._accented = regex.compile("|".join(table.accented), regex.IGNORECASE)
        self._word = regex.compile(
            rf"(?<![\p{{Latin}}\p{{M}}])(?=[A-Za-z]*+[^\0-&(-_a-~])(?P<body>{_LETTERS}(?:[{APOSTROPHES}]{_LETTERS})*+)"
            rf"(?P<last>(?<=[{table.after}{table.after.upper()}])[{APOSTROPHES}])?"
        )
        letter, other, after = self._marks[0], self._marks[1], table.after + table.after.upper()
        self._suspect = regex.compile(
            rf"[{APOSTROPHES}](?<![{after}]{letter}|[^{after}]{other})|[^\P{{Latin}}A-Za-z]|\p{{M}}"
        )
        self._detached = regex.compile(
            rf"(?<![\w{APOSTROPHES}])(\p{{L}}[\p{{L}}{APOSTROPHES}]{{0,30}}[{after}]) ['‘’ʻʼ](\p{{L}}*)"
        )
        self._respell = lru_cache(1 << 16)(self._respelt)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        yield from self._rejoined(segment)
        for match in self._word.finditer(text) if self._suspect.search(text) else ():
            word = match[0]
            if len(word) > MAX_WORD:
                continue
            if match["last"] and not self._owns_last_mark(match, text):
                word = match["body"]
            if (new := self._respell(word)) != word:
                yield segment.edit(match.start(), match.start() + len(word), new, self._reason)

    def _rejoined(self, segment: Segment) -> Iterator[Edit]:
        """A detokeniser takes the mark of a word's last letter for an opening quote: mablag 'berdi."""
        text, is_word = segment.masked, self.pack.morphology.is_word
        for match in self._detached.finditer(text) if _DETACHED_MARK.search(text) else ():
            bare, rest = self.pack.with_apostrophes(match[1]), match[2]
            whole = self.pack.with_apostrophes(f"{bare}'")
            if is_word(bare) or not is_word(whole) or _CLOSING_QUOTE.search(text, match.end(), match.end() + 200):
                continue
            gap = " " if rest and not self.pack.morphology.read_endings(rest) else ""
            after = self.pack.with_apostrophes(whole, self._marks) + gap
            yield segment.edit(match.start(), match.start(2), after, Reason("apostrophe-detached"))

    def _owns_last_mark(self, match: regex.Match[str], text: str) -> bool:
        """togʻ ends in an apostrophe, but 'logo' in a closing quote."""
        if not self._in_stem(match[0], len(match[0]) - 1):
            return False
        quoted = _OPENING_QUOTE.search(text, max(match.start() - 200, 0), match.start() + 1)
        return (
            not quoted
            or _CLOSING_QUOTE.search(text, match.end(), match.end() + 200) is not None
            or APOSTROPHE.match(text, match.end()) is not None
            or not self.pack.morphology.is_word(self.pack.with_apostrophes(match["body"]).lower())
        )

    def _respelt(self, word: str) -> str:
        plain = self._accented.sub(
            lambda letter: match_case(letter[0], self._table.accented[letter[0].lower()]),
            composed := unicodedata.normalize("NFC", word),
        )
        if plain != composed:
            # A letter on its own is being talked about.
            if len(composed) == 1:
                return word
            known = self.pack.morphology.is_word(self.pack.with_apostrophes(plain).lower())
            return self.pack.with_apostrophes(plain, self._marks) if known else word
        new = self.pack.with_apostrophes(word, self._marks)
        return "".join(
            meant if meant == typed or self._belongs(word, position) else typed
            for position, (typed, meant) in enumerate(zip(word, new, strict=True))
        )

    def _belongs(self, word: str, position: int) -> bool:
        """Whether the apostrophe is the language's own, and not that of O'Brien, Buffalo'dan or McDonald's."""
        rest = word[position + 1 :]
        if rest[:1].isupper() and not word.isupper():
            return False
        if self._in_stem(word, position):
            return True
        rest = self.pack.with_apostrophes(rest).lower()
        morphology = self.pack.morphology
        if self._foreign.search(word) or morphology.read_endings(rest):
            return False
        if any(rest.startswith(c) and morphology.read_endings(rest[len(c) :]) for c in self._table.clitics):
            return False
        # An unknown word: a letter's mark is safe to write, while the glottal stop of a name might be French or Arabic.
        return word[position - 1].lower() in self._table.after or (word.islower() and position > 1)

    def _in_stem(self, word: str, position: int) -> bool:
        """Whether a known word is spelt with this apostrophe: ahead of its endings, or inside one."""
        morphology, word = self.pack.morphology, self.pack.with_apostrophes(word).lower()
        if not morphology.is_word(word):
            return False
        if word[position + 1 :] and not morphology.read_endings(word[position + 1 :]):
            return True
        # Chrome'dan is a word too, but its stem stops short of the apostrophe, unlike togʻdan and qishlogʻi.
        return any(
            len(word) - len("".join(reading.endings).lstrip(APOSTROPHES)) > position and reading.stem != word[:position]
            for reading in morphology.analyses(word)
        )
