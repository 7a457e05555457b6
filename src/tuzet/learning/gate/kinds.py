"""The kinds of candidate. Each has its own threshold, since what repairs typos well may still reword badly."""

from collections.abc import Set
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from tuzet.languages.pack import Pack
from tuzet.reasons import Reason
from tuzet.text.edits import Edit
from tuzet.text.words import WORD, fold

# A memory's kinds. The first two cannot make right text wrong.
FORM, SYNONYM, WORDS, MATCH = "form", "synonym", "words", "match"
LEAST_MATCH = 2.2
"""The least threshold of a match. A person's translation has slips of its own, which a reference in the same words
hides. Read blind, they outweigh a gain of a word or two."""
# Those of a model's version of the whole sentence. One that moves words, or replaces several, recasts it.
SENTENCE, RECAST = "sentence", "recast"
EXACT_RECASTS = 0.8
"""The share of an editor's recasts that must be the post-editor's own text. Read blind, half of those that merely
came closer to it had a new error."""
# The kinds that any other candidate gets by what it changes, each with the reason that a reader is given.
KINDS = {
    "repair": Reason("model-repair"),
    "restoration": Reason("model-restoration"),
    "respelling": Reason("model-respelling"),
    "name": Reason("model-name"),
    "repeat": Reason("model-repeat"),
    "doubling": Reason("model-repeat"),
    "case": Reason("model-case"),
    "spacing": Reason("model-spacing"),
    "punctuation": Reason("model-punctuation"),
    "insertion": Reason("model-insertion"),
    "deletion": Reason("model-deletion"),
    "rewrite": Reason("model-rewrite"),
}
# The lexicon alone can tell where an edit of these kinds is possible.
_FORESEEABLE = {"repair", "restoration", "repeat"}
MIN_MISSPELT = 4


def kind_of(edit: Edit, sentence: str, pack: Pack | None) -> str:
    """The key of `KINDS` for an `edit` of `sentence`. Without a `pack`, no edit is a repair or a restoration."""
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
        return _kind_of_deletion(edit, sentence, pack)
    word_for_word = before == [edit.before] and after == [edit.after]
    if not word_for_word or Levenshtein.distance(edit.before, edit.after) > max(2, len(edit.after) // 3):
        return "rewrite"
    if _is_name(edit.before, edit.start, sentence):
        return "name"
    if pack and _is_misspelt(edit.before, pack) and _is_word(edit.after, pack):
        return "repair"
    if pack and pack.to_working(edit.after).lower() in _restorations(edit.before, pack):
        return "restoration"
    return "respelling"


def may_have(kinds: Set[str], sentence: str, pack: Pack | None) -> bool:
    """False only if no edit of `sentence` can be of one of these `kinds`, so that no model need read it."""
    if not pack or not kinds <= _FORESEEABLE:
        return True
    words = list(WORD.finditer(sentence))
    if any(first[0] == second[0] for first, second in pairwise(words)):
        return True
    return any(_is_suspect(word[0], pack) and not _is_name(word[0], word.start(), sentence) for word in words)


@lru_cache(1 << 16)
def _is_suspect(word: str, pack: Pack) -> bool:
    return _is_misspelt(word, pack) or bool(_restorations(word, pack))


def _is_word(word: str, pack: Pack) -> bool:
    return pack.morphology.is_word(pack.to_working(word))


def _is_misspelt(word: str, pack: Pack) -> bool:
    """An unknown word with a capital is as often a name, and one of three letters an abbreviation."""
    return len(word) >= MIN_MISSPELT and word.islower() and not _is_word(word, pack)


def _restorations(word: str, pack: Pack) -> frozenset[str]:
    return pack.speller.restorations(pack.to_working(word).lower())


def _is_name(word: str, start: int, sentence: str) -> bool:
    """Numbers and abbreviations count too: none of them can be guessed from its context."""
    opens_the_sentence = not any(map(str.isalpha, sentence[:start]))
    letters = word[1:] if opens_the_sentence else word
    return any(map(str.isupper, letters)) or any(map(str.isdigit, word))


def _kind_of_deletion(edit: Edit, sentence: str, pack: Pack | None) -> str:
    word = edit.before.strip()
    neighbours = sentence[: edit.start].split()[-1:]
    if following := WORD.match(sentence[edit.end :].lstrip()):
        neighbours.append(following[0])
    if not WORD.fullmatch(word) or word not in neighbours:
        return "deletion"
    # A name can be a word twice, and a bare noun can stand twice as subject and predicate.
    inflected = pack and word.islower() and pack.morphology.analyze(pack.to_working(word)).word_class
    return "repeat" if inflected else "doubling"
