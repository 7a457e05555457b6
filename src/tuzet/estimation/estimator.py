"""Quality estimation for texts of any length."""

import os
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from tuzet.errors import EXTRAS
from tuzet.inference.backend import DEVICE_VARIABLE
from tuzet.inference.estimation.config import SHIPPED
from tuzet.inference.estimation.estimates import Pair, PairEstimate
from tuzet.inference.estimation.network import Network
from tuzet.inference.folders import WEIGHTS, find_model
from tuzet.inference.manifest import MANIFEST
from tuzet.io.files import StrPath
from tuzet.languages.aligner import aligner_for
from tuzet.text.alignment import Link
from tuzet.text.edits import Span

# A pair with no more pieces on either side is read whole: the model aligns it better than lengths can.
READ_WHOLE = 64


@dataclass(frozen=True)
class Part:
    """Sentences of a translation with those of its source. A side that has none is None, and so then is `estimate`."""

    source: Span | None
    text: Span | None
    estimate: PairEstimate | None = None
    score: float = 0.0
    risk: float = 1.0


class Estimator:
    """Runs a `network` on translations and their sources, sentence by sentence where they are long."""

    def __init__(self, network: Network) -> None:
        self.network = network

    @classmethod
    def load(cls, name: StrPath | None = None) -> "Estimator":
        """From a folder or a Hub id; by default, the shipped estimator."""
        folder = (find_model(name) if name else WEIGHTS / SHIPPED).resolve()
        manifest = folder / MANIFEST
        return cls(_load(folder, manifest.stat().st_mtime_ns if manifest.exists() else 0))

    def parts(self, sources: Sequence[str], texts: Sequence[str], langs: Sequence[str | None]) -> list[list[Part]]:
        """For each of `texts`, in its language, parts that cover it and its source. Nothing is cut off."""
        cut = [list(self._cut(*row)) for row in zip(sources, texts, langs, strict=True)]
        pairs = {(pair[0].text, pair[1].text): pair for parts in cut for _, pair in parts if pair}
        estimates = dict(zip(pairs, self.network.run(list(pairs.values())), strict=True))

        def part(link: Link, pair: Pair | None) -> Part:
            if not pair:
                return Part(link.source, link.text)
            estimate = estimates[pair[0].text, pair[1].text]
            return Part(link.source, link.text, estimate, self.network.score(estimate), self.network.risk(estimate))

        return [[part(link, pair) for link, pair in parts] for parts in cut]

    def _cut(self, source: str, text: str, lang: str | None) -> Iterator[tuple[Link, Pair | None]]:
        encoder = self.network.encoder

        def encode(link: Link) -> Pair:
            return encoder.sentence(_at(source, link.source)), encoder.sentence(_at(text, link.text), lang)

        links = [Link((0, len(text)), (0, len(source)))]
        if any(len(side.ids) > READ_WHOLE for side in encode(links[0])):
            links = aligner_for(lang or "und").sentences(text, source)[::-1]
        while links:
            link = links.pop()
            pair = encode(link)
            has_source, has_text = (any(map(str.isalnum, side.text)) and bool(side.spans) for side in pair)
            if not (has_source and has_text and link.text and link.source):
                if has_source or has_text:
                    yield Link(link.text if has_text else None, link.source if has_source else None), None
            elif max(len(side.ids) for side in pair) > self.network.manifest.max_tokens:
                links += reversed([*map(Link, _halves(text, link.text), _halves(source, link.source))])
            else:
                yield link, pair


def score_of(parts: Sequence[Part]) -> float | None:
    """A text scores as its worst part does. One without words on either side has no score."""
    return round(min(part.score for part in parts), 1) if parts else None


@lru_cache(2)
def _load(folder: Path, written: int) -> Network:
    """Editors share a network, until its folder is written again."""
    if not _has_gpu():
        return Network(folder)
    from tuzet.models.estimator_network import TorchNetwork

    return TorchNetwork(folder)


def _has_gpu() -> bool:
    """Whether torch would run on one. It takes seconds to import, so it is asked only where there is a sign of one."""
    is_likely = os.environ.get(DEVICE_VARIABLE, "cpu") != "cpu" or shutil.which("nvidia-smi")
    if not (is_likely and all(map(find_spec, EXTRAS["train"]))):
        return False
    from tuzet.models.loading import device

    return device() != "cpu"


def _at(text: str, span: Span | None) -> str:
    return text[slice(*span)] if span else ""


def _halves(text: str, span: Span) -> tuple[Span, Span]:
    """Cut at a space near the middle, if there is one."""
    start, end = span
    middle = (start + end) // 2
    space = text.find(" ", middle, middle + (end - start) // 4)
    cut = middle if space < 0 else space
    return (start, cut), (cut, end)
