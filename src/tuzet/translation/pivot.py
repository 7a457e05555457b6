"""Two translators, one after the other."""

from collections.abc import Sequence

from tuzet.text.segment import Context
from tuzet.translation.base import Translation, Translator


class Pivot(Translator):
    """Translates with `first` into a pivot language, and from there with `second`."""

    def __init__(self, first: Translator, second: Translator) -> None:
        super().__init__(first.source_lang, second.lang)
        self._first, self._second = first, second

    def translations(self, texts: Sequence[str], contexts: Sequence[Context] = ()) -> list[Translation]:
        middle = self._first.translations(texts)
        last = self._second.translations([translation.text or "" for translation in middle], contexts)
        self.cut_off = self._first.cut_off + self._second.cut_off
        return [
            Translation(None if one.text is None else two.text, [*one.flags, *two.flags])
            for one, two in zip(middle, last, strict=True)
        ]
