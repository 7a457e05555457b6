"""What a request may hold."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from config import LIMITS
from refusals import check_length


def _at_most(limit: int) -> AfterValidator:
    def check(text: str) -> str:
        check_length(len(text), limit)
        return text

    return AfterValidator(check)


Name = Annotated[str, Field(max_length=40)]
Cell = Annotated[str, Field(max_length=LIMITS.term)]
Line = Annotated[str, Field(max_length=LIMITS.body)]
Text = Annotated[Line, _at_most(LIMITS.text)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Term(Body):
    source: Cell = ""
    target: Cell = ""
    avoid: Cell = ""


class Correction(Body):
    lang: Name
    src: Line = ""
    mt: Line
    shown: Line
    """What the chain made of `mt`."""
    pe: Line


class Corrections(Body):
    corrections: list[Correction] = Field(default=[], max_length=LIMITS.corrections)

    @model_validator(mode="after")
    def _within_limit(self) -> Self:
        size = sum(len(pair.src + pair.mt + pair.shown + pair.pe) for pair in self.corrections)
        check_length(size, LIMITS.corrections_size, "corrections-full")
        return self


class Options(Corrections):
    lang: Name | None = None
    """Detected if it is left out."""
    level: Literal["light", "full"] = "full"
    script: Name | None = None
    expand_abbreviations: bool = False
    glossary: list[Term | Name] = Field(default=[], max_length=LIMITS.terms)
    """Rows, and names of shipped glossaries."""


class PostEdit(Options):
    mt: Line | list[Line]
    source: Line | list[Line | None] | None = None

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        for given in (self.mt, self.source):
            texts = [text or "" for text in (given if isinstance(given, list) else [given])]
            check_length(sum(map(len, texts)), LIMITS.batch)
            lines = sum(max(len(text.splitlines()), 1) for text in texts)
            check_length(lines, LIMITS.segments, "too-many-segments")
        return self


class Review(Options):
    mt: Text
    source: Text = ""


class Upload(Options):
    name: Annotated[str, Field(max_length=255)]
    content: Line
    """In Base64."""


class Translate(Body):
    source: Annotated[Line, _at_most(LIMITS.translation)]
    lang: Name


class Score(Body):
    mt: Text
    text: Annotated[Line, _at_most(2 * LIMITS.text)]
    reference: Text
    lang: Name


class Words(Body):
    text: Annotated[Line, _at_most(LIMITS.words)]
    lang: Name
    """Used if the words do not show their language."""
