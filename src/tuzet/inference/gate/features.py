"""The features that the gate works out for any proposer's edit. Each is scaled to a size near 1."""

import hashlib
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz.distance import Levenshtein

from tuzet.languages.pack import Pack
from tuzet.text.diff import diff
from tuzet.text.edits import Edit
from tuzet.text.words import WORD

MAX_PHRASE = 3
_WORD_FOR_WORD = ("repair", "restoration", "respelling", "name")


def edit_features(edit: Edit, kind: str, pack: Pack | None, seen: Mapping[str, int]) -> dict[str, float]:
    """The edit's size, its record in the training pairs, and what the lexicon says of it.

    Args:
        edit: The proposed edit.
        kind: From `kinds.kind_of`.
        pack: The language's tables, if it has any.
        seen: From `count_seen`.
    """
    made, met = seen.get(_key(edit.before, edit.after), 0), seen.get(_key(edit.before), 0)
    features = {
        kind: 1.0,
        "letters": math.log(Levenshtein.distance(edit.before, edit.after)),
        "length": math.log1p(len(edit.before)),
        "words lost": math.tanh(len(edit.before.split()) - len(edit.after.split())),
        "capitalised": float(edit.before[:1].isupper()),
        "times made": math.log1p(made),
        "share made": min(made / (met + 1), 1.0) if met else 0.0,
    }
    if pack and kind in _WORD_FOR_WORD:
        features |= _lexicon_features(pack.to_working(edit.before), pack.to_working(edit.after), pack)
    return features


def _lexicon_features(before: str, after: str, pack: Pack) -> dict[str, float]:
    posteriors = dict(pack.speller.candidates(before))
    gain = pack.morphology.log_probability(after) - pack.morphology.log_probability(before)
    return {
        "known": float(pack.morphology.is_word(after)),
        "likelier word": math.tanh(gain / 10),
        "speller agrees": _log_odds(posteriors.get(after, 0.0)),
        "speller suspects": _log_odds(sum(posteriors.values())),
    }


def _log_odds(probability: float) -> float:
    return math.log((probability + 1e-3) / (1.001 - min(probability, 1.0))) / 3


def count_seen(mt: Sequence[str], pe: Sequence[str]) -> dict[str, int]:
    """For each edit that turns `mt` into `pe` at least twice: how often it was made, and how often its old text occurs.

    The keys are hashes, so a published gate holds no training text.
    """
    edits = Counter(
        (edit.before.strip(), edit.after.strip()) for pair in zip(mt, pe, strict=True) for edit in diff(*pair)
    )
    made = {edit: count for edit, count in edits.items() if count > 1}
    edited = {before for before, _ in made}
    met = Counter(text for line in mt for text in _phrases_and_marks(line) if text in edited)
    return {_key(*edit): count for edit, count in made.items()} | {_key(text): count for text, count in met.items()}


def _phrases_and_marks(line: str) -> Iterator[str]:
    spans = [word.span() for word in WORD.finditer(line)]
    for first, (start, _) in enumerate(spans):
        for _, end in spans[first : first + MAX_PHRASE]:
            yield line[start:end]
    yield from WORD.sub("", line).replace(" ", "")


def _key(*texts: str) -> str:
    return hashlib.blake2b("\0".join(text.strip() for text in texts).encode(), digest_size=6).hexdigest()
