"""What a request may hold."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from config import LIMITS
from refusals import check_length


def _at_most(limit: int, refusal: str = "too-long") -> AfterValidator:
    """Unlike pydantic's own limit, this one is refused with status 413 and in the visitor's language."""

    def check(value: Any) -> Any:
        check_length(len(value), limit, refusal)
        return value

    return AfterValidator(check)


Name = Annotated[str, Field(max_length=40)]
# A string with a constraint must also be valid Unicode.
String = Annotated[str, Field(max_length=LIMITS.body)]
Cell = Annotated[String, _at_most(LIMITS.term, "term-too-long")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _null_is_the_default(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None}


class Term(Body):
    source: Cell = ""
    target: Cell = ""
    avoid: Cell = ""


Glossary = Annotated[list[Term | Name], _at_most(LIMITS.terms, "too-many-terms")]
"""Rows, and names of shipped glossaries."""


class Correction(Body):
    lang: Name
    src: String = ""
    mt: String
    pe: String


class Corrections(Body):
    corrections: Annotated[list[Correction], _at_most(LIMITS.corrections, "corrections-full")] = []

    @model_validator(mode="after")
    def _within_limit(self) -> Self:
        size = sum(len(pair.src + pair.mt + pair.pe) for pair in self.corrections)
        check_length(size, LIMITS.corrections_size, "corrections-full")
        return self


class Options(Corrections):
    lang: Name | None = None
    """Detected if it is left out."""
    level: Literal["light", "full"] = "full"
    script: Name | None = None
    expand_abbreviations: bool = False
    glossary: Glossary = []


class PostEdit(Options):
    mt: String | list[String]
    source: String | list[String | None] | None = None
    meaning: bool = False

    @property
    def length(self) -> int:
        return sum(map(len, _texts(self.mt)))

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        for texts, refusal in ((_texts(self.mt), "too-long"), (_texts(self.source), "source-too-long")):
            check_length(sum(map(len, texts)), LIMITS.batch, refusal)
            lines = sum(max(len(text.splitlines()), 1) for text in texts)
            check_length(lines, LIMITS.segments, "too-many-segments")
        return self


def _texts(given: str | list[str] | list[str | None] | None) -> list[str]:
    return [text or "" for text in (given if isinstance(given, list) else [given])]


class Review(Options):
    mt: Annotated[String, _at_most(LIMITS.text, "mt-too-long")]
    source: Annotated[String, _at_most(LIMITS.text, "source-too-long")] = ""
    memory: Name | None = None
    """The example whose translation memory is used."""


class Sentence(Body):
    text: String
    source: String = ""


class Sentences(Body):
    """Rows of a result, as they stand after the visitor's undos and the suggestions that they took."""

    lang: Name
    sentences: Annotated[list[Sentence], _at_most(LIMITS.segments, "too-many-segments")]

    @model_validator(mode="after")
    def _within_limit(self) -> Self:
        check_length(sum(len(each.text + each.source) for each in self.sentences), 3 * LIMITS.text)
        return self


class Judge(Sentences):
    glossary: Glossary = []


class Repair(Options):
    """Sentences of MT as they came in, for the language model."""

    sentences: Annotated[list[Sentence], _at_most(LIMITS.repairs_at_once, "too-many-segments")]
    memory: Name | None = None


class Convert(Sentences):
    script: Name


class UploadedFile(Body):
    name: Annotated[str, Field(max_length=255)]
    content: String
    """In Base64."""


class Upload(Options):
    file: UploadedFile
    original: UploadedFile | None = None
    columns: dict[Literal["src", "mt"], Cell] = {}
    locale: Literal["en", "kk", "ru", "uz"] = "en"
    """The language of the reasons in the reports."""


class Translate(Body):
    source: Annotated[String, _at_most(LIMITS.translation, "too-long-to-translate")]
    lang: Name


class Score(Body):
    mt: Annotated[String, _at_most(LIMITS.text, "mt-too-long")]
    text: Annotated[String, _at_most(2 * LIMITS.text)]
    reference: Annotated[String, _at_most(LIMITS.text, "reference-too-long")]
    lang: Name


class Words(Body):
    text: Annotated[String, _at_most(LIMITS.words)]
    lang: Name | None = None
    """Detected if it is left out."""
