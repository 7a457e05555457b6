"""Which pack's language a text is in."""

import math
from itertools import islice
from pathlib import Path

from tuzet.languages.identification.general import other_language
from tuzet.languages.pack import Pack, load_pack
from tuzet.text.words import WORD

NO_LANGUAGE = "zxx"
SAMPLE = 300
# Related languages share about a third of their running words.
MIN_KNOWN = 0.6


def all_packs() -> list[Pack]:
    codes = sorted(path.parent.name for path in Path(__file__).parents[1].glob("*/pack.yaml"))
    return [pack for code in codes if (pack := load_pack(code))]


def known_share(text: str, pack: Pack) -> float:
    """The share of the first words that the pack knows, by their letters."""
    alphabet = pack.alphabet_of(text[: 20 * SAMPLE])
    words = [word[0] for word in islice(WORD.finditer(text), SAMPLE) if not any(map(str.isdigit, word[0]))]
    if not (words and alphabet and alphabet.editable):
        return 0.0
    # The lexicon comes partly from the web, and so holds some English and Russian.
    foreign = pack.morphology.parser.lexicon.foreign
    forms = pack.morphology.parser.lexicon.forms
    own = (word for word in words if foreign.get(word.lower(), -math.inf) <= forms.get(word.lower(), -math.inf))
    known = (word for word in own if pack.morphology.is_word(pack.to_working(word, alphabet)))
    return sum(map(len, known)) / sum(map(len, words))


def detect_pack(text: str, least: float = MIN_KNOWN) -> Pack | None:
    shares = {pack: known_share(text, pack) for pack in all_packs()}
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] >= least else None


def detect_language(text: str) -> str | None:
    """A pack's language by its lexicon, or any other by `py3langid`."""
    pack = detect_pack(text)
    return pack.code if pack else other_language(text, expected=NO_LANGUAGE)
