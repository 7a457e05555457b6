"""What is known about a proposed edit apart from the model's own confidence."""

import hashlib
import math
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from tuzet.languages.pack import Pack
from tuzet.text.diff import diff
from tuzet.text.edits import Edit
from tuzet.text.words import WORD, fold

# The kinds of edit, each with the reason that a reader is given.
KINDS = {
    "repair": "the model replaces an unknown word with a known one that fits here",
    "restoration": "the model finds that this word needs its special letters here",
    "respelling": "the model finds this form likelier here",
    "name": "the model spells this name as its training pairs would",
    "repeat": "the model removes a word written twice",
    "doubling": "the model removes a word written twice",
    "case": "the model changes the letter case",
    "spacing": "the model changes the spacing",
    "punctuation": "the model changes the punctuation",
    "insertion": "the model adds what its training pairs would have here",
    "deletion": "the model drops what its training pairs would leave out",
    "rewrite": "the model rewords this as its training pairs would",
}
MAX_PHRASE = 3
MIN_MISSPELT = 4


def kind_of(edit: Edit, text: str, pack: Pack | None) -> str:
    before, after = WORD.findall(edit.before), WORD.findall(edit.after)
    if "".join(edit.before.split()) == "".join(edit.after.split()):
        return "spacing"
    if edit.before.lower() == edit.after.lower():
        return "case"
    if fold(" ".join(before)) == fold(" ".join(after)):
        return "punctuation"
    if not before:
        return "insertion"
    if not after:
        return _kind_of_deletion(edit, text, pack)
    if before != [edit.before] or after != [edit.after] or _distance(edit) > max(2, len(edit.after) // 3):
        return "rewrite"
    if _is_name(edit.before, edit.start, text):
        return "name"
    if pack and _is_misspelt(edit.before, pack) and _is_word(edit.after, pack):
        return "repair"
    return (
        "restoration"
        if pack and pack.to_working(edit.after).lower() in _restorations(edit.before, pack)
        else "respelling"
    )


def may_have(kinds: Set[str], text: str, pack: Pack | None) -> bool:
    """False only if no edit of `text` can be of one of these kinds, so that a model need not see it."""
    if not pack or not kinds <= {"repair", "restoration", "repeat"}:
        return True
    words = list(WORD.finditer(text))
    return any(first[0] == second[0] for first, second in pairwise(words)) or any(
        _is_suspect(word[0], pack) and not _is_name(word[0], word.start(), text) for word in words
    )


@lru_cache(1 << 16)
def _is_suspect(word: str, pack: Pack) -> bool:
    return _is_misspelt(word, pack) or bool(_restorations(word, pack))


def _is_word(word: str, pack: Pack) -> bool:
    return pack.morphology.is_word(pack.to_working(word))


def _is_misspelt(word: str, pack: Pack) -> bool:
    """An unknown word that opens a sentence is as often a name, and one of three letters an abbreviation."""
    return len(word) >= MIN_MISSPELT and word.islower() and not _is_word(word, pack)


def _restorations(word: str, pack: Pack) -> frozenset[str]:
    return pack.speller.restorations(pack.to_working(word).lower())


def _is_name(word: str, start: int, text: str) -> bool:
    """Numbers and abbreviations count too: none of them can be guessed from its context."""
    capitals = word if any(map(str.isalpha, text[:start])) else word[1:]
    return any(map(str.isupper, capitals)) or any(map(str.isdigit, word))


def _kind_of_deletion(edit: Edit, text: str, pack: Pack | None) -> str:
    word, following = edit.before.strip(), WORD.match(text[edit.end :].lstrip())
    if not WORD.fullmatch(word) or word not in (*text[: edit.start].split()[-1:], following and following[0]):
        return "deletion"
    # A name can be a word twice, and a bare noun can stand twice as subject and predicate.
    inflected = pack and word.islower() and pack.morphology.analyze(pack.to_working(word)).word_class
    return "repeat" if inflected else "doubling"


def _distance(edit: Edit) -> int:
    return Levenshtein.distance(edit.before, edit.after)


def evidence(edit: Edit, kind: str, pack: Pack | None, seen: Mapping[str, int]) -> dict[str, float]:
    """Features of an edit, each of a size near 1."""
    made, met = seen.get(_key(edit.before, edit.after), 0), seen.get(_key(edit.before), 0)
    features = {
        kind: 1.0,
        "letters": math.log(_distance(edit)),
        "length": math.log1p(len(edit.before)),
        "words lost": math.tanh(len(edit.before.split()) - len(edit.after.split())),
        "capitalised": float(edit.before[:1].isupper()),
        "times made": math.log1p(made),
        "share made": min(made / (met + 1), 1.0) if met else 0.0,
    }
    if pack and kind in ("repair", "restoration", "respelling", "name"):
        before, after = pack.to_working(edit.before), pack.to_working(edit.after)
        posteriors = dict(pack.speller.candidates(before))
        gain = pack.morphology.log_probability(after) - pack.morphology.log_probability(before)
        features |= {
            "known": float(pack.morphology.is_word(after)),
            "likelier word": math.tanh(gain / 10),
            "speller agrees": _odds(posteriors.get(after, 0.0)),
            "speller suspects": _odds(sum(posteriors.values())),
        }
    return features


def _odds(probability: float) -> float:
    return math.log((probability + 1e-3) / (1.001 - min(probability, 1.0))) / 3


def count_seen(mt: Sequence[str], pe: Sequence[str]) -> dict[str, int]:
    """How often the pairs show each edit that they show twice, and how often they show its `before`.

    The keys are hashes, so a published gate holds no training text.
    """
    made = Counter(
        (edit.before.strip(), edit.after.strip()) for pair in zip(mt, pe, strict=True) for edit in diff(*pair)
    )
    made = Counter({edit: count for edit, count in made.items() if count > 1})
    edited = {before for before, _ in made}
    met: Counter[str] = Counter()
    for line in mt:
        spans = [word.span() for word in WORD.finditer(line)]
        phrases = (line[start:end] for n, (start, _) in enumerate(spans) for _, end in spans[n : n + MAX_PHRASE])
        met.update(filter(edited.__contains__, [*phrases, *WORD.sub("", line).replace(" ", "")]))
    return {_key(*edit): count for edit, count in made.items()} | {_key(text): count for text, count in met.items()}


def _key(*texts: str) -> str:
    return hashlib.blake2b("\0".join(text.strip() for text in texts).encode(), digest_size=6).hexdigest()
