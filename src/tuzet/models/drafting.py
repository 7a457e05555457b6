"""Greedy decoding of an output that is mostly known: check a draft in parallel, and rejoin it after each difference.

Every token that is kept is the model's first choice after the tokens before it, so the draft changes only the time.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

import torch
from torch import Tensor

from tuzet.models.codec import Ids, padded

# The most tokens checked at once after a difference, and how far from it a place to rejoin is sought.
MAX_WINDOW, REACH = 32, 12
# A pass over this many tokens takes hardly longer than one over a single token.
FREE_TOKENS = 64


class Steps(Protocol):
    """A decoder over an encoded batch, in which each row is at a position of its own."""

    def logits(self, tokens: Tensor, offsets: Tensor) -> Tensor:
        """What follows each of `tokens`, which stand from `offsets` on."""

    def keep(self, rows: Tensor, counts: Tensor) -> None:
        """Go on with these rows, and with the first `counts` of the tokens that each was last given."""


@dataclass
class Hypothesis:
    draft: Ids
    limit: int
    written: Ids = field(default_factory=list)
    at: int = 0
    """Where in the draft the next token is expected."""
    lead: float = float("inf")
    """The least by which a written token beat the second best, in logits."""

    def write(self, chosen: Ids, leads: Sequence[float], end: int) -> int:
        """Keep the model's choices up to the first that leaves the draft. Returns how many that is."""
        count = 0
        for token in chosen:
            self.written.append(token)
            self.at, count = self.at + 1, count + 1
            if token == end or self.draft[self.at - 1 : self.at] != [token]:
                self._rejoin()
                break
        self.lead = min(self.lead, *leads[:count])
        return count

    def _rejoin(self) -> None:
        """After the nearby place that ends as the output does; if there is none, one token stood for another."""
        draft, written = self.draft, self.written
        near = range(max(self.at - REACH, 1), min(self.at + REACH, len(draft)))
        self.at = max(
            (at for at in near if draft[at - 1] == written[-1]),
            key=lambda at: (draft[max(at - 2, 0) : at] == written[-2:], -abs(at - self.at)),
            default=self.at,
        )


def follow(steps: Steps, hypotheses: Sequence[Hypothesis], start: int, end: int, device: torch.device) -> None:
    """Write each hypothesis up to the token `end`, or past its limit."""
    window = max(len(each.draft) for each in hypotheses)
    while True:
        given = [(each.written[-1:] or [start]) + each.draft[each.at : each.at + window - 1] for each in hypotheses]
        offsets = torch.tensor([len(each.written) for each in hypotheses], device=device)
        logits = steps.logits(padded(given, start).to(device), offsets)
        best, choices = logits.max(-1, keepdim=True)
        leads = (best[..., 0] - logits.scatter_(-1, choices, -torch.inf).amax(-1)).tolist()
        counts = [
            each.write(chosen[: len(tokens)], lead, end)
            for each, tokens, chosen, lead in zip(hypotheses, given, choices[..., 0].tolist(), leads, strict=True)
        ]
        rows = [n for n, each in enumerate(hypotheses) if each.written[-1] != end and len(each.written) < each.limit]
        if not rows:
            return
        steps.keep(torch.tensor(rows, device=device), torch.tensor([counts[row] for row in rows], device=device))
        hypotheses = [hypotheses[row] for row in rows]
        # Tokens past a difference are wasted, so the window follows how many were lately kept.
        kept = sum(counts[row] for row in rows)
        window = min(max(kept // len(rows) + 2, FREE_TOKENS // len(rows)), MAX_WINDOW)
