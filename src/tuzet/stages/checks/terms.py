"""One term, or one line, translated in two ways within a document."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

import regex

from tuzet.stages.base import Setup
from tuzet.stages.checks.base import Check, Line, quoted
from tuzet.stages.working import view_of
from tuzet.text.edits import Edit
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import WORD

Use = tuple[Segment, str, tuple[int, int] | None]


class InconsistentTerm(Check):
    """Flags the rarer rendering, or on a tie the later one."""

    rule, severity = "inconsistent-term", "warning"

    def __init__(self, lang: str, setup: Setup | None) -> None:
        super().__init__(lang, setup)
        self._found: WeakKeyDictionary[Segment, list[Flag]] = WeakKeyDictionary()

    @cached_property
    def _terms(self) -> list[tuple[regex.Pattern[str], list[str]]]:
        """For each term its pattern in a source, and its renderings."""
        if self.pack is None or not (self.pack.folder / "renderings.yaml").is_file():
            return []
        terms = self.pack.table("renderings").items()
        return [(regex.compile(rf"\b(?:{source})", regex.IGNORECASE), renderings) for source, renderings in terms]

    def propose(self, segments: Sequence[Segment]) -> list[list[Edit]]:
        uses: dict[tuple[str, str], list[Use]] = defaultdict(list)
        for segment in segments:
            self._found[segment] = []
            if Line.of(segment).comparable and not segment.foreign:
                wording = " ".join(WORD.findall(segment.text.lower()))
                uses["source line", str(segment.source).strip()].append((segment, wording, None))
            for term, use in self._uses(segment):
                uses["term", term].append(use)
        for (what, _), found in uses.items():
            usual = Counter(rendering for _, rendering, _ in found).most_common(1)[0][0]
            for segment, rendering, span in found:
                if rendering != usual:
                    self._found[segment].append(self.flag(f"elsewhere the same {what} is “{quoted(usual)}”", span))
        return [[] for _ in segments]

    def flags(self, segment: Segment) -> list[Flag]:
        found = self._found.get(segment, [])
        # A differing term explains a differing line.
        return [flag for flag in found if flag.start is not None] or found

    def _uses(self, segment: Segment) -> Iterator[tuple[str, Use]]:
        if self.setup is None or not segment.alphabet or segment.foreign:
            return
        view = view_of(segment, self.setup)
        text = Line.of(view.segment if view else segment).masked
        lower = text.lower()
        for source, renderings in self._terms:
            present = [rendering for rendering in renderings if rendering[:-1] in lower]
            if not present or (segment.source and not source.search(segment.source)):
                continue
            for rendering in present:
                for match in _forms(rendering).finditer(text):
                    if self.setup.pack.morphology.tags_on(rendering.split()[-1], match[1]) is not None:
                        place = self.flag("", match.span())
                        place = view.flag_back(place) if view else place
                        yield source.pattern, (segment, rendering, (place.start or 0, place.end or 0))


def _forms(rendering: str) -> regex.Pattern[str]:
    """The phrase with anything on its last word, whose final consonant may change before an ending."""
    head, space, last = rendering.rpartition(" ")
    return regex.compile(rf"(?<!\w){regex.escape(head + space)}({regex.escape(last[:-1])}\w*+)", regex.IGNORECASE)
