"""Spaces around punctuation. Indents, tabs, aligned columns and trailing space are layout, and stay."""

from collections.abc import Iterator

import regex

from tuzet.stages.base import Rule
from tuzet.text.edits import Edit
from tuzet.text.protected import is_data
from tuzet.text.segment import Segment

_REASONS = {
    "before": "no space before a punctuation mark",
    "inside": "no space inside brackets or quotation marks",
    "double": "one space between words",
    "comma": "a space after a comma",
    "stop": "a space between sentences",
}
_SPACES = regex.compile(
    r"""(?P<before>(?<=[\w»”")%]) {1,2}(?=(?:[,;]|[.!?](?![.])|(?<!\d +):)[!?»”"]*(?:\s|$)))"""
    r"|(?P<inside>(?<=(?<![:;]-?)[(«]) {1,2}(?=\w)|(?<=[\w.!?]) {1,2}(?=»|(?<=\([^()]{1,200})\)))"
    r"|(?P<double>(?<=\S ) (?=\S))"
)
_GLUED = regex.compile(
    r"(?P<comma>(?<=\p{L}{2}),(?=\p{L}{2}))|(?P<stop>(?<=(?:^|\s)\p{L}\p{Ll}{3,})[.!?](?=\p{Lu}\p{Ll}+(?:[\s,]|$)))"
)
_COLUMNS = regex.compile(r"\S {3,}\S|\|")
_ANY_GLUED = regex.compile(r"[,.!?]\p{L}")


class Spacing(Rule):
    stage, rule = "orthography", "spacing"

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        spaces = list(_SPACES.finditer(text))
        glued = list(_GLUED.finditer(text)) if _ANY_GLUED.search(text) else []
        if not (spaces or glued) or is_data(text) or _COLUMNS.search(text):
            return
        for match in spaces:
            yield segment.edit(*match.span(), "", _REASONS[str(match.lastgroup)])
        # A line that is mostly commas without spaces is a row of values, not a sentence.
        if len(glued) * 3 <= text.count(" "):
            for match in glued:
                if match.lastgroup == "comma" or self._ends_sentence(text[: match.start()].rpartition(" ")[2]):
                    yield segment.edit(match.end(), match.end(), " ", _REASONS[str(match.lastgroup)])

    def _ends_sentence(self, word: str) -> bool:
        """Not so in System.Console or Yandex.Taxi."""
        return word.islower() and self.pack.morphology.is_word(self.pack.to_working(word))
