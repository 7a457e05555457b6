"""Analysis of a word as it is written, in any alphabet of its language and with any apostrophes."""

from dataclasses import replace

from tuzet.languages.alphabet import Alphabet
from tuzet.languages.morphology import Analysis
from tuzet.languages.pack import Pack


def analyze(word: str, pack: Pack, alphabet: Alphabet | None = None) -> Analysis:
    """The stem and the endings are given in the word's own spelling. `alphabet` is that of its line."""
    own = pack.alphabet_of(word)
    if not own or not own.editable:
        return Analysis(word, word, (), (), "", False)
    alphabet = alphabet if alphabet and alphabet.script == own.script else own
    found = pack.morphology.analyze(pack.to_working(word, alphabet))
    if found.word == word:
        return found
    stems = (word[:end] for end in range(len(word), 0, -1) if pack.to_working(word[:end], alphabet) == found.stem)
    stem = next(stems, None) or alphabet.write(found.stem)
    return replace(found, word=word, stem=stem, endings=tuple(map(alphabet.write, found.endings)))
