"""Clean parallel sentences with their words linked by the untuned encoder."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
import torch
from tqdm import tqdm

from tuzet.inference.estimation.base import base_folder
from tuzet.inference.estimation.encoding import Encoded, PairEncoder
from tuzet.inference.estimation.words import word_means, word_similarity
from tuzet.languages.pack import load_pack
from tuzet.models.estimator import EstimatorModel, load_encoder
from tuzet.training.cpu import tuned_for_cpu

LAYER = 10
BATCH = 24


@dataclass
class Word:
    text: str
    space: str = " "
    """What stands before it."""
    lang: str = ""
    number: int = -1
    """Its place in the clean sentence."""
    closest: int = -1
    """The number of the most similar word on the other side."""
    linked: bool = False
    """Whether that word's closest is this one."""
    label: str | None = None
    corpus: str = ""

    @property
    def form(self) -> str:
        """In lower case and in the language's working alphabet."""
        return _form(self.text, self.lang)

    @property
    def entry(self) -> tuple[str, tuple[str, ...]]:
        """The stem and its tags; without a pack, the word itself."""
        return _entry(self.form, self.lang)


@cache
def _form(text: str, lang: str) -> str:
    pack = load_pack(lang)
    return pack.to_working(text.lower()) if pack else text.lower().replace("’", "'")


@cache
def _entry(form: str, lang: str) -> tuple[str, tuple[str, ...]]:
    if not (pack := load_pack(lang)) or not form[0].isalpha():
        return form, ()
    analysis = pack.morphology.analyze(form)
    return analysis.stem, analysis.tags


@dataclass
class Parallel:
    corpus: str
    source_lang: str
    lang: str
    src: str
    mt: str
    words: dict[str, list[Word]] = field(default_factory=dict)
    """By side."""
    coverage: float = 0.0
    """The mean similarity of a word to its closest, on the side where that is lower."""


class Usage:
    """How the corpus uses each stem: how often, with what mean state of the encoder, and opposite which stems."""

    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.states: dict[tuple[str, str], np.ndarray] = {}
        self.translations: dict[tuple[str, str], set[str]] = defaultdict(set)

    def add(self, words: list[Word], states: np.ndarray, others: list[Word]) -> None:
        for word, state in zip(words, states.astype(np.float32), strict=True):
            stem = word.entry[0]
            self.counts[word.lang][stem] += 1
            self.states[word.lang, stem] = self.states.get((word.lang, stem), 0) + state
            if word.linked:
                self.translations[word.lang, stem].add(others[word.closest].entry[0][:5])


def align(pairs: Sequence[Parallel]) -> Usage:
    """Fill in each pair's `words` and `coverage`."""
    usage = Usage()
    for pair, (source, target), units, similarity in _encode(pairs):
        matrix = word_similarity(source, target, similarity)
        pair.words = {"src": _words(source, pair.source_lang, matrix), "mt": _words(target, pair.lang, matrix.T)}
        for word in (*pair.words["src"], *pair.words["mt"]):
            word.corpus = pair.corpus
        pair.coverage = float(min(matrix.max(axis=1).mean(), matrix.max(axis=0).mean()))
        split = len(source.ids)
        usage.add(pair.words["src"], word_means(source, units[:split]), pair.words["mt"])
        usage.add(pair.words["mt"], word_means(target, units[split : split + len(target.ids)]), pair.words["src"])
    return usage


def _encode(pairs: Sequence[Parallel]) -> Iterator[tuple[Parallel, tuple[Encoded, Encoded], np.ndarray, np.ndarray]]:
    folder = base_folder()
    encoder = PairEncoder(folder)
    model = EstimatorModel(load_encoder(folder, LAYER), LAYER // 2, head_width=2)
    model.store_in_bfloat16()
    encoded = [(pair, (encoder.sentence(pair.src), encoder.sentence(pair.mt, pair.lang))) for pair in pairs]
    encoded.sort(key=lambda item: sum(len(sentence.ids) for sentence in item[1]))
    for start in tqdm(range(0, len(encoded), BATCH), "aligning"):
        chosen = encoded[start : start + BATCH]
        batch = encoder.batch([sentences for _, sentences in chosen])
        with torch.inference_mode(), torch.autocast("cpu"), tuned_for_cpu(model):
            _, units, similarity = model.align(**{name: torch.from_numpy(values) for name, values in batch.items()})
        for row, (pair, sentences) in enumerate(chosen):
            yield pair, sentences, units[row].numpy(), similarity[row].numpy()


def _words(sentence: Encoded, lang: str, similarity: np.ndarray) -> list[Word]:
    closest, back = similarity.argmax(axis=1).tolist(), similarity.argmax(axis=0).tolist()
    words, previous = [], 0
    for number, (start, end) in enumerate(sentence.spans):
        linked = back[closest[number]] == number
        words.append(
            Word(sentence.text[start:end], sentence.text[previous:start], lang, number, closest[number], linked)
        )
        previous = end
    return words
