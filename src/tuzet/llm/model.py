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
    """The `messages` for one segment, the `most_tokens` of a sound answer, and the JSON `schema` that it may follow."""

    messages: list[Message]
    most_tokens: int
    schema: Mapping[str, Any] | None = None


class Reply(NamedTuple):
    """What became of a request.

    Attributes:
        text: The answer without any thoughts.
        failure: Why there is none.
        detail: For a log: the server's own words.
        tokens: Those of the prompt and of the answer, as the model counts them.
        requests: How many it took.
    """

    text: str = ""
    failure: Failure | None = None
    detail: str = ""
    tokens: tuple[int, int] = (0, 0)
    requests: int = 1


class Model(Protocol):
    """A model on a server or in this process."""

    def replies(self, requests: Iterable[Request]) -> Iterator[tuple[int, Reply]]:
        """A reply to each of `requests`, with its place among them, in any order and as soon as it is ready.

        A request is read only when there is room for it, so that it can profit by the replies so far.
        """
