"""A training recipe. docs/reference/recipes.md describes each key."""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from tuzet.data.noise import NoiseSettings
from tuzet.io.files import StrPath
from tuzet.io.settings import Settings, validate
from tuzet.learning.gate.objective import HARM
from tuzet.llm.names import TASK as LLM
from tuzet.llm.prompt import ROOM
from tuzet.text.codes import language_code

Share = Annotated[float, Field(ge=0, le=1)]
ALL_LINEAR = "all-linear"


@dataclass
class Data(Settings):
    """Where rows come from."""

    text: list[str] = field(default_factory=list)
    """Corpora or files of clean text, which noise turns into pairs."""
    pairs: list[str] = field(default_factory=list)
    """Tables, aligned files or Hub ids of real pairs."""

    def __bool__(self) -> bool:
        return bool(self.text or self.pairs)


@dataclass
class Phase(Data):
    """One phase of training: its data and its settings."""

    parallel: list[str] = field(default_factory=list)
    """For an editor: sources with their translations, and no MT."""
    jackknife: Annotated[float, Field(ge=0, lt=1)] = 0.0
    """The share of `parallel` that no earlier phase sees, and that the model translates when this phase begins."""
    back: list[str] = field(default_factory=list)
    """For a translator: pairs whose source is MT. They are tagged, as are those of `forward`, whose target is."""
    forward: list[str] = field(default_factory=list)
    epochs: PositiveFloat | None = None
    steps: PositiveInt | None = None
    """In place of `epochs`."""
    learning_rate: PositiveFloat | None = None
    optimizer: Literal["adamw", "rmsprop"] = "adamw"
    batch_tokens: PositiveInt = 1200
    accumulation: PositiveInt = 1
    label_smoothing: Share = 0.0
    evaluations: PositiveInt = 10
    patience: PositiveInt | None = None
    """Stop after this many evaluations without a better validation loss."""

    def __post_init__(self) -> None:
        if not (self.text or self.pairs or self.parallel or self.back or self.forward):
            raise ValueError("a phase needs `text` or `pairs`")


@dataclass
class Lora(Settings):
    """The settings of a LoRA adapter."""

    rank: PositiveInt = 16
    alpha: PositiveInt = 32
    dropout: Share = 0.05
    target_modules: str | Annotated[list[str], Field(min_length=1)] = ALL_LINEAR
    """As in peft: the ends of the layers' names, or a pattern for their whole names."""
    bits: Literal[4] | None = None
    """QLoRA: the base of a causal model is quantized to so many."""
    merge: bool = False
    """Save the whole model, and not the adapter alone."""


@dataclass(kw_only=True)
class Recipe(Settings):
    """The content of a recipe file."""

    lang: str = ""
    output: str
    phases: Annotated[list[Phase], Field(min_length=1)]
    version: int = 1
    task: str = "edit"
    """A key of `tasks.TASKS`, or `module:Class`."""
    source_lang: str | None = None
    directions: list[str] = field(default_factory=list)
    """For one translator in several directions, as `en-kk`. The first gives `source_lang` and `lang`."""
    arch: str | None = None
    encoder: str | None = None
    """For `bert`: a pretrained one, as a folder or a Hub id."""
    segment: bool = False
    """Cut a translator's input into stems and endings."""
    model: dict[str, int | float] = field(default_factory=dict)
    vocab_size: Annotated[int, Field(ge=300)] = 2000
    base: str | None = None
    """`from` in a file and on the command line."""
    revision: str | None = None
    lora: Lora | None = None
    fsdp: bool = False
    """Shard the frozen base of a causal model among the ranks."""
    evidence: NonNegativeInt = ROOM
    """The characters of matches, corrections and terms in a causal model's prompt."""
    new_languages: dict[str, str] = field(default_factory=dict)
    prefix: str = ""
    max_tokens: Annotated[int, Field(ge=16, le=400)] = 200
    source: Share = 0.8
    """The share of rows that are shown with their source."""
    match: Share = 0.0
    """The share of batches in which an editor is also shown each row's closest fuzzy match."""
    drop_mt: Share = 0.0
    """The share in which it is shown no MT, and so translates."""
    match_as_mt: Share = 0.0
    """The share in which a fuzzy match stands in the MT's place."""
    columns: dict[str, str] = field(default_factory=dict)
    encoding: str | None = None
    validation: Data = field(default_factory=Data)
    test: list[str] = field(default_factory=list)
    noise: NoiseSettings = field(default_factory=NoiseSettings)
    fit_noise: bool = False
    memory: bool = True
    """Also learn a memory from the real pairs."""
    tm: list[str] = field(default_factory=list)
    """Translation memories, which that memory also learns from, and in which fuzzy matches are sought."""
    harm: Annotated[float, Field(ge=1)] = HARM
    """To a gate calibrated on post-edits, a sentence made worse weighs as much as so many made better."""
    clean_lines: Share = 0.004
    """The share of clean validation lines that a model calibrated on noise may change."""
    license: str | None = None
    max_minutes: PositiveFloat | None = None
    seed: Annotated[NonNegativeInt, Field(lt=2**32)] = 1
    training_arguments: dict[str, Any] = field(default_factory=dict)
    """Passed to `transformers.TrainingArguments`, for every phase."""

    def __post_init__(self) -> None:
        """Each task checks the keys that only it understands."""
        is_editor = self.task in ("edit", LLM) or ":" in self.task
        if not is_editor and (self.tm or any(phase.parallel for phase in self.phases)):
            raise ValueError("tm is for an editor, as `parallel` is, so it needs `task: edit`")
        if self.task != LLM and ":" not in self.task and (self.fsdp or (self.lora and self.lora.bits)):
            raise ValueError("fsdp and lora.bits are for a causal model")
        if self.drop_mt + self.match_as_mt >= 1:
            raise ValueError("drop_mt and match_as_mt must leave some share for the MT")
        self.lang = self.lang and language_code(self.lang)
        self.source_lang = self.source_lang and language_code(self.source_lang)
        self.directions = list(dict.fromkeys(map(_direction, self.directions)))
        if self.validation.text and self.validation.pairs:
            raise ValueError("validation is either `text` or `pairs`")

    @classmethod
    def from_dict(cls, content: dict[str, Any], name: StrPath) -> "Recipe":
        if isinstance(directions := content.get("directions"), list) and directions:
            source_lang, _, lang = str(directions[0]).partition("-")
            content = content | {"source_lang": source_lang, "lang": lang or source_lang}
        return validate(cls, {"base" if key == "from" else key: value for key, value in content.items()}, name)

    def to_dict(self) -> dict[str, Any]:
        return {"from" if key == "base" else key: value for key, value in asdict(self).items()}


def _direction(text: str) -> str:
    sides = [language_code(side) for side in text.split("-", 1)]
    if len(set(sides)) != 2:
        raise ValueError(f"directions: {text!r} is not two languages, as in en-kk")
    return "-".join(sides)
