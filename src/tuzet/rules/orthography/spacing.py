"""Spaces around punctuation. Indents, tabs, aligned columns and trailing space are layout, and stay."""

import re
from collections.abc import Iterator
from functools import cached_property

import regex

from tuzet.errors import unknown
from tuzet.reasons import Reason
from tuzet.rules.base import Rule, Setup
from tuzet.text.edits import Edit, Span
from tuzet.text.protected import is_data, is_software
from tuzet.text.segment import Segment

_BEFORE_MARK = (
    r"""(?<=[\w»”")%]) {1,2}(?=(?:[,;]|[.!?](?![.]))[!?»”"]{0,5}(?:\s|$))"""
    # After a number, a letter or a short label, a spaced colon is a ratio, a formula or layout.
    r"|(?<=\S \S{1,40} \S{1,40} \S{1,40}[\p{L}»”)]) (?=:(?:\s|$))"
)
_INSIDE_BRACKETS = (
    r"(?<=(?<![:;]-?)[(«]) {1,2}(?=\w)|(?<=[\w.!?]) {1,2}(?=(?=»)(?<=«[^«»]{1,400})|(?=\))(?<=\([^()]{1,200}))"
)
_GLUED = (
    r"(?P<comma>,(?<=(?:^|[\s(«“\"])(?P<before>\p{L}[\p{L}-]{1,40}),)(?=(?P<after>\p{L}{2,40}+)(?![\w=_/]|:\S)))"
    r"|[.!?](?=\p{Lu}\p{Ll}++(?:[\s,]|$))(?<=(?:^|\s)(?P<before>\p{Ll}[\p{Ll}ʻʼ]{3,30}).)"
)
_DOUBLE_SPACE = re.compile(r"(?<=\S ) (?=\w)")
_PADDED = re.compile(r'(?<![^\s(])"( )[^"\s](?:[^"]{0,200}[^"\s])?( )"(?![^\s.,;:!?)-])')
_COLUMNS = re.compile(r"\S {3,}+\S|\|")
_ANY_SPACE = re.compile(r" [,;.!?:»)]|[(«] ")
_ANY_GLUED = re.compile(r"[,.!?][^\W\d]")
_ANY_FAULT = re.compile(r'[,.!?][^\W\d]|[(«"] | [ ,;.!?:»)]')
_SENTENCE_MARK = re.compile(r" +(?P<mark>[.!?])(?: +(?P<next>\w))?")
_QUOTED_MARK = re.compile(r"""["“«'][,;.!?:]["”»'](?!\w)""")
_LAST_WORD = re.compile(r"\w+$")


class Spacing(Rule):
    """Removes a space before a mark or inside brackets, and adds one after a comma or between sentences."""

    stage, rule = "orthography", "spacing"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        setting = setup.style.setting(self.rule)
        if setting not in (None, "single"):
            raise unknown("setting of spacing", str(setting), ["single", "keep"])
        self._single = setting is not None

    @cached_property
    def _stray_space(self) -> regex.Pattern[str]:
        return regex.compile(f"(?= )(?:(?P<before_mark>{_BEFORE_MARK})|{_INSIDE_BRACKETS})")

    @cached_property
    def _glued(self) -> regex.Pattern[str]:
        return regex.compile(_GLUED)

    @cached_property
    def _mark_names(self) -> regex.Pattern[str]:
        return regex.compile(rf"\b(?:{self.pack.tables.mark_names})\b", regex.IGNORECASE)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        if not _ANY_FAULT.search(text):
            return
        removed = [segment.edit(*span, "", reason) for span, reason in self._stray_spaces(segment)]
        added = [segment.edit(end, end, " ", reason) for end, reason in self._missing_spaces(text)]
        if not (removed or added) or is_data(text) or _COLUMNS.search(text):
            return
        yield from removed
        # A line that is mostly commas without spaces is a row of values, not a sentence.
        if added and len(_ANY_GLUED.findall(text)) * 2 <= len(text.split()) - len(removed):
            yield from added

    def _stray_spaces(self, segment: Segment) -> Iterator[tuple[Span, Reason]]:
        text = segment.masked
        matches = list(self._stray_space.finditer(text)) if _ANY_SPACE.search(text) else []
        # A line that speaks of marks sets them apart on purpose.
        if matches and not self._mark_names.search(text) and not _QUOTED_MARK.search(text):
            for match in matches:
                if not match["before_mark"]:
                    yield match.span(), Reason("space-inside-marks")
                elif self._is_punctuation(match.start(), segment):
                    yield match.span(), Reason("space-before-mark")
        if '" ' in text and not is_software(segment.protected):
            for span in _padding(text):
                yield span, Reason("space-inside-marks")
        if self._single:
            for double in _DOUBLE_SPACE.finditer(text):
                yield double.span(), Reason("space-doubled")

    def _is_punctuation(self, space: int, segment: Segment) -> bool:
        """Whether the mark after the space at `space` punctuates the line, as the dot of `git add .` does not."""
        text, source = segment.masked, segment.source or ""
        character = text[space : space + 3].lstrip()[0]
        # The source sets the same mark apart, and not because all its marks are.
        if character != "." and f" {character} " in f"{source} " and not source.endswith(" ."):
            return False
        mark = _SENTENCE_MARK.match(text, space)
        if not mark:
            # a ? b : c
            return not (text.startswith(" :", space) and " ? " in text)
        if mark["next"] and mark["next"].islower():
            return False
        word = _LAST_WORD.search(text, max(space - 40, 0), space)
        if mark["mark"] != "." or not word or not word[0].islower():
            return True
        if f" {word[0]} ." in f" {source}":
            return False
        return not word[0].isascii() or not self._is_foreign(word[0])

    def _is_foreign(self, word: str) -> bool:
        morphology = self.pack.morphology
        return not morphology.is_word(word) and (word in morphology.parser.lexicon.foreign or len(word) <= 3)

    def _missing_spaces(self, text: str) -> Iterator[tuple[int, Reason]]:
        """Only after and before words of the language: not in jpg,png or System.Console."""
        if not _ANY_GLUED.search(text):
            return
        for match in self._glued.finditer(text):
            if not match["comma"]:
                if self._is_word(match["before"]):
                    yield match.end(), Reason("space-between-sentences")
            elif all(word[0].isupper() or self._is_word(word) for word in match.group("before", "after")):
                yield match.end(), Reason("space-after-comma")

    def _is_word(self, word: str) -> bool:
        return self.pack.morphology.is_word(self.pack.to_working(word))


def _padding(text: str) -> Iterator[Span]:
    """The spaces of " Napoli ". A straight quote opens only after an even number of them."""
    quotes = [position for position, character in enumerate(text) if character == '"']
    if len(quotes) % 2 == 0:
        for opening in quotes[::2]:
            if match := _PADDED.match(text, opening):
                yield match.span(1)
                yield match.span(2)
