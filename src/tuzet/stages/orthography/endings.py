"""An ending that came loose from its number, abbreviation, word or quotation: 135 - ден, “Lakers” ning."""

from collections.abc import Iterator

import regex

from tuzet.languages.morphology.grammar import NOUN
from tuzet.languages.schema import required
from tuzet.reasons import Reason
from tuzet.stages.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.protected import is_software
from tuzet.text.segment import Segment

_HOST = regex.compile(
    r"(?r)(?P<number>(?<![\w.,:])\d[\d.,:]{0,20}%?(?<![.,:]))"
    r"|(?P<abbreviation>(?<![\w-])\p{Lu}{2,8})"
    r"|(?P<word>(?<![\w'’-])\p{L}[\p{Ll}ʻʼ]{1,30}\p{Ll})"
    r"|(?P<quote>(?<=\w)[”»])"
)
_REASONS = {
    "": Reason("ending-joined"),
    "-": Reason("ending-hyphenated"),
    " ": Reason("ending-apart"),
}


class DetachedEndings(Rule):
    stage, rule, table = "orthography", "detached-endings", "endings"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self._table = required(self.pack.tables.endings)
        self._free = table.free
        endings = "|".join([*table.bound, *self._free])
        self._pattern = regex.compile(rf"(?P<gap> - ?|- ?| |(?<=\d))(?P<ending>{endings})(?![\w'’‘`.-]\w|\w)")

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        software = None
        for match in self._pattern.finditer(text):
            gap, ending = match["gap"], match["ending"]
            host = _HOST.match(text, max(match.start() - 40, 0), match.start())
            kind = str(host.lastgroup) if host else ""
            joint = getattr(self._table, kind, None)
            if host is None or joint is None or joint == gap or not self._is_ending(kind, gap, ending, host[0]):
                continue
            # Software strings set endings apart from quoted names and commands on purpose.
            software = is_software(segment.protected) if software is None else software
            if not software:
                yield segment.edit(*match.span("gap"), joint, _REASONS[joint])

    def _is_ending(self, kind: str, gap: str, ending: str, host: str) -> bool:
        if ending in self._free:
            return kind == "number" and "-" in gap
        if kind == "number" and self._table.number == " ":
            # A hyphen would make the number an ordinal; joined or apart is a matter of taste.
            return "-" in gap
        if kind == "word":
            # A hyphen or a space after a foreign name is a house style; after a native noun it is a slip.
            return gap == " " and self._is_native_noun(host.lower(), ending)
        # A single letter after a space may be a label or a variable.
        return len(ending) > 1 or "-" in gap

    def _is_native_noun(self, word: str, ending: str) -> bool:
        morphology = self.pack.morphology
        lexicon = morphology.parser.lexicon
        if word in lexicon.foreign or word + ending not in lexicon.forms:
            return False
        return morphology.analyze(word).word_class in ("", NOUN)
