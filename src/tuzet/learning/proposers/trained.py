"""What the two proposers that run a trained seq2seq editor share."""

import math

from tuzet.inference.backend import Backend
from tuzet.inference.manifest import Manifest
from tuzet.inference.tokenizer import Tokenizer
from tuzet.learning.proposers.base import Proposer
from tuzet.text.diff import diff
from tuzet.text.edits import Edit
from tuzet.text.typography import PLAIN, with_marks_of


class Trained(Proposer):
    """A model, with the `backend` that runs it, its own `tokenizer` and its `manifest`."""

    def __init__(self, backend: Backend, tokenizer: Tokenizer, manifest: Manifest) -> None:
        self.backend, self.tokenizer, self.manifest = backend, tokenizer, manifest
        self.cut_off = 0
        """How many outputs have hit the length limit. Their sentences were left alone."""

    @staticmethod
    def own_edits(text: str, copied: str, written: str) -> list[Edit]:
        """The differences between a `text` and what the model has `written` for it.

        `copied` is the text after a round trip through the tokenizer. What that loses, the model only seems to edit.
        """
        lacking = PLAIN.keys() & set(text) - set(copied)
        if lacking:
            copied, written = (with_marks_of(text, each, lacking) for each in (copied, written))
        lost = diff(text, copied) if copied != text else []
        return [
            edit
            for edit in diff(text, written)
            if "\ufffd" not in edit.after
            and not any(
                edit.after.count(mark) < edit.before.count(mark) and PLAIN[mark] in edit.after for mark in lacking
            )
            and not any(other.start <= edit.end and edit.start <= other.end for other in lost)
        ]


def probability(margin: float) -> float:
    """That of an edit, from the model's log-odds for it."""
    return round((1 + math.tanh(margin / 2)) / 2, 3)
