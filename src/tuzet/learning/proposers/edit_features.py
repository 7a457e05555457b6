"""The features of a model's edit of a word or two. Each is scaled to a size near 1."""

import hashlib
import math
from collections.abc import Mapping

from rapidfuzz.distance import Levenshtein

from tuzet.languages.pack import Pack
from tuzet.text.edits import Edit

_WORD_FOR_WORD = ("repair", "restoration", "respelling", "name")


def edit_features(edit: Edit, kind: str, pack: Pack | None, seen: Mapping[str, int]) -> dict[str, float]:
    """The edit's size, its record in the training pairs, and what the lexicon says of it.

    Args:
        edit: The proposed edit.
        kind: From `kinds.kind_of`.
        pack: The language's tables, if it has any.
        seen: That of the model's manifest.
    """
    made, met = seen.get(_key(edit.before, edit.after), 0), seen.get(_key(edit.before), 0)
    features = {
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


def _key(*texts: str) -> str:
    return hashlib.blake2b("\0".join(text.strip() for text in texts).encode(), digest_size=6).hexdigest()
