"""An ending that came loose from its number, abbreviation, word or quotation: 135 - ден, “Lakers” ning."""

import re
from collections.abc import Iterator
from functools import cached_property

import regex

from tuzet.languages.morphology.grammar import NOUN
from tuzet.languages.schema import required
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Rule, Setup
from tuzet.text.protected import is_software
from tuzet.text.segment import Segment

# What an ending may belong to, matched backwards. Each group is named as its key in the pack's `endings`.
_HOST = (
    r"(?r)(?P<number>(?<![\w.,:])\d[\d.,:]{0,20}%?(?<![.,:]))"
    r"|(?P<abbreviation>(?<![\w-])\p{Lu}{2,8})"
    r"|(?P<word>(?<![\w'’-])\p{L}[\p{Ll}ʻʼ]{1,30}\p{Ll})"
    r"|(?P<quote>(?<=\w)[”»])"
)
# By what stands between the host and its ending.
_REASONS = {"": Reason("ending-joined"), "-": Reason("ending-hyphenated"), " ": Reason("ending-apart")}


class DetachedEndings(Rule):
    """Puts between an ending and its host what the pack's `endings` table says: nothing, a hyphen or a space."""

    stage, rule, table = "orthography", "detached-endings", "endings"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self._table = required(self.pack.tables.endings)
        endings = "|".join([*table.bound, *table.free])
        self._any_ending = re.compile(rf"[- \d](?:{endings})\b")
        self._pattern = re.compile(
            rf"(?P<gap> - ?|- ?| |(?<=\d))(?P<ending>{endings})(?![\w'’‘`.-]\w|\w)(?= (?P<next>\w+)|)"
        )

    @cached_property
    def _host(self) -> regex.Pattern[str]:
        return regex.compile(_HOST)

    def edits(self, segment: Segment) -> Iterator[Proposal]:
        text = segment.masked
        first = self._any_ending.search(text)
        # Software strings set endings apart from quoted names and commands on purpose.
        if not first or is_software(segment.protected):
            return
        for match in self._pattern.finditer(text, max(first.start() - 2, 0)):
            host = self._host.match(text, max(match.start() - 40, 0), match.start())
            joint = getattr(self._table, str(host.lastgroup)) if host else None
            if host is None or joint is None or joint == match["gap"] or not self._is_ending(match, host):
                continue
            if joint == " " and host[0].isdigit() and not self._is_compared(match):
                # The hyphen of 5-da may be that of an ordinal, "on the fifth".
                yield segment.suggest(host.start(), match.end(), [f"{host[0]} {match['ending']}"], _REASONS[joint])
            else:
                yield segment.edit(*match.span("gap"), joint, _REASONS[joint])

    def _is_ending(self, match: re.Match[str], host: regex.Match[str]) -> bool:
        ending, hyphenated = match["ending"], "-" in match["gap"]
        if ending in self._table.free:
            return host.lastgroup == "number" and hyphenated
        if ending in self._table.homonyms and match["gap"] == " ":
            return self._is_compared(match)
        if host.lastgroup == "number" and self._table.number == " ":
            # Joined or apart is a matter of taste.
            return hyphenated
        if host.lastgroup == "word":
            # A hyphen or a space after a foreign name is a house style; after a native noun it is a slip.
            return match["gap"] == " " and self._is_native_noun(host[0].lower(), ending)
        # A single letter after a space may be a label or a variable.
        return len(ending) > 1 or hyphenated

    def _is_compared(self, match: re.Match[str]) -> bool:
        """Whether a word such as "more" follows, which needs an ending before it: 300 dan ortiq."""
        return (match["next"] or "").startswith(tuple(self._table.comparisons))

    def _is_native_noun(self, word: str, ending: str) -> bool:
        morphology = self.pack.morphology
        lexicon = morphology.parser.lexicon
        if word in lexicon.foreign or word + ending not in lexicon.forms:
            return False
        return morphology.analyze(word).word_class in ("", NOUN)
