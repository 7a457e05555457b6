"""One term, or one line, translated in two ways within a document."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import regex

from tuzet.checks.base import Check, Line
from tuzet.reasons import Reason
from tuzet.rules.working import view_of
from tuzet.text.edits import Span
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import WORD


class Use(NamedTuple):
    """How one segment renders a term or a source line. The span is in the working alphabet."""

    segment: Segment
    rendering: str
    span: Span | None
    is_users: bool = False
    """The user's glossary or memory wrote it."""


class InconsistentTerm(Check):
    """Flags the rarer rendering, or on a tie the later one. One that is the user's own counts as the commonest."""

    rule, severity = "inconsistent-term", "warning"
    checks_jointly = True

    @cached_property
    def _terms(self) -> list[tuple[regex.Pattern[str], list[str]]]:
        """For each term its pattern in a source, and its renderings."""
        terms = self.pack.renderings.items() if self.pack else ()
        return [(regex.compile(rf"\b(?:{source})", regex.IGNORECASE), renderings) for source, renderings in terms]

    def check(self, segments: Sequence[Segment]) -> list[list[Flag]]:
        lines: dict[str, list[Use]] = defaultdict(list)
        terms: dict[str, list[Use]] = defaultdict(list)
        for segment in segments:
            if Line.of(segment).comparable and not segment.foreign:
                wording = " ".join(WORD.findall(segment.text.lower()))
                lines[str(segment.source).strip()].append(Use(segment, wording, None))
            for term, use in self._uses(segment):
                terms[term].append(use)
        of_terms: dict[Segment, list[Flag]] = defaultdict(list)
        for use, usual in _rarer(terms.values()):
            flag = self.flag(Reason("term-differs-elsewhere", usual=usual), use.span)
            view = view_of(use.segment, self.setup) if self.setup else None
            of_terms[use.segment].append(view.flag_back(flag) if view else flag)
        of_lines = {
            use.segment: [self.flag(Reason("line-differs-elsewhere", usual=usual))]
            for use, usual in _rarer(lines.values())
        }
        # A differing term explains a differing line.
        return [of_terms.get(segment) or of_lines.get(segment, []) for segment in segments]

    def _uses(self, segment: Segment) -> Iterator[tuple[str, Use]]:
        if self.setup is None or not segment.alphabet or segment.foreign:
            return
        view = view_of(segment, self.setup)
        text = Line.of(view.segment if view else segment).masked
        lower, held = text.lower(), [segment.text[start:end].lower() for start, end, _ in segment.held]
        for source, renderings in self._terms:
            present = [rendering for rendering in renderings if rendering[:-1] in lower]
            if not present or (segment.source and not source.search(segment.source)):
                continue
            for rendering in present:
                is_users = any(rendering[:-1] in self.setup.pack.to_working(each) for each in held)
                for match in _forms(rendering).finditer(text):
                    if self.setup.pack.morphology.tags_on(rendering.split()[-1], match[1]) is not None:
                        yield source.pattern, Use(segment, rendering, match.span(), is_users)


def _rarer(groups: Iterable[list[Use]]) -> Iterator[tuple[Use, str]]:
    """Each use that differs from the usual rendering of its group, with that rendering."""
    for uses in groups:
        deciding = [use for use in uses if use.is_users] or uses
        usual = Counter(use.rendering for use in deciding).most_common(1)[0][0]
        yield from ((use, usual) for use in uses if use.rendering != usual)


def _forms(rendering: str) -> regex.Pattern[str]:
    """The phrase with anything on its last word, whose final consonant may change before an ending."""
    head, space, last = rendering.rpartition(" ")
    return regex.compile(rf"(?<!\w){regex.escape(head + space)}({regex.escape(last[:-1])}\w*+)", regex.IGNORECASE)
