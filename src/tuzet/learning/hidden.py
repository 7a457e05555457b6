"""A document masks its code and pictures letter for letter. A language model sees each as one tag, which must stay."""

from itertools import count

import regex

from tuzet.text.diff import diff
from tuzet.text.edits import Edit
from tuzet.text.protected import MASK

HIDDEN = regex.compile(f"{MASK}+")
_TAG = regex.compile(r"<keep(\d{1,4})\s*/>")


def with_tags(text: str, draft: str) -> str:
    """`text` with a tag for each masked stretch. One as long as a stretch of the `draft` gets the number of that."""
    free = dict(enumerate(HIDDEN.findall(draft), 1))
    others = count(len(free) + 1)

    def tag(run: regex.Match[str]) -> str:
        number = next((number for number, own in free.items() if own == run[0]), None) or next(others)
        free.pop(number, None)
        return f"<keep{number}/>"

    return HIDDEN.sub(tag, text)


def without_tags(answer: str, draft: str) -> str:
    """An `answer` with the masked stretches of the `draft` in the place of their tags."""
    runs = dict(enumerate(HIDDEN.findall(draft), 1))
    return _TAG.sub(lambda tag: runs.get(int(tag[1]), tag[0]), answer)


def diff_around(draft: str, text: str) -> list[Edit]:
    """The edits that turn a `draft` into a `text` with the same masked stretches, and touch none of those."""
    starts = [0, *(run.end() for run in HIDDEN.finditer(draft))]
    pieces = zip(starts, HIDDEN.split(draft), HIDDEN.split(text), strict=True)
    return [edit.moved(start) for start, old, new in pieces for edit in diff(old, new)]
