"""What a language model is to the rest of tuzet: messages in, text out."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple, Protocol

Message = dict[str, str]
"""A `role` and its `content`."""

Failure = Literal["cut-off", "filtered", "too-long", "refused", "unavailable", "unsent"]
"""
cut-off: the answer hit its limit of tokens.
filtered: a content filter stopped it.
too-long: the prompt does not fit the model's context.
refused: the server rejects this request.
unavailable: the server does not answer.
unsent: the prompt was only shown.
"""


class Request(NamedTuple):
    """What is asked for one segment.

    Attributes:
        messages: The prompt.
        most_tokens: Of a sound answer, with any tokenizer.
        schema: The JSON that the answer may be held to.
        segment: For a post-edit in plain text, the source and the draft. A tokenizer can tell a closer limit from them.
        needs_sureness: A server is asked for its tokens' probabilities.
    """

    messages: list[Message]
    most_tokens: int
    schema: Mapping[str, Any] | None = None
    segment: str = ""
    needs_sureness: bool = False


class Reply(NamedTuple):
    """What became of a request.

    Attributes:
        text: The answer without any thoughts.
        failure: Why there is none.
        detail: For a log: the server's own words.
        tokens: Those of the prompt and of the answer, as the model counts them.
        requests: How many it took.
        sureness: The probability of the answer's least likely token, if the model tells it.
    """

    text: str = ""
    failure: Failure | None = None
    detail: str = ""
    tokens: tuple[int, int] = (0, 0)
    requests: int = 1
    sureness: float | None = None


class Model(Protocol):
    """A model on a server or in this process."""

    stamp: str
    """Changes with its weights, where those can be seen, so that no cache gives another model's answers."""

    def replies(self, requests: Iterable[Request]) -> Iterator[tuple[int, Reply]]:
        """A reply to each of `requests`, with its place among them, in any order and as soon as it is ready.

        A request is read only when there is room for it, so that it can profit by the replies so far.
        """


def without_system(messages: list[Message]) -> list[Message]:
    """For a chat template with no such role: the instruction as an earlier turn. The last is still the segment."""
    system, *others = messages
    return [system | {"role": "user"}, {"role": "assistant", "content": "Understood."}, *others]
