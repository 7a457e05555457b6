"""Sentence alignment in the manner of Gale and Church, and the paragraphs that follow from it."""

import heapq
from collections import Counter
from collections.abc import Container, Sequence
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

import regex

from tuzet.text.alignment.evidence import Profile, Profiler, evidence
from tuzet.text.edits import Span
from tuzet.text.sentences import split_sentences

# How many sentences of the text and of the source a link may join, and what that costs in nats.
SHAPES = {(1, 1): 0.0, (1, 2): 2.5, (2, 1): 2.5, (2, 2): 5.0, (1, 3): 5.0, (3, 1): 5.0, (1, 0): 4.5}
SKIPPED_SOURCE = 3.5
# What each further sentence costs where a whole line of the source is left out, which is one event and not several.
SKIPPED_WITH_ITS_LINE = 1.5
# The cost of a link over a line break, and of one that ends a line on one side alone.
OVER_A_BREAK, ENDS_ONE_LINE = 1.5, 0.5
# Places in the source that are kept in view for each sentence. A longer gap in the translation is not bridged.
BEAM = 32
# Two lines or sentences at the same place are taken for a pair unless the odds are below this.
PLAUSIBLE = -1.5
# Texts whose best alignment scores less than this do not translate each other.
UNRELATED = -7.0

TEXT_LINE = regex.compile(r"[^\r\n]*\S[^\r\n]*")
"""A line that is not blank."""


class Link(NamedTuple):
    """Sentences or whole lines of a text, and the part of the source that they translate. A missing side is None."""

    text: Span | None
    source: Span | None


class _Profiled(NamedTuple):
    span: Span
    line: int
    profile: Profile


class _Path(NamedTuple):
    """The best way to have aligned the first `texts` sentences with the first `sources`."""

    score: float
    texts: int
    sources: int
    previous: "_Path | None"


class Aligner:
    """Aligns a translation with its source.

    Args:
        profile: Reads what the two can be compared by.
        abbreviations: Lower-case words of either language whose dot ends no sentence.
    """

    def __init__(self, profile: Profiler, abbreviations: Container[str] = ()) -> None:
        self.profile, self.abbreviations = profile, abbreviations

    def sentences(self, text: str, source: str) -> list[Link]:
        """Links that cover every sentence of `text` and of `source`, in order."""
        return self._align(text, source)[0]

    def one_to_one(self, *texts: str) -> list[tuple[Span, ...]] | None:
        """Each sentence's span in each of `texts`, such as an MT and its source; None unless they pair up one to one.

        It needs no search, and so is quick. A blank text, such as a missing source, has `(0, 0)` for every sentence.
        """
        spans = [split_sentences(text, self.abbreviations) for text in texts]
        filled = [(text, own) for text, own in zip(texts, spans, strict=True) if own]
        count = max(map(len, spans))
        if count > 1 and not all(self._pair_up(*filled[0], *other) for other in filled[1:]):
            return None
        return list(zip(*(own or [(0, 0)] * count for own in spans), strict=True))

    def _pair_up(self, text: str, ours: Sequence[Span], source: str, theirs: Sequence[Span]) -> bool:
        """Whether each of the spans of `text` may well translate the span of `source` at the same place."""
        return len(ours) == len(theirs) and all(
            evidence(self.profile(text[slice(*one)]), self.profile(source[slice(*other)])) >= PLAUSIBLE
            for one, other in zip(ours, theirs, strict=True)
        )

    def _align(self, text: str, source: str) -> tuple[list[Link], bool]:
        """The links, and whether they are better than those that two unrelated texts would give."""
        ours, theirs = self._spans(text), self._spans(source)
        if len(ours) == len(theirs) == 1:
            return [Link(ours[0][0], theirs[0][0])], True
        texts = [_Profiled(span, line, self.profile(text[slice(*span)])) for span, line in ours]
        sources = [_Profiled(span, line, self.profile(source[slice(*span)])) for span, line in theirs]
        links = []
        path = _best_path(texts, sources)
        # A translation may be of a part of its source.
        score = path.score + SKIPPED_SOURCE * max(len(sources) - len(texts), 0)
        while before := path.previous:
            theirs_here = sources[before.sources : path.sources]
            if path.texts > before.texts:
                links.append(Link(_cover(texts[before.texts : path.texts]), _cover(theirs_here)))
            else:
                links += (Link(None, sentence.span) for sentence in reversed(theirs_here))
                score -= (SKIPPED_SOURCE - SKIPPED_WITH_ITS_LINE) * (len(theirs_here) - 1)
            path = before
        return links[::-1], score >= UNRELATED

    def blocks(self, text: str, source: str) -> list[Link]:
        """The lines of `text`, each with its part of `source`, wherever the two break their lines.

        Lines that share a sentence of the source are one block. A sentence of the source that was not translated
        stays with the rest of its line, and a whole such line is a block with no text. Unrelated texts share no block.
        """
        lines, source_lines = _lines(text), _lines(source)
        if self._pair_up(text, lines, source, source_lines):
            return list(map(Link, lines, source_lines))
        links, related = self._align(text, source)
        if not related:
            return [Link(line, None) for line in lines]
        return _into_blocks(_absorb_omissions(links, source), text)

    def _spans(self, text: str) -> list[tuple[Span, int]]:
        """Each sentence, with the number of its line."""
        return [
            ((line.start() + start, line.start() + end), number)
            for number, line in enumerate(TEXT_LINE.finditer(text))
            for start, end in split_sentences(line[0], self.abbreviations)
        ]


