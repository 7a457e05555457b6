"""The limits, and what an operator sets in the environment."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tuzet import InputError
from tuzet.inference.folders import NLLB
from tuzet.io.settings import read_yaml
from tuzet.server import lanes, schemas

FOLDER = Path(__file__).parent
STRINGS: dict[str, Any] = read_yaml(FOLDER / "strings.yaml")
EXAMPLES: dict[str, Any] = read_yaml(FOLDER / "examples.yaml")

Json = dict[str, Any]


@dataclass(frozen=True)
class Limits:
    """Texts are counted in characters, files and bodies in bytes."""

    text: int = 5_000
    translation: int = 1_000
    words: int = 200
    batch: int = schemas.CHARACTERS
    """All the texts of one document."""
    segments: int = schemas.LINES
    upload: int = 2_000_000
    unpacked: int = 20_000_000
    body: int = 6_000_000
    """Room for a document and its original in Base64."""
    terms: int = schemas.TERMS
    term: int = schemas.TERM
    corrections: int = 50
    corrections_size: int = 30_000
    collected: int = 100_000_000
    queue: int = lanes.QUEUE
    translator_queue: int = 4
    repairs_at_once: int = 8
    repair_seconds: int = 60
    """How long the language model is waited for."""


LIMITS = Limits()


@dataclass(frozen=True)
class Config:
    """The operator's settings.

    Attributes:
        models: Editors to use in place of the shipped ones, at most one for each language.
        translator: A name that `load_translator` takes, or empty for none.
        translator_license: The licence that the page shows for it.
        corrections: The file in which visitors' corrections are collected.
        meaning: Whether meaning is checked.
        estimator: The estimator that checks it, if not the shipped one.
        llm: The language model that revises a sentence on request, or empty for none.
        repairs_an_hour, repairs_a_day: The sentences that it gets from one visitor, and from all.
        behind_proxy: A visitor's address is the last one of `X-Forwarded-For`.
    """

    models: tuple[str, ...] = ()
    translator: str = ""
    translator_license: str = ""
    corrections: Path | None = None
    meaning: bool = True
    estimator: str | None = None
    llm: str = ""
    repairs_an_hour: int = 40
    repairs_a_day: int = 2_000
    behind_proxy: bool = False

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Config":
        translator = environment.get("TUZET_TRANSLATOR", NLLB).strip()
        default_license = "CC BY-NC 4.0" if translator == NLLB else ""
        corrections, estimator = environment.get("TUZET_CORRECTIONS"), environment.get("TUZET_ESTIMATOR")
        return cls(
            models=tuple(filter(None, map(str.strip, environment.get("TUZET_MODEL", "").split(",")))),
            translator=translator,
            translator_license=environment.get("TUZET_TRANSLATOR_LICENSE", default_license),
            corrections=Path(corrections) if corrections else None,
            meaning=estimator != "",
            estimator=estimator or None,
            llm=environment.get("TUZET_LLM", "").strip(),
            repairs_an_hour=_number(environment, "TUZET_LLM_PER_HOUR", cls.repairs_an_hour),
            repairs_a_day=_number(environment, "TUZET_LLM_PER_DAY", cls.repairs_a_day),
            behind_proxy=bool(environment.get("TUZET_BEHIND_PROXY") or environment.get("SPACE_ID")),
        )

    @property
    def llm_notice(self) -> Json | None:
        """What visitors are told of the language model: its name, and its host unless that is this machine."""
        address = urlsplit(self.llm)
        host = None if address.hostname in ("localhost", "127.0.0.1", "::1") else address.hostname
        return (
            {"name": address.fragment or Path(self.llm).name, "host": host, "limit": self.repairs_an_hour}
            if self.llm
            else None
        )

    @property
    def translator_title(self) -> str:
        """The translator's name without a server's address or a folder's path, which visitors are not told."""
        if "://" in self.translator:
            return self.translator.partition("#")[2]
        folder = Path(self.translator)
        return folder.name if folder.is_absolute() or folder.is_dir() else self.translator


def _number(environment: Mapping[str, str], name: str, default: int) -> int:
    if not (given := environment.get(name, str(default)).strip()).isdecimal():
        raise InputError(f"{name} must be a number of sentences, not {given!r}")
    return int(given)
