"""What the page's requests may hold."""

from functools import partial
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from config import LIMITS
from refusals import Refusal, check_length
from tuzet.server import schemas
from tuzet.server.schemas import Body, Cell, Glossary, Name, String

_at_most = partial(schemas.at_most, kind=Refusal)


class Correction(Body):
    lang: Name
    src: String = ""
    mt: String
    pe: String


class Corrections(Body):
    corrections: Annotated[list[Correction], _at_most(LIMITS.corrections, "corrections-full")] = Field(default=[])

    @model_validator(mode="after")
    def _within_limit(self) -> Self:
        size = sum(len(pair.src + pair.mt + pair.pe) for pair in self.corrections)
        check_length(size, LIMITS.corrections_size, "corrections-full")
        return self


class Options(schemas.Options, Corrections):
    """Those of the API, and the visitor's corrections."""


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
    glossary: Glossary = Field(default=[])


class Changed(Sentence):
    edited: String
    """The row with every edit made, and no suggestion taken."""


class Recheck(Options):
    sentences: Annotated[list[Changed], _at_most(LIMITS.segments, "too-many-segments")]

    @model_validator(mode="after")
    def _rows_within_limit(self) -> Self:
        check_length(sum(len(each.text + each.edited + each.source) for each in self.sentences), 5 * LIMITS.text)
        return self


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
    columns: dict[Literal["src", "mt"], Cell] = Field(default={})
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
