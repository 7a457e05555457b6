"""The second stage: what no rule may touch in a line."""

from collections.abc import Sequence

from tuzet.languages.identification import foreign_language
from tuzet.languages.pack import load_pack
from tuzet.rules.style import Style
from tuzet.text.protected import find_protected
from tuzet.text.segment import Segment


class Protector:
    """Makes a segment of a line, with its markup protected and its alphabet and language known.

    Args:
        lang: The language that lines should be in.
        style: Has the user's own patterns to protect.
        source_lang: The language of the sources, if the user named it.
    """

    def __init__(self, lang: str, style: Style, source_lang: str | None) -> None:
        self._lang, self._source_lang = lang, source_lang
        self._pack, self._patterns = load_pack(lang), style.patterns()

    def __call__(self, mt: str, source: str | None = None, others: Sequence[str] = ()) -> Segment:
        segment = Segment(mt, source, self._source_lang, others)
        self.refresh(segment)
        return segment

    def refresh(self, segment: Segment) -> None:
        """Work it all out for the present text of `segment`."""
        segment.protect(find_protected(segment.text, self._patterns))
        alphabet = self._pack and self._pack.alphabet_of(segment.masked)
        segment.alphabet = alphabet.name if alphabet and alphabet.editable else None
        segment.foreign = foreign_language(segment, self._lang, self._pack)
