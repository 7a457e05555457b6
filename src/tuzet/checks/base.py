"""What the checks share."""

import re
from functools import cached_property
from itertools import pairwise
from typing import ClassVar

from tuzet.reasons import Reason
from tuzet.rules.base import Setup, Step
from tuzet.text.protected import find_protected, mask
from tuzet.text.results import Flag, Severity
from tuzet.text.segment import Segment

_WORD = re.compile(r"\w+")


class Line:
    """The final text of a segment and its source, with what several checks need of them."""

    def __init__(self, segment: Segment) -> None:
        self.text, self.source = segment.text, segment.source or ""
        # What an earlier stage locked, or the user protects, is still language.
        self.markup = [span for span in segment.protected if span.kind not in ("locked", "user")]
        self.masked = segment.masked if len(self.markup) == len(segment.protected) else mask(self.text, self.markup)
        self.chunks = self.masked.split()
        self.source_markup = find_protected(self.source)
        self.source_masked = mask(self.source, self.source_markup) if self.source_markup else self.source

    @classmethod
    def of(cls, segment: Segment) -> "Line":
        return segment.cached(cls)

    @cached_property
    def repeats(self) -> bool:
        """Whether two words running come again, or many single ones do. Few lines pass this test."""
        words = _WORD.findall(self.masked.lower())
        again = len(words) - len(set(words))
        return again > 0 and (again * 3 >= min(len(words), 36) or len(set(pairwise(words))) < len(words) - 1)

    @cached_property
    def comparable(self) -> bool:
        """Whether there are a source and a translation to compare."""
        return bool(self.source.strip() and self.text.strip())


class Check(Step):
    """A step that only flags. Its name is the kind of its flags.

    Args:
        lang: The language of the translation.
        setup: Its pack and the user's settings, if it has a pack.
    """

    stage, builtin = "checks", False
    severity: ClassVar[Severity] = "error"

    def __init__(self, lang: str, setup: Setup | None) -> None:
        self.lang, self.setup = lang, setup
        self.pack = setup.pack if setup else None

    def flag(self, reason: Reason, span: tuple[int, int] | None = None, severity: Severity | None = None) -> Flag:
        return Flag(self.rule, severity or self.severity, reason, *(span or (None, None)))
