"""What a request may hold, and the shape of its answer."""

import json
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from tuzet.server.refusals import Refusal, check_length

CHARACTERS, LINES = 30_000, 1_000
"""Of all the texts of one request, and as much again of their sources."""
TERMS, TERM = 200, 200
"""The rows of a request's glossary, and the characters of a cell."""


def at_most(limit: int, code: str = "too-long", kind: type[Refusal] = Refusal) -> AfterValidator:
    """Unlike pydantic's own limit, this one is refused with status 413 and a `code` of its own."""

    def check(value: Any) -> Any:
        check_length(len(value), limit, code, kind)
        return value

    return AfterValidator(check)


def check_size(given: str | Sequence[str | None] | None, code: str = "too-long") -> int:
    """The characters of a text or of several, which are refused if they are over the limits."""
    texts = [text or "" for text in ([given] if given is None or isinstance(given, str) else given)]
    check_length(length := sum(map(len, texts)), CHARACTERS, code)
    check_length(sum(max(len(text.splitlines()), 1) for text in texts), LINES, "too-many-segments")
    return length


Name = Annotated[str, Field(max_length=40)]
# A string with a constraint must also be valid Unicode.
String = Annotated[str, Field(min_length=0)]
Cell = Annotated[String, at_most(TERM, "term-too-long")]


class Body(BaseModel):
    """A request. A misspelt key is refused, and `null` stands for the default."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _null_is_the_default(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None}


class Term(Body):
    """A row of a glossary. `|` separates the words of a cell."""

    source: Cell = ""
    target: Cell = ""
    avoid: Cell = ""


Glossary = Annotated[list[Term | Name], at_most(TERMS, "too-many-terms")]


class Options(Body):
    """How a text is edited. What is left out is as the server was started."""

    lang: Name | None = Field(
        default=None, description="An ISO 639 code. A server without a language detects kk and uz."
    )
    level: Literal["light", "full"] | None = None
    script: Name | None = Field(default=None, description="cyrillic, latin or latin-2026.")
    expand_abbreviations: bool | None = None
    glossary: Glossary = Field(
        default=[], description="Rows, and names of shipped glossaries, which win over the server's own."
    )


class PostEdit(Options):
    """A machine translation, or a list of them."""

    mt: String | list[String]
    source: String | list[String | None] | None = Field(default=None, description="A text, or a list as long as `mt`.")
    meaning: bool | None = Field(default=None, description="Compare with the source, for a score and flags of meaning.")

    @model_validator(mode="before")
    @classmethod
    def _of_any_media_type(cls, given: Any) -> Any:
        """FastAPI reads a body only if it is labelled as JSON, which that of `curl -d` is not."""
        try:
            return json.loads(given) if isinstance(given, bytes) else given
        except (ValueError, RecursionError):
            raise ValueError("not JSON") from None

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        check_size(self.mt)
        check_size(self.source, "source-too-long")
        mt, source = self.mt, self.source
        if source is not None and isinstance(mt, str) != isinstance(source, str):
            raise Refusal("input", detail="mt and source must both be texts, or both lists")
        if isinstance(source, list) and len(source) != len(mt):
            raise Refusal("input", detail=f"{len(mt)} translations need a list of {len(mt)} sources")
        return self


class Correction(Body):
    """What a person made of a machine translation."""

    source: String = Field(default="", description="Without it, the correction is only recalled for the same `mt`.")
    mt: String = Field(description="The machine translation, as it was sent to /post_edit.")
    pe: String = Field(description="The right text, with as many lines.")
    lang: Name | None = Field(default=None, description="The memory's language by default.")


def _listed(given: Any) -> Any:
    """A web page can send any site a form or plain text unasked, but not JSON."""
    if isinstance(given, bytes):
        raise Refusal("input", 415, detail="send JSON, with Content-Type: application/json")
    return given if isinstance(given, list) else [given]


OneOrMore = Annotated[list[Correction], BeforeValidator(_listed, json_schema_input_type=Correction | list[Correction])]


class Edit(BaseModel):
    """A change, with offsets in code points of `mt`. Those of one `group` depend on one another."""

    start: int
    end: int
    before: str
    after: str
    stage: str
    rule: str
    reason: str
    confidence: float | None = None
    group: int | None = None


class Flag(BaseModel):
    """What is left for a person, with offsets in code points of `text` and of the source."""

    kind: str
    severity: Literal["error", "warning"]
    message: str
    start: int | None = None
    end: int | None = None
    source_start: int | None = None
    source_end: int | None = None
    suggestions: list[str] = []


class Result(BaseModel):
    """What became of one text."""

    lang: str
    mt: str
    text: str
    edits: list[Edit]
    flags: list[Flag]
    score: float | None = None
    risk: float | None = None


class Stored(BaseModel):
    """The lines that are now on the disk, and those that were left out because the user had them forgotten."""

    stored: int
    forgotten: int


class Refused(BaseModel):
    """Why a request has no result."""

    error: str
    code: str
