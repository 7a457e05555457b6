"""Repairs the placeholders, tags and escapes that MT spaced out, from the source: `% 1 $ s` becomes `%1$s`."""

import html
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

import regex

from tuzet.reasons import Reason
from tuzet.rules.base import Step
from tuzet.text.edits import Edit, in_order
from tuzet.text.protected import find_markup
from tuzet.text.segment import Segment
from tuzet.text.words import APOSTROPHES

MAX_LENGTH = 120
_KINDS = ("placeholder", "tag", "escape")
# An engine puts spaces between its tokens: runs of letters, runs of digits, and single signs.
_TOKEN = regex.compile(r"\p{L}+|\d+|\S")
_ENTITY = regex.compile(r"&(?:#0?3[49]|#x2[27]|#821[67]|#(?:699|700)|apos|quot|[lr]squo|amp(?!;#?\w+;));")
_HTML = regex.compile(r"&#?\w++;|<[^<>]*+>")
_GLUED_TO = regex.compile(r"[\p{L}\p{N},:;.!?»”)]")


class PlaceholderRepair(Step):
    """Writes the source's own markup where the translation has too few copies of it, and marks for stray entities."""

    stage, rule, builtin = "placeholders", "spaced-placeholders", False
    # It must touch protected spans, and they must be found again afterwards.
    whole_line = True

    def edits(self, segment: Segment) -> list[Edit]:
        if not segment.source or segment.is_confirmed():
            return []
        repairs: list[Edit] = []
        # The longest first, since %s may be a part of <a href="%s">.
        for markup, count in sorted(_markup(segment.source).items(), key=lambda item: -len(item[0])):
            for repair in _repairs(segment, segment.source, markup, count - segment.text.count(markup)):
                if all(repair.end <= other.start or other.end <= repair.start for other in repairs):
                    repairs.append(repair)
        return in_order(repairs or _unescaped(segment, segment.source))


def stray_entities(text: str, source: str) -> list[regex.Match[str]]:
    """The HTML entities that an engine wrote for plain marks. There are none if the line or its source is HTML."""
    if "&" not in text or _HTML.search(source) or "<" in text:
        return []
    return list(_ENTITY.finditer(text))


def _unescaped(segment: Segment, source: str) -> Iterator[Edit]:
    """An entity becomes its mark if the source has that mark, or if it is an apostrophe on a word."""
    for entity in stray_entities(segment.text, source):
        mark, start = html.unescape(entity[0]), entity.start()
        if mark in source or (mark in APOSTROPHES and segment.text[start - 1 : start].isalpha()):
            yield segment.edit(*entity.span(), mark, Reason("entity-for-character", entity=entity[0], character=mark))


def _markup(source: str) -> Counter[str]:
    spans = [span for span in find_markup(source) if span.kind in _KINDS and 1 < span.end - span.start <= MAX_LENGTH]
    return Counter(source[start:end] for start, end, _ in spans)


def _repairs(segment: Segment, source: str, markup: str, lacking: int) -> Iterator[Edit]:
    if lacking <= 0:
        return
    text = segment.text
    matches = [match for match in _spaced_out(markup).finditer(text) if _spaces(match[0]) > _spaces(markup)]
    # With more candidates than the source has copies, some are ordinary text.
    if len(matches) > lacking:
        return
    for match in matches:
        start, end = match.span()
        # An engine that moves the space into `% d` takes it from before the sign.
        glued = markup[0] in "%:" and _GLUED_TO.fullmatch(text[start - 1 : start])
        space = " " if glued and regex.search(rf"(?:^|\s){regex.escape(markup)}", source) else ""
        yield segment.edit(start, end, space + markup, Reason("placeholder-repaired", placeholder=markup))


def _spaces(markup: str) -> int:
    """`<br />` is as good as `<br/>`."""
    return markup.replace(" />", "/>").count(" ")


@lru_cache(maxsize=1024)
def _spaced_out(markup: str) -> regex.Pattern[str]:
    """`markup` in any letter case, with or without a space between its tokens."""
    tokens = _TOKEN.findall(markup)
    pattern = " ?".join(map(regex.escape, tokens))
    if len(tokens) == 2 and tokens[1].isalnum():
        # Ordinary text has such pairs too: 50% dan, $ 15.
        pattern = rf"(?<![\d%]){pattern}(?![\w'’ʻ]|[.,]\d)"
    return regex.compile(pattern, regex.IGNORECASE)
