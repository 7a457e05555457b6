"""What a translator is."""

from collections.abc import Sequence

import regex

from tuzet.languages.pack import load_pack
from tuzet.text.edits import Edit, Span, apply_edits
from tuzet.text.sentences import split_sentences

_LINE = regex.compile(r"[^\r\n\t]+")
_LETTER = regex.compile(r"\p{L}")


class Translator:
    """A subclass translates sentences; the layout around them is kept here."""

    def __init__(self, source_lang: str, lang: str) -> None:
        self.source_lang, self.lang = source_lang, lang
        self.cut_off = 0
        """How many sentences have hit the length limit."""
        packs = filter(None, map(load_pack, (source_lang, lang)))
        self._abbreviations = {word for pack in packs for word in pack["abbreviations"] or ()}

    def translate_sentences(self, sentences: Sequence[str]) -> list[str | None]:
        """None for a sentence that is too long, or whose translation did not end."""
        raise NotImplementedError

    def translate(self, texts: Sequence[str]) -> list[str | None]:
        """Sentence by sentence, since models drop sentences from a longer input. None where any was cut off."""
        spans = [self._sentences(text) for text in texts]
        sentences = list(
            dict.fromkeys(text[slice(*span)] for text, own in zip(texts, spans, strict=True) for span in own)
        )
        done = dict(zip(sentences, self.translate_sentences(sentences), strict=True))
        self.cut_off += list(done.values()).count(None)
        results: list[str | None] = []
        for text, own in zip(texts, spans, strict=True):
            edits = [
                Edit(*span, text[slice(*span)], new) for span in own if (new := done[text[slice(*span)]]) is not None
            ]
            results.append(apply_edits(text, edits) if len(edits) == len(own) else None)
        return results

    def _sentences(self, text: str) -> list[Span]:
        return [
            (line.start() + start, line.start() + end)
            for line in _LINE.finditer(text)
            for start, end in split_sentences(line[0], self._abbreviations)
            if _LETTER.search(line[0], start, end)
        ]
