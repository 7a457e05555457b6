"""Analysis of words as they are written, in any alphabet of their language and with any apostrophes."""

from dataclasses import replace

import regex

from tuzet.languages.alphabet import Alphabet
from tuzet.languages.morphology import Analysis
from tuzet.languages.pack import Pack
from tuzet.text.words import WORD

_SENTENCE_END = regex.compile(r"""[»”"’')\]]*\s*(?:[.!?…]|$)""")


def analyze(word: str, pack: Pack, alphabet: Alphabet | None = None) -> Analysis:
    """The likeliest reading of a word by itself, with the stem and the endings in the word's own spelling.

    Args:
        word: As it is written.
        pack: Its language.
        alphabet: That of its line, if it has one.
    """
    return _readings(word, pack, alphabet, closes_sentence=False)[0]


def analyze_line(line: str, pack: Pack) -> list[list[Analysis]]:
    """For each word of a `line` in the language of `pack`, its plausible readings, the likeliest in its place first."""
    alphabet, words = pack.alphabet_of(line), list(WORD.finditer(line))
    return [
        _readings(word[0], pack, alphabet, len(words) > 1 and _SENTENCE_END.match(line, word.end()) is not None)
        for word in words
    ]


def _readings(word: str, pack: Pack, line_alphabet: Alphabet | None, closes_sentence: bool) -> list[Analysis]:
    own = pack.alphabet_of(word)
    if not own or not own.editable:
        return [Analysis(word, word, (), (), "", False)]
    alphabet = line_alphabet if line_alphabet and line_alphabet.script == own.script else own
    found = pack.morphology.plausible(pack.to_working(word, alphabet), closes_sentence=closes_sentence)
    return [_in_own_spelling(analysis, word, pack, alphabet) for analysis in found]


def _in_own_spelling(analysis: Analysis, word: str, pack: Pack, alphabet: Alphabet) -> Analysis:
    if analysis.word == word:
        return analysis
    prefixes = (word[:end] for end in range(len(word), 0, -1))
    stem = next((prefix for prefix in prefixes if pack.to_working(prefix, alphabet) == analysis.stem), None)
    endings = tuple(map(alphabet.write, analysis.endings))
    return replace(analysis, word=word, stem=stem or alphabet.write(analysis.stem), endings=endings)
