"""CSE segmentation of a model's input: each word as its stem and its endings."""

from collections.abc import Callable
from functools import lru_cache

from tuzet.errors import InputError
from tuzet.languages.analysis import analyze
from tuzet.languages.pack import load_pack
from tuzet.text.words import WORD


def ending_splitter(lang: str) -> Callable[[str], str]:
    """A function that writes `xodimlarning` as `xodim lar ning`, and leaves all but words alone."""
    if not (pack := load_pack(lang)):
        raise InputError(f"`segment` needs a language pack, and {lang} has none")

    @lru_cache(1 << 18)
    def split(word: str) -> str:
        endings = analyze(word, pack).endings
        stem = word.removesuffix("".join(endings))
        return " ".join([stem, *endings]) if stem and stem != word else word

    return lambda text: WORD.sub(lambda word: split(word[0]), text)
