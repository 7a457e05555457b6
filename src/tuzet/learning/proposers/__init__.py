"""What `--model` can name. To add a proposer, write its module and give it a line in `PROPOSERS`."""

from collections.abc import Callable

from tuzet.learning.proposers import llm, seq2seq
from tuzet.learning.proposers.base import Context, ProposedEdit, Proposer, Screen

__all__ = ["PROPOSERS", "Context", "ProposedEdit", "Proposer", "Screen", "load_proposer"]

# By the part of a name before its first colon. Any other name is a model's folder or Hub id.
PROPOSERS: dict[str, Callable[[str, Context], Proposer]] = {
    "http": llm.LlmProposer,
    "https": llm.LlmProposer,
}


def load_proposer(name: str, context: Context) -> Proposer:
    """The proposer that `--model name` asks for, with the `context` of the chain that it will serve."""
    return PROPOSERS.get(name.partition(":")[0], seq2seq.load)(name, context)
