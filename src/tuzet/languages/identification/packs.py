"""Which pack's language a text is in."""

from pathlib import Path

from tuzet.languages.identification.general import other_language
from tuzet.languages.identification.weighing import scale_for
from tuzet.languages.pack import Pack, load_pack
from tuzet.text.protected import find_protected, mask

NO_LANGUAGE = "zxx"
SAMPLE = 3000
# The weight that a text needs, in all and for each word. Related languages share a third of their running words.
LEAST_WEIGHT, LEAST_PER_WORD = 1.2, 0.4


def all_packs() -> list[Pack]:
    """Every language that has a pack."""
    codes = sorted(path.parent.name for path in Path(__file__).parents[1].glob("*/pack.yaml"))
    return [pack for code in codes if (pack := load_pack(code))]


def detect_pack(text: str) -> Pack | None:
    """The pack of the language that `text` surely is in."""
    text = text[:SAMPLE]
    text = mask(text, find_protected(text))
    weights = {}
    for pack in all_packs():
        if (alphabet := pack.alphabet_of(text)) and alphabet.editable:
            tally = scale_for(pack, alphabet).weigh(text)
            # The lexicon tells loans from native words in the working alphabet only.
            least = LEAST_WEIGHT if alphabet is pack.working else 2 * LEAST_WEIGHT
            if tally.weight >= max(least, LEAST_PER_WORD * tally.words):
                weights[pack] = tally.weight
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)
    if len(ranked) > 1 and weights[ranked[0]] - weights[ranked[1]] < LEAST_WEIGHT / 2:
        return None
    return ranked[0] if ranked else None


def detect_language(text: str) -> str | None:
    """The code of a pack's language by its letters and lexicon, or of any other by `py3langid`."""
    pack = detect_pack(text)
    return pack.code if pack else other_language(text, expected=NO_LANGUAGE)
