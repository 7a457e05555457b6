"""What a language model wrote around a translation, or in its place."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from tuzet.checks.base import Check
from tuzet.io.settings import read_yaml
from tuzet.reasons import Reason
from tuzet.text import wrappers
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

_REASONS: dict[wrappers.Kind, str] = {
    "token": "model-token",
    "fence": "model-formatting",
    "json": "model-formatting",
    "quotes": "model-formatting",
    "emphasis": "model-formatting",
    "echo": "source-repeated",
    "preamble": "model-remark",
    "note": "model-remark",
    "refusal": "model-refusal",
}
# A translator may add these too.
_MAY_BE_MEANT = ("quotes", "emphasis")
_MARK = re.compile(r"[:<\[`{*_\n]")


class Wrappers(Check):
    """Flags each wrapper, and suggests deleting it."""

    rule = "wrapper"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        text = segment.text
        if not _may_be_wrapped(text.strip(), (segment.source or "").strip()):
            return
        for kind, start, end in wrappers.find_wrappers(text, segment.source):
            # Without a source, a fence on a line of its own may be the text's.
            if kind == "fence" and not segment.source and len(text.split()) == 1:
                continue
            flag = self.flag(Reason(_REASONS[kind]), (start, end), "warning" if kind in _MAY_BE_MEANT else None)
            yield flag if kind == "refusal" else replace(flag, suggestions=("",))


def _may_be_wrapped(text: str, source: str) -> bool:
    """A quick test that clears most lines. Every wrapper has a mark, but for an echo, quotes and a refusal."""
    if _MARK.search(text):
        return True
    is_quoted = text.startswith(('"', "«", "“")) and text.endswith(('"', "»", "”"))
    return bool(source and (is_quoted or source[:20] in text or _inability().search(text.lower())))


@cache
def _inability() -> re.Pattern[str]:
    phrases = read_yaml(Path(wrappers.__file__).with_suffix(".yaml"))["inability"]
    return re.compile("|".join(phrases.values()).replace(r"\w+", "").replace("'", "."))
