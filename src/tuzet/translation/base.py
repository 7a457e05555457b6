"""What a translator is."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import regex

from tuzet.languages.aligner import aligner_for
from tuzet.reasons import Reason
from tuzet.text.edits import Edit, Span, apply_edits
from tuzet.text.protected import MASK, find_markup, mask
from tuzet.text.results import Flag
from tuzet.text.segment import NO_CONTEXT, Context
from tuzet.text.sentences import split_sentences
from tuzet.text.words import LETTER
from tuzet.translation.markup import restore, with_stand_ins
from tuzet.translation.messages import Message

_LINE = regex.compile(r"[^\r\n\t]+")
_STRETCH = regex.compile(rf"[^{MASK}\s](?:[^{MASK}]*[^{MASK}\s])?")
# A tag at the edge of a sentence stays where it is, and need not pass through the translator.
_AT_EDGES = {"tag", "escape"}
_OPENS = regex.compile(r"<(?P<name>[\w:]+)(?:\s[^<>]{0,2000})?>", regex.REVERSE)
_CLOSES = regex.compile(r"</(?P<name>[\w:]++)>")


class Translation(NamedTuple):
    """A translator's answer. `text` is None if it gave nothing usable, and one of `flags` then says why."""

    text: str | None
    flags: Sequence[Flag] = ()


def failed(kind: str, reason: Reason) -> Translation:
    """No translation, and an error flag of this `kind` that gives the `reason`."""
    return Translation(None, [Flag(kind, "error", reason)])


CUT_OFF = failed("cut-off", Reason("translator-cut-off"))
PIECEMEAL = Flag("word-order", "warning", Reason("translated-piecemeal"))


class Translator:
    """A subclass translates plain sentences; the layout, placeholders and tags around them are kept here.

    Args:
        source_lang: The code of the language that it translates from.
        lang: The code of the language that it translates into.
    """

    follows_memory = False
    """It has read the user's memory, so that its translation needs no draft from there."""

    def __init__(self, source_lang: str, lang: str) -> None:
        self.source_lang, self.lang = source_lang, lang
        self.cut_off = 0
        """How many sentences have hit the length limit."""
        self._abbreviations = aligner_for(source_lang).abbreviations

    def translate_sentences(self, sentences: Sequence[str]) -> list[Translation]:
        """A translation of each sentence, in which `{1}`, `{2}`… stand for markup and should come back."""
        raise NotImplementedError

    def translate(self, texts: Sequence[str]) -> list[str | None]:
        """None for a text of which any part could not be translated."""
        return [translation.text for translation in self.translations(texts)]

    def translations(self, texts: Sequence[str], contexts: Sequence[Context] = ()) -> list[Translation]:
        """The translation of each text, with its flags. `contexts` has what a file says of each."""
        messages = [Message(text) for text in texts]
        given = zip(messages, contexts or [NO_CONTEXT] * len(texts), strict=True)
        parts = [(part, context) for message, context in given for part in message.parts]
        translated = iter(self.translate_parts([part for part, _ in parts], [context for _, context in parts]))
        return [_joined(message, list(islice(translated, len(message.parts)))) for message in messages]

    def translate_parts(self, texts: Sequence[str], contexts: Sequence[Context]) -> list[Translation]:
        """Each of `texts`, which have no plurals, sentence by sentence: models drop sentences from a longer input."""
        spans = [self._sentences(text) for text in texts]
        done = self._with_markup(text[slice(*span)] for text, own in zip(texts, spans, strict=True) for span in own)
        return [
            assembled(text, own, [done[text[slice(*span)]] for span in own])
            for text, own in zip(texts, spans, strict=True)
        ]

    def _sentences(self, text: str) -> list[Span]:
        markup = find_markup(text)
        masked = mask(text, markup)
        blank = mask(masked.replace(MASK, "0"), [span for span in markup if span.kind in _AT_EDGES]).replace(MASK, " ")
        return [
            _with_its_tags(text, line.start() + start, line.start() + end)
            for line in _LINE.finditer(blank)
            for start, end in split_sentences(line[0], self._abbreviations)
            if LETTER.search(line[0], start, end)
        ]

    def _with_markup(self, sentences: Iterable[str]) -> dict[str, Translation]:
        """Where the stand-ins do not all come back, the text between them goes alone."""
        shown = {sentence: with_stand_ins(sentence) for sentence in sentences}
        first = self._each_once(text for text, _ in shown.values())
        done, broken = {}, {}
        for sentence, (text, markup) in shown.items():
            done[sentence] = translation = first[text]
            if markup and translation.text is not None:
                if (restored := restore(translation.text, markup)) is not None:
                    done[sentence] = translation._replace(text=restored)
                else:
                    stretches = _STRETCH.finditer(mask(sentence, find_markup(sentence)))
                    broken[sentence] = [match.span() for match in stretches if LETTER.search(match[0])]
        parts = self._each_once(sentence[slice(*span)] for sentence, spans in broken.items() for span in spans)
        for sentence, spans in broken.items():
            joined = assembled(sentence, spans, [parts[sentence[slice(*span)]] for span in spans])
            done[sentence] = joined._replace(flags=[*joined.flags, PIECEMEAL])
        return done

    def _each_once(self, sentences: Iterable[str]) -> dict[str, Translation]:
        distinct = list(dict.fromkeys(sentences))
        translations = self.translate_sentences(distinct) if distinct else []
        self.cut_off += translations.count(CUT_OFF)
        # A line break from the translator would shift every later line, and a tab every later column.
        flat = (
            each._replace(text=each.text and " ".join(each.text.splitlines()).replace("\t", " ").strip())
            for each in translations
        )
        return dict(zip(distinct, flat, strict=True))


def _with_its_tags(text: str, start: int, end: int) -> Span:
    """A sentence, with the tags at its edges that pair with one inside it: other words may have to pass that phrase."""
    inside = text[start:end]
    # A label such as "Note:" stays first.
    while (tag := _OPENS.match(text, 0, start)) and regex.search(f"(?<!:)</{tag['name']}>(?!:)", inside):
        start = tag.start()
    while (tag := _CLOSES.match(text, end)) and regex.search(rf"<{tag['name']}[\s>]", inside):
        end = tag.end()
    return start, end


def _joined(message: Message, parts: Sequence[Translation]) -> Translation:
    texts = [part.text for part in parts if part.text is not None]
    flags = list(dict.fromkeys(flag for part in parts for flag in part.flags))
    return Translation(message.join(texts) if len(texts) == len(parts) else None, flags)


def assembled(text: str, spans: Sequence[Span], parts: Sequence[Translation]) -> Translation:
    """`text` with `parts`, the translation of each of its `spans`."""
    flags = list(dict.fromkeys(flag for part in parts for flag in part.flags))
    edits = [
        Edit(*span, text[slice(*span)], part.text)
        for span, part in zip(spans, parts, strict=True)
        if part.text is not None
    ]
    return Translation(apply_edits(text, edits) if len(edits) == len(spans) else None, flags)
