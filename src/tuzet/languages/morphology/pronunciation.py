"""How abbreviations, numbers and foreign words end when spoken, which is what their endings follow."""

import regex

from tuzet.languages.morphology.grammar import Grammar

_LAST_DIGITS = regex.compile(r"[0-9]+(?:[ \u00a0\u202f]000)*$")
_LAST_LETTERS = regex.compile(r"\p{L}+(?=\P{L}*$)")
_CAPITALS = regex.compile(r"\p{Lu}\p{Ll}?\p{Lu}\p{Ll}?$|^\p{Lu}$")


class Pronouncer:
    """Reads the ``spoken`` section of a grammar."""

    def __init__(self, grammar: Grammar) -> None:
        self._alphabet = frozenset(grammar.alphabet)
        self._letters = grammar.spoken.letters
        self._numbers = grammar.spoken.numbers
        self._symbols = grammar.spoken.symbols
        self._as_word = regex.compile(grammar.spoken.as_word)
        self._foreign = [(regex.compile(pattern), sound) for pattern, sound in grammar.spoken.foreign]

    def spoken(self, text: str) -> str | None:
        """The last spoken word of a text, or None where that is the word as written."""
        if text[-1:] in self._symbols:
            return self._symbols[text[-1]]
        if digits := _LAST_DIGITS.search(text):
            return self._number(regex.sub(r"\D", "", digits[0]))
        letters = _LAST_LETTERS.search(text)
        if letters is None:
            return None
        word = letters[0].lower()
        if _CAPITALS.search(letters[0]):
            return word if self._as_word.search(word) else self._letters.get(word[-1], word[-1])
        if word[-1] not in self._alphabet and self._foreign:
            for pattern, sound in self._foreign:
                word = pattern.sub(sound, word)
            return word
        return None if letters.end() == len(text) else word

    def _number(self, digits: str) -> str:
        significant = digits.rstrip("0")
        if not significant:
            return self._numbers[0]
        zeros = len(digits) - len(significant)
        if zeros < 2:
            return self._numbers[int(significant[-1]) * 10**zeros]
        return self._numbers[max(n for n in self._numbers if n >= 100 and len(str(n)) <= zeros + 1)]
