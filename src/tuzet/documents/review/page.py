"""The report as one web page, on which a reader can undo an edit, take a suggestion or retype a segment."""

import base64
import hashlib
import json
from collections.abc import Iterator, Sequence
from functools import partial
from importlib.resources import files
from pathlib import PurePath

from jinja2 import Environment

from tuzet.documents.review.display import Edited, flag_in_words, marked, unseen, visible, why_edited
from tuzet.documents.review.grid import KEY_HEADING, TICK, TICK_HEADING
from tuzet.documents.review.report import Report
from tuzet.reasons import Reason
from tuzet.text.bands import band
from tuzet.text.edits import Edit, landed

_WORDS = (
    *("review-page-help", "review-error", "review-warning", "review-score-heading", "review-undo", "review-final"),
    *("review-approve", "review-start-over", "review-download", "review-decided"),
)


def page(report: Report) -> Iterator[str]:
    """The page, piece by piece. It loads nothing from elsewhere, and runs no script but its own."""
    lang, folder = report.report_lang, files(__package__)
    environment = Environment(autoescape=True, trim_blocks=True)
    environment.filters.update(visible=visible, unseen=unseen, compared=_compared, place=report.place)
    environment.filters.update(in_words=partial(flag_in_words, lang=lang), why=partial(why_edited, lang=lang))
    environment.filters.update(band=band, undoing=_undoing, json=partial(json.dumps, ensure_ascii=False))
    script = folder.joinpath("page.js").read_text("utf-8")
    return environment.from_string(folder.joinpath("page.html").read_text("utf-8")).generate(
        report=report,
        title=Reason("review-title", name=report.title).worded(lang),
        words={name.removeprefix("review-"): report.say(name) for name in _WORDS},
        marked=marked,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        saved={
            "name": f"{PurePath(report.title).stem}.decisions.jsonl",
            "key": KEY_HEADING,
            "proposed": Reason("review-edited-heading").worded("en"),
            "tick": {TICK_HEADING: TICK},
        },
    )


def _undoing(edits: Sequence[Edit]) -> list[tuple[int, int, str, int | None]]:
    """For each edit, the change to the edited text that undoes it, and its group."""
    return [(*span, edit.before, edit.group) for edit, span in zip(edits, landed(edits), strict=True)]


def _compared(segment: Edited) -> Iterator[tuple[str, str]]:
    """The edited text in stretches, with what was removed put back, each with its HTML tag or ""."""
    text, position = segment.result.text, 0

    def kept(start: int, end: int) -> Iterator[tuple[str, str]]:
        spans = [(max(first - start, 0), max(last - start, 0)) for first, last in segment.flagged_spans]
        return marked(text[start:end], mark=spans)

    for edit, (start, end) in zip(segment.result.edits, landed(segment.result.edits), strict=True):
        yield from kept(position, start)
        yield from ((visible(side), tag) for side, tag in [(edit.before, "del"), (edit.after, "ins")] if side)
        position = end
    yield from kept(position, len(text))
