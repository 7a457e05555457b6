"""A training recipe. docs/training.md describes each key."""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Any

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from tuzet.data.noise import NoiseSettings
from tuzet.text.codes import language_code
from tuzet.text.config import Settings, read_yaml, validate
from tuzet.text.files import StrPath

Share = Annotated[float, Field(ge=0, le=1)]


@dataclass
class Data(Settings):
    text: list[str] = field(default_factory=list)
    """Corpora or files of clean text, which noise turns into pairs."""
    pairs: list[str] = field(default_factory=list)
    """Tables, aligned files or Hub ids of real post-edits."""

    def __bool__(self) -> bool:
        return bool(self.text or self.pairs)


@dataclass
class Phase(Data):
    epochs: PositiveFloat = 10
    steps: PositiveInt | None = None
    """In place of `epochs`."""
    learning_rate: PositiveFloat = 1.5e-3
    batch_tokens: PositiveInt = 1500
    accumulation: PositiveInt = 1
    label_smoothing: Share = 0.0
    evaluations: PositiveInt = 10
    patience: PositiveInt | None = None
    """Stop after this many evaluations without a better validation loss."""

    def __post_init__(self) -> None:
        if not self:
            raise ValueError("a phase needs `text` or `pairs`")


@dataclass
class GateSettings(Settings):
    clean_lines: Share = 0.004
    """The share of clean validation lines that a model trained on noise alone may change."""


@dataclass
class Recipe(Settings):
    lang: str
    output: str
    phases: Annotated[list[Phase], Field(min_length=1)]
    version: int = 1
    arch: str = "marian"
    model: dict[str, int | float] = field(default_factory=dict)
    vocab_size: Annotated[int, Field(ge=300)] = 2000
    max_tokens: Annotated[int, Field(ge=16, le=500)] = 256
    source: Share = 1.0
    """The share of rows that are shown with their source."""
    validation: Data = field(default_factory=Data)
    noise: NoiseSettings = field(default_factory=NoiseSettings)
    gate: GateSettings = field(default_factory=GateSettings)
    max_minutes: PositiveFloat | None = None
    seed: NonNegativeInt = 1

    def __post_init__(self) -> None:
        self.lang = language_code(self.lang)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def load_recipe(path: StrPath | None, **options: Any) -> Recipe:
    """The recipe in a YAML file, with the `options` that are not None in place of its keys."""
    content = read_yaml(path) if path else {}
    return validate(
        Recipe, content | {key: value for key, value in options.items() if value is not None}, path or "train"
    )
