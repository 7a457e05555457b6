"""Fuzzy match repair: a match's target, changed where its source differs from the one to translate."""

import regex
from rapidfuzz.distance import Levenshtein

from tuzet.languages.pack import Pack
from tuzet.learning.corpus import Corpus
from tuzet.learning.terms import with_endings_of
from tuzet.learning.tokens import TOKEN, Sentence, is_word, prefix
from tuzet.text.words import match_case

MIN_DICE = 0.3


def repaired(target: Sentence, mt: Sentence, corpus: Corpus, pack: Pack | None) -> Sentence:
    """`target` with the MT's word for each word of the source that stands in the place of one of its own source's.

    Args:
        target: A match's target, with its source.
        mt: The sentence to edit.
        corpus: Where the match is from.
        pack: The language's tables, if it has any.
    """
    theirs, ours = TOKEN.findall(target.source), TOKEN.findall(mt.source)
    tokens: dict[int, str] = {}
    for operation in Levenshtein.editops(target.source_keys, mt.source_keys):
        if operation.tag != "replace":
            continue
        old, new = theirs[operation.src_pos], ours[operation.dest_pos]
        if not (is_word(old) and is_word(new)) or prefix(target.source_keys[operation.src_pos]) in mt.source_stems:
            continue
        if swap := _copied(old, new, target, mt) or _translated(old, new, target, mt, corpus, pack):
            tokens.setdefault(*swap)
            theirs[operation.src_pos] = new
    if not tokens:
        return target
    text = target.text
    for place in sorted(tokens, reverse=True):
        text = text[: target.starts[place]] + tokens[place] + text[target.ends[place] :]
    return Sentence(text, " ".join(theirs), mt.stem)


def _copied(old: str, new: str, target: Sentence, mt: Sentence) -> tuple[int, str] | None:
    """A name or a number that both translations copy from their sources. A number may be part of a word: 12-ші."""
    if old.isdigit() and new.isdigit():
        places = [place for place, token in enumerate(target.tokens) if regex.match(rf"{old}(?!\d)", token)]
    else:
        places = [place for place, token in enumerate(target.tokens) if token == old and new in mt.tokens]
    return (places[0], new + target.tokens[places[0]][len(old) :]) if len(places) == 1 else None


def _translated(
    old: str, new: str, target: Sentence, mt: Sentence, corpus: Corpus, pack: Pack | None
) -> tuple[int, str] | None:
    place, own = _translation(old, target, corpus), _translation(new, mt, corpus)
    if place is None or own is None or mt.stems[own] in target.stems:
        return None
    word = with_endings_of(target.keys[place], mt.keys[own], pack)
    return (place, match_case(target.tokens[place], word)) if word else None


def _translation(word: str, sentence: Sentence, corpus: Corpus) -> int | None:
    """The place of the word that translates `word`, if the corpus tells that it is one word and which."""
    source = corpus.source_stems.encode([prefix(word.lower())])
    dice = corpus.by_stem.between(source, corpus.stems.encode(sentence.stems))[0][0]
    if not len(dice) or dice.max() < MIN_DICE or (dice >= 0.8 * dice.max()).sum() > 1:
        return None
    return int(dice.argmax()) if sentence.tokens[dice.argmax()][0].isalpha() else None
