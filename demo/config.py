"""The limits, and what an operator sets in the environment."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tuzet.io.settings import read_yaml

FOLDER = Path(__file__).parent
STRINGS: dict[str, Any] = read_yaml(FOLDER / "strings.yaml")
EXAMPLES: dict[str, Any] = read_yaml(FOLDER / "examples.yaml")


@dataclass(frozen=True)
class Limits:
    """Texts are counted in characters, files and bodies in bytes."""

    text: int = 5_000
    translation: int = 1_000
    words: int = 200
    batch: int = 30_000
    """All the texts of one API call, or of one document."""
    segments: int = 1_000
    upload: int = 2_000_000
    unpacked: int = 20_000_000
    body: int = 3_000_000
    """Room for an upload in Base64."""
    terms: int = 200
    term: int = 200
    corrections: int = 50
    corrections_size: int = 30_000
    collected: int = 100_000_000
    queue: int = 64
    translator_queue: int = 4


LIMITS = Limits()


@dataclass(frozen=True)
class Config:
    models: tuple[str, ...] = ()
    translator: str = ""
    translator_license: str = ""
    corrections: Path | None = None

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Config":
        from tuzet.inference.folders import NLLB

        translator = environment.get("TUZET_TRANSLATOR", NLLB).strip()
        corrections = environment.get("TUZET_CORRECTIONS")
        return cls(
            models=tuple(filter(None, map(str.strip, environment.get("TUZET_MODEL", "").split(",")))),
            translator=translator,
            translator_license=environment.get(
                "TUZET_TRANSLATOR_LICENSE", "CC BY-NC 4.0" if translator == NLLB else ""
            ),
            corrections=Path(corrections) if corrections else None,
        )
