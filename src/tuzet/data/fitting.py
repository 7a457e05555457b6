"""Noise that imitates the errors in a sample of real post-edits."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from rapidfuzz.distance import Levenshtein, Prefix

from tuzet.data.noise import MIN_STEM, Fate, Noise, NoiseSettings, Observed
from tuzet.data.pairs import Record
from tuzet.languages.pack import Pack
from tuzet.text.diff import diff
from tuzet.text.words import WORD

SAMPLE = 20_000


def fit_noise(pairs: Iterable[Record], pack: Pack | None, settings: NoiseSettings) -> Noise:
    """Noise with the clean lines, the wrong words and letters and the reworded stretches of `pairs`, as often."""
    words: dict[str, Counter[str]] = defaultdict(Counter)
    letters: dict[str, Counter[str]] = defaultdict(Counter)
    written: Counter[str] = Counter()
    reworded: list[float] = []
    fates: list[Fate] = []
    lines = clean = 0
    for pair in islice(pairs, SAMPLE):
        lines, clean = lines + 1, clean + (pair["mt"] == pair["pe"])
        if pair["mt"] == pair["pe"]:
            continue
        right_words, mt_words, known = WORD.findall(pair["pe"]), WORD.findall(pair["mt"]), len(fates)
        written.update(right_words)
        for edit in diff(pair["pe"], pair["mt"]):
            right, wrong = edit.before.strip(), edit.after.strip()
            if WORD.fullmatch(right) and len(wrong.split()) <= 2:
                words[right][wrong] += 1
                if Levenshtein.normalized_distance(right, wrong) <= 0.5:
                    for tag, start, end, wrong_start, wrong_end in Levenshtein.opcodes(right, wrong).as_list():
                        if tag != "equal" and end - start == 1:
                            letters[right[start]][wrong[wrong_start:wrong_end]] += 1
            else:
                wrong_words = [word for word in WORD.findall(wrong) if word.isalpha()] or [""]
                fates += (
                    _fate(word, mt_words, wrong_words[place % len(wrong_words)])
                    for place, word in enumerate(WORD.findall(right))
                )
        reworded.append(min((len(fates) - known) / max(len(right_words), 1), 1))
    letter_counts = Counter("".join(written.elements()))
    observed = Observed(
        {word: _shares(words.get(word, Counter()), count) for word, count in written.items()},
        {letter: _shares(errors, letter_counts[letter]) for letter, errors in letters.items()},
        reworded,
        fates,
    )
    return Noise(pack, replace(settings, clean=clean / max(lines, 1)), observed)


def _fate(word: str, mt_words: Sequence[str], other: str) -> Fate:
    """The MT has `word` somewhere, or another form of it, or else only the `other` word in its place."""
    if word in mt_words:
        return Fate(0, "")
    form = max(mt_words, key=lambda each: Prefix.similarity(each, word), default="")
    shared = Prefix.similarity(form, word)
    return Fate(len(word) - shared, form[shared:]) if shared > MIN_STEM and form.isalpha() else Fate(None, other)


def _shares(errors: Counter[str], total: int) -> dict[str, float]:
    return {wrong: count / max(total, errors.total()) for wrong, count in errors.items()}
