"""Text without the differences that are typography or alphabet, and not wording."""

from collections.abc import Callable, Sequence

from tuzet.languages.identification import all_packs, detect_pack
from tuzet.languages.pack import Pack, load_pack
from tuzet.text.words import WORD, fold

SAMPLE = 200


def sample(lines: Sequence[str]) -> Sequence[str]:
    """An even sample of `lines`."""
    return lines[:: len(lines) // SAMPLE + 1]


def folder(texts: Sequence[Sequence[str]], lang: str | None) -> Callable[[str], str]:
    """The folding for these texts, of which the first is a reference. Alphabets fold only where the texts mix them."""
    packs = [pack for pack in ([load_pack(lang)] if lang else all_packs()) if pack and _mixes_alphabets(texts, pack)]
    # Detection loads the lexicons, so it waits until there is something to decide.
    if packs and (lang or detect_pack(" ".join(sample(texts[0]))) is packs[0]):
        return lambda line: fold(_in_working_alphabet(line, packs[0]))
    return fold


def _mixes_alphabets(texts: Sequence[Sequence[str]], pack: Pack) -> bool:
    if sum(alphabet.editable for alphabet in pack.alphabets.values()) < 2:
        return False
    return len({pack.alphabet_of(" ".join(sample(lines))) for lines in texts} - {None}) > 1


def _in_working_alphabet(line: str, pack: Pack) -> str:
    alphabet = pack.alphabet_of(line)
    if alphabet is None or not alphabet.editable:
        return line
    return WORD.sub(lambda word: pack.to_working(word[0], alphabet), line)
