"""A training recipe. docs/training.md describes each key."""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from tuzet.data.noise import NoiseSettings
from tuzet.text.codes import language_code
from tuzet.text.config import Settings, validate
from tuzet.text.files import StrPath

Share = Annotated[float, Field(ge=0, le=1)]


@dataclass
class Data(Settings):
    text: list[str] = field(default_factory=list)
    """Corpora or files of clean text, which noise turns into pairs."""
    pairs: list[str] = field(default_factory=list)
    """Tables, aligned files or Hub ids of real pairs."""

    def __bool__(self) -> bool:
        return bool(self.text or self.pairs)


@dataclass
class Phase(Data):
    epochs: PositiveFloat | None = None
    steps: PositiveInt | None = None
    """In place of `epochs`."""
    learning_rate: PositiveFloat | None = None
    batch_tokens: PositiveInt = 1200
    accumulation: PositiveInt = 1
    label_smoothing: Share = 0.0
    evaluations: PositiveInt = 10
    patience: PositiveInt | None = None
    """Stop after this many evaluations without a better validation loss."""

    def __post_init__(self) -> None:
        if not self:
            raise ValueError("a phase needs `text` or `pairs`")


@dataclass
class Lora(Settings):
    rank: PositiveInt = 16
    alpha: PositiveInt = 32
    dropout: Share = 0.05
    merge: bool = False
    """Save the whole model, and not the adapter alone."""


@dataclass
class Recipe(Settings):
    lang: str
    output: str
    phases: Annotated[list[Phase], Field(min_length=1)]
    version: int = 1
    task: Literal["edit", "translate"] = "edit"
    source_lang: str | None = None
    arch: str | None = None
    model: dict[str, int | float] = field(default_factory=dict)
    vocab_size: Annotated[int, Field(ge=300)] = 2000
    base: str | None = None
    """`from` in a file and on the command line."""
    revision: str | None = None
    lora: Lora | None = None
    new_languages: dict[str, str] = field(default_factory=dict)
    prefix: str = ""
    max_tokens: Annotated[int, Field(ge=16, le=400)] = 200
    source: Share = 0.8
    """The share of rows that are shown with their source."""
    columns: dict[str, str] = field(default_factory=dict)
    encoding: str | None = None
    validation: Data = field(default_factory=Data)
    test: list[str] = field(default_factory=list)
    noise: NoiseSettings = field(default_factory=NoiseSettings)
    fit_noise: bool = False
    clean_lines: Share = 0.004
    """The share of clean validation lines that a model calibrated on noise may change."""
    license: str | None = None
    max_minutes: PositiveFloat | None = None
    seed: Annotated[NonNegativeInt, Field(lt=2**32)] = 1

    def __post_init__(self) -> None:
        self.lang = language_code(self.lang)
        self.source_lang = self.source_lang and language_code(self.source_lang)
        if self.task == "translate" and not self.source_lang:
            raise ValueError("a translator needs source_lang (--source-lang)")
        if self.task == "translate" and any(data.text for data in (*self.phases, self.validation)):
            raise ValueError("a translator learns from `pairs`, not from `text`")
        if self.validation.text and self.validation.pairs:
            raise ValueError("validation is either `text` or `pairs`")
        if self.fit_noise and not any(phase.pairs for phase in self.phases):
            raise ValueError("fit_noise needs a phase with `pairs`")
        if (self.lora or self.new_languages) and not (self.base or self.arch == "nllb"):
            raise ValueError("lora and new_languages need a model to start `from`")
        if self.model and self.base:
            raise ValueError("`model` sets the sizes of a new model, and cannot go with `from`")

    @property
    def input_lang(self) -> str:
        return self.source_lang if self.source_lang and self.task == "translate" else self.lang

    @classmethod
    def from_dict(cls, content: dict[str, Any], name: StrPath) -> "Recipe":
        return validate(cls, {"base" if key == "from" else key: value for key, value in content.items()}, name)

    def to_dict(self) -> dict[str, Any]:
        return {"from" if key == "base" else key: value for key, value in asdict(self).items()}
