"""The choice between an edit and a suggestion, for a rule that can make either."""

from tuzet.reasons import Reason
from tuzet.rules.base import Proposal
from tuzet.text.edits import Span
from tuzet.text.segment import Segment


def edit_or_suggest(segment: Segment, span: Span, replacement: str, reason: Reason, *, sure: bool) -> Proposal:
    """An edit of `span` in `segment` if the rule is `sure`, and otherwise the same change as a suggestion."""
    if sure:
        return segment.edit(*span, replacement, reason)
    return segment.suggest(*span, [replacement], reason)