def _lines(text: str) -> list[Span]:
    return [line.span() for line in TEXT_LINE.finditer(text)]


def _cover(sentences: Sequence[_Profiled]) -> Span | None:
    return (sentences[0].span[0], sentences[-1].span[1]) if sentences else None


class _Group(NamedTuple):
    """Sentences that a link may join."""

    profile: Profile
    breaks: int
    ends_line: bool


def _groups(sentences: Sequence[_Profiled]) -> dict[tuple[int, int], _Group]:
    """By the place at which they start, and their number."""
    groups = {}
    for size in (1, 2, 3):
        for start in range(len(sentences) - size + 1):
            group, following = sentences[start : start + size], sentences[start + size : start + size + 1]
            profile = reduce(Profile.then, (sentence.profile for sentence in group))
            ends_line = not following or following[0].line != group[-1].line
            groups[start, size] = _Group(profile, group[-1].line - group[0].line, ends_line)
    return groups


def _link_score(text: _Group, source: _Group) -> float:
    score = evidence(text.profile, source.profile) - OVER_A_BREAK * (text.breaks + source.breaks)
    return score if text.ends_line == source.ends_line else score - ENDS_ONE_LINE


def _best_path(texts: Sequence[_Profiled], sources: Sequence[_Profiled]) -> _Path:
    """Beam search over the sentences of the text."""
    text_groups, source_groups = _groups(texts), _groups(sources)
    rows: list[dict[int, _Path]] = [{} for _ in range(len(texts) + 1)]
    rows[0][0] = _Path(0.0, 0, 0, None)
    sizes = list(Counter(sentence.line for sentence in sources).values())
    line_sizes = dict(zip(accumulate([0, *sizes]), sizes, strict=False))

    def extend(path: _Path, score: float, more_texts: int, more_sources: int) -> None:
        row, place = rows[path.texts + more_texts], path.sources + more_sources
        if place not in row or row[place].score < path.score + score:
            row[place] = _Path(path.score + score, path.texts + more_texts, place, path)

    for done, row in enumerate(rows):
        end = len(sources) if done == len(texts) else min(max(row) + BEAM, len(sources))
        for place in range(min(row), end):
            extend(row[place], -SKIPPED_SOURCE, 0, 1)
            if 1 < (size := line_sizes.get(place, 0)) <= end - place:
                extend(row[place], -SKIPPED_SOURCE - SKIPPED_WITH_ITS_LINE * (size - 1), 0, size)
        if done == len(texts):
            break
        for path in heapq.nlargest(BEAM, row.values(), key=lambda path: path.score):
            for (more_texts, more_sources), cost in SHAPES.items():
                text, source = text_groups.get((done, more_texts)), source_groups.get((path.sources, more_sources))
                if not more_sources:
                    extend(path, -cost, more_texts, 0)
                elif text and source:
                    extend(path, _link_score(text, source) - cost, more_texts, more_sources)
        row.clear()
    return rows[-1][len(sources)]


def _same_line(text: str, first: Span, second: Span) -> bool:
    between = text[first[1] : second[0]]
    return "\n" not in between and "\r" not in between


def _union(first: Span | None, second: Span | None) -> Span | None:
    return (first[0], second[1]) if first and second else first or second


def _absorb_omissions(links: Sequence[Link], source: str) -> list[Link]:
    """The links, with each sentence that was not translated joined to a neighbour in its line of the source."""
    joined: list[Link] = []
    for link in links:
        last = joined[-1] if joined else Link(None, None)
        if (
            last.source
            and link.source
            and not (last.text and link.text)
            and _same_line(source, last.source, link.source)
        ):
            joined[-1] = Link(last.text or link.text, _union(last.source, link.source))
        else:
            joined.append(link)
    return joined


def _into_blocks(links: Sequence[Link], text: str) -> list[Link]:
    """Links that share a line of the text, joined. A block has the white space at the edges of its lines."""
    blocks: list[Link] = []
    last_with_text = None
    for link in links:
        if link.text and last_with_text is not None:
            last = blocks[last_with_text]
            if last.text and _same_line(text, last.text, link.text):
                source = reduce(_union, [block.source for block in blocks[last_with_text:]] + [link.source])
                blocks[last_with_text:] = [Link(_union(last.text, link.text), source)]
                continue
        if link.text:
            last_with_text = len(blocks)
        blocks.append(link)
    return [Link(block.text and _whole_lines(text, block.text), block.source) for block in blocks]


def _whole_lines(text: str, span: Span) -> Span:
    start, end = span
    while start and text[start - 1] not in "\r\n":
        start -= 1
    while end < len(text) and text[end] not in "\r\n":
        end += 1
    return start, end
