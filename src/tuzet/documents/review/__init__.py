"""Reports of what editing did, and the way back from a reviewer.

A report is JSON Lines for a program, a web page (`page.py`) or a spreadsheet (`sheet.py`). A reviewer can answer the
last two. `keys.py` reads each row of the answer, and refuses what `slips.py` and `grid.py` find out of place.
`decisions.py` matches the rows with a document's segments, and `corrections.py` turns them into edits.
"""

import io
import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TextIO

from tuzet.documents.review.display import Edited, flag_in_words, unseen, visible
from tuzet.documents.review.report import Report
from tuzet.errors import InputError, unknown
from tuzet.io.files import StrPath
from tuzet.reasons import LANGUAGES
from tuzet.text.results import Result

__all__ = ["Edited", "as_post_edit", "check_report", "flag_in_words", "reported", "unseen", "visible"]

_PAGE, _SHEET = (".html", ".htm"), (".xlsx",)
_NOT_WRITTEN = (".csv", ".tsv", ".xls", ".xlsm", ".ods", ".docx", ".pdf")
_OF_A_MODEL = ("model", "retranslation", "revision")
"""The kinds of flag that say that a model gave no answer, or one that was not taken."""


def check_report(path: StrPath | None, report_lang: str = "en") -> None:
    """Raise an `InputError` if no report of this name, or in this language, can be written."""
    if report_lang not in LANGUAGES:
        raise unknown("language for a report", report_lang, LANGUAGES)
    if path and Path(path).suffix.lower() in _NOT_WRITTEN:
        raise InputError(f"{path}: a report is written as .xlsx, .html or .jsonl")


def reported(
    segments: Iterable[Edited],
    stream: TextIO,
    path: StrPath,
    title: str,
    *,
    lang: str | None = None,
    report_lang: str = "en",
    need: Callable[[Edited], float] = lambda segment: len(segment.result.flags),
    limit: int | None = None,
    is_revised: bool = False,
) -> Iterator[Edited]:
    """Pass `segments` on, and write a report of them.

    Args:
        segments: All those of a file, in order.
        stream: Where the report goes. A spreadsheet goes to its `buffer`.
        path: Its suffix chooses the kind: `.xlsx`, `.html`, or else JSON Lines.
        title: The name of the file that is reported on.
        lang: The language of that file. The reviewer's answer carries it back.
        report_lang: The language of the report's own words: `en`, `kk`, `ru` or `uz`.
        need: How much a segment needs a person. A page or a sheet is sorted by score, and then by this.
        limit: Report only so many segments, those of the greatest `need`, in that order.
        is_revised: A language model was asked about every segment, so JSON Lines have each `as_post_edit` too.
    """
    check_report(path, report_lang)
    suffix = Path(path).suffix.lower()
    report = Report(title, lang, report_lang, need, limit)
    for segment in segments:
        result = segment.result
        if limit:
            report.add(segment, listed=True)
        elif suffix in _SHEET:
            report.add(segment, listed=bool(result.mt.strip() or (segment.source or "").strip()))
        elif suffix in _PAGE:
            report.add(segment, listed=bool(result.edits or result.flags or result.score is not None))
        else:
            stream.write(_json_line(segment, is_revised))
        yield segment
    if suffix in _SHEET:
        from tuzet.documents.review.sheet import write_sheet

        write_sheet(report, data := io.BytesIO())
        stream.buffer.write(data.getvalue())
    elif suffix in _PAGE:
        from tuzet.documents.review.page import page

        stream.writelines(page(report))
    else:
        stream.writelines(_json_line(segment) for _, segment in report.worst_first())
    stream.flush()


def as_post_edit(result: Result, source: str | None) -> dict[str, str]:
    """The keys that make a language model's `result` a row to learn from. A text that is in doubt is no `pe`."""
    in_doubt = any(flag.severity == "error" or flag.kind in _OF_A_MODEL for flag in result.flags)
    return {"src": source or "", "pe": "" if in_doubt else result.text}


def _json_line(segment: Edited, is_revised: bool = False) -> str:
    row = {"place": segment.place} | segment.result.to_dict()
    if is_revised:
        row |= as_post_edit(segment.result, segment.source)
    elif segment.result.reading:
        row["src"] = segment.source or ""
    return json.dumps(row, ensure_ascii=False) + "\n"
