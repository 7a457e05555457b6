"""Spaces around punctuation. Indents, tabs, aligned columns and trailing space are layout, and stay."""

from collections.abc import Iterator

import regex

from tuzet.errors import unknown
from tuzet.reasons import Reason
from tuzet.stages.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.protected import is_data, is_software
from tuzet.text.segment import Segment

_REASONS = {
    "before": Reason("space-before-mark"),
    "inside": Reason("space-inside-marks"),
    "double": Reason("space-doubled"),
    "comma": Reason("space-after-comma"),
    "stop": Reason("space-between-sentences"),
}
_SPACES = regex.compile(
    r"""(?P<before>(?<=[\w»”")%]) {1,2}(?=(?:[,;]|[.!?](?![.]))[!?»”"]{0,5}(?:\s|$))"""
    # After a number or a short label, a spaced colon is a ratio or layout.
    r"|(?<=\S \S{1,40} \S{1,40} \S{0,40}[\p{L}»”)]) (?=:(?:\s|$)))"
    r"|(?P<inside>(?<=(?<![:;]-?)[(«]) {1,2}(?=\w)"
    r"|(?<=[\w.!?]) {1,2}(?=(?=»)(?<=«[^«»]{1,400})|(?=\))(?<=\([^()]{1,200})))"
    r"|(?P<double>(?<=\S ) (?=\w))"
)
_GLUED = regex.compile(
    r"(?P<comma>,(?<=\p{L}{2},)(?=\p{L}{2}))"
    r"|(?P<stop>[.!?](?=\p{Lu}\p{Ll}++(?:[\s,]|$))(?<=(?:^|\s)(?P<word>\p{Ll}[\p{Ll}ʻʼ]{3,30}).))"
)
_PADDED = regex.compile(r'(?<![^\s(])"(?P<inside> )[^"\s](?:[^"]{0,200}[^"\s])?(?P<inside> )"(?![^\s.,;:!?)-])')
_COLUMNS = regex.compile(r"\S {3,}+\S|\|")
_ANY_SPACE = regex.compile(r" [ ,;.!?:»)]|[(«] ")
_ANY_GLUED = regex.compile(r"[,.!?]\p{L}")


class Spacing(Rule):
    stage, rule = "orthography", "spacing"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        setting = setup.style.setting(self.rule)
        if setting not in (None, "single"):
            raise unknown("setting of spacing", str(setting), ["single", "keep"])
        self._single = setting is not None

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        spaces = [(m.span(), str(m.lastgroup)) for m in _SPACES.finditer(text)] if _ANY_SPACE.search(text) else []
        if '" ' in text and not is_software(segment.protected):
            spaces += [(span, "inside") for span in _padding(text)]
        glued = list(_GLUED.finditer(text)) if _ANY_GLUED.search(text) else []
        if not (spaces or glued) or is_data(text) or _COLUMNS.search(text):
            return
        for span, kind in spaces:
            if kind != "double" or self._single:
                yield segment.edit(*span, "", _REASONS[kind])
        # A line that is mostly commas without spaces is a row of values, not a sentence.
        if len(glued) * 2 <= len(text.split()) - len(spaces):
            for match in glued:
                if match["comma"] or self._ends_sentence(match["word"]):
                    reason = _REASONS["comma" if match["comma"] else "stop"]
                    yield segment.edit(match.end(), match.end(), " ", reason)

    def _ends_sentence(self, word: str) -> bool:
        """Not so in System.Console or Yandex.Taxi."""
        return self.pack.morphology.is_word(self.pack.to_working(word))


def _padding(text: str) -> Iterator[tuple[int, int]]:
    """The spaces of " Napoli ". A straight quote opens only after an even number of them."""
    position, opens = text.find('"'), text.count('"') % 2 == 0
    while opens and position >= 0:
        if match := _PADDED.match(text, position):
            yield from match.spans("inside")
        position = text.find('"', text.find('"', position + 1) + 1)
