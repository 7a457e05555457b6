"""Sentence boundaries."""

from collections.abc import Container

import regex

from tuzet.text.edits import Span

# Most lines are one sentence, which this shows sooner.
_MAY_END = regex.compile(r"""[.!?…।؟。][»”"’')\]]*+\s""")
_BOUNDARY = regex.compile(
    r"""(?<![\w.])(?P<word>[\w.]*?)(?P<mark>[.!?…।؟。]++)[»”"’')\]]*+(?P<gap>\s++)(?=(?:[-–—]\s)?[«“"‘'(\[]*+[\p{Lu}\p{Lo}\d\ufffc])"""
)


def split_sentences(text: str, abbreviations: Container[str] = ()) -> list[Span]:
    """The spans of the sentences, without the white space between them.

    `abbreviations` are lower-case words whose dot ends no sentence; initials and list numbers need not be listed.
    """
    spans, start = [], len(text) - len(text.lstrip())
    for match in _BOUNDARY.finditer(text) if _MAY_END.search(text) else ():
        word = match["word"]
        last = word.rpartition(".")[2]
        initial = len(last) == 1 and last.isupper()
        numbering = last.isdigit() and match.start() == start
        if match["mark"] == "." and (initial or numbering or word.lower() in abbreviations):
            continue
        spans.append((start, match.start("gap")))
        start = match.end()
    end = len(text.rstrip())
    return [*spans, (start, end)] if start < end else spans
