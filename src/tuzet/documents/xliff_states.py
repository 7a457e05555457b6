"""Whether anybody approved a segment of XLIFF, by the states of versions 1.2 and 2, of Trados and of memoQ."""

from collections.abc import Collection, Iterable
from itertools import chain, pairwise

import regex

from tuzet.documents.approval import DRAFT, MACHINE, NOT_APPROVED, NOT_TRANSLATED, why_unapproved
from tuzet.documents.xliff_segments import Segment

_REVIEWED = ("reviewed", "final", "signed-off")
_CONFIRMED_IN_MEMOQ = regex.compile(r".*Confirmed|Proofread|Ack+nowledged")
_LONGEST_TAG = 4000
# These attributes have a default that means "not done". It counts only in a file that sets them somewhere.
_IN_USE = {
    "approved": regex.compile(r"""<(?:\w+:)?trans-unit\b[^<>]*\sapproved\s*=\s*["']yes"""),
    "conf": regex.compile(r"<\w+:seg\b[^<>]*\sconf\s*="),
    "state": regex.compile(r"<(?:\w+:)?segment\b[^<>]*\sstate\s*="),
}


def attributes_in_use(chunks: Iterable[str]) -> set[str]:
    """Which of `approved`, Trados's `conf` and XLIFF 2's `state` the file with these `chunks` of text uses."""
    texts = (before[-_LONGEST_TAG:] + chunk for before, chunk in pairwise(chain([""], chunks)))
    return {name for text in texts for name, sign in _IN_USE.items() if name in text and sign.search(text)}


def status_of(segment: Segment, in_use: Collection[str]) -> str | None:
    """Why `segment` is not approved, or None if it is. `in_use` is the `attributes_in_use` of its file."""
    # A tool keeps its own state up to date, and leaves XLIFF's as it found them.
    if segment.trados and "conf" in in_use:
        return why_unapproved(segment.trados.get("conf") or NOT_TRANSLATED)
    if segment.trados and segment.trados.get("origin").endswith(("mt", "auto-translation")):
        return MACHINE
    if status := segment.unit.get("mq:status"):
        return None if _CONFIRMED_IN_MEMOQ.fullmatch(status) else why_unapproved(status) or DRAFT
    state, detail = "", ""
    if holder := segment.state:
        state, detail = holder.get("state"), holder.get("state-qualifier") or holder.get("subState")
    approved = segment.unit.get("approved")
    if reason := why_unapproved(state):
        return why_unapproved(detail) or reason
    # A qualifier says where the text first came from, which no longer matters once it is reviewed.
    if approved == "yes" or (state in _REVIEWED and approved != "no"):
        return None
    if segment.unit.name == "unit":
        return why_unapproved(detail) or (NOT_TRANSLATED if not state and "state" in in_use else None)
    is_withheld = "approved" in in_use or (approved == "no" and not state)
    return why_unapproved(detail) or (NOT_APPROVED if is_withheld else None)
