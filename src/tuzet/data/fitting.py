"""Noise that imitates the errors in a sample of real post-edits."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from rapidfuzz.distance import Levenshtein

from tuzet.data.noise import Noise, NoiseSettings, Observed
from tuzet.data.pairs import Record
from tuzet.languages.pack import Pack
from tuzet.text.diff import diff
from tuzet.text.words import WORD

SAMPLE = 20_000


def fit_noise(pairs: Iterable[Record], pack: Pack | None, settings: NoiseSettings) -> Noise:
    """The share of clean lines, and for each word and letter what the MT wrote in its place, as often as it did."""
    words: dict[str, Counter[str]] = defaultdict(Counter)
    letters: dict[str, Counter[str]] = defaultdict(Counter)
    written: Counter[str] = Counter()
    lines = clean = 0
    for pair in islice(pairs, SAMPLE):
        lines, clean = lines + 1, clean + (pair["mt"] == pair["pe"])
        if pair["mt"] != pair["pe"]:
            written.update(WORD.findall(pair["pe"]))
        for edit in diff(pair["pe"], pair["mt"]):
            right, wrong = edit.before.strip(), edit.after.strip()
            if WORD.fullmatch(right) and len(wrong.split()) <= 2:
                words[right][wrong] += 1
                if Levenshtein.normalized_distance(right, wrong) <= 0.5:
                    for tag, start, end, wrong_start, wrong_end in Levenshtein.opcodes(right, wrong).as_list():
                        if tag != "equal" and end - start == 1:
                            letters[right[start]][wrong[wrong_start:wrong_end]] += 1
    letter_counts = Counter("".join(written.elements()))
    observed = Observed(
        {word: _shares(words.get(word, Counter()), count) for word, count in written.items()},
        {letter: _shares(errors, letter_counts[letter]) for letter, errors in letters.items()},
    )
    return Noise(pack, replace(settings, clean=clean / max(lines, 1)), observed)


def _shares(errors: Counter[str], total: int) -> dict[str, float]:
    return {wrong: count / max(total, errors.total()) for wrong, count in errors.items()}
