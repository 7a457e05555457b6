"""Whether a change of words stands where its source word is, as far as the links between words can tell."""

from collections import Counter
from collections.abc import Sequence

from tuzet.learning.index import LINKED
from tuzet.learning.sentence import Change, Sentence
from tuzet.learning.tokens import analysis, is_word, lemma, prefix

FAR = 1 / 3
"""A word is far from a source word if their places differ by this share of their sentences."""


def anchors_of(sentence: Sentence, words: Sequence[str]) -> list[int] | None:
    """The places of the source words that some new `words` translate; None if any of them translates none.

    A word translates a source word that it copies or that the lexicon lists. Otherwise the source must have all the
    words that the user writes it for: a small memory cannot tell which of those is the one.
    """
    index, source, found = sentence.index, sentence.source_keys, set()
    prefixes = list(map(prefix, source))
    for word in words:
        stem = lemma(word, sentence.pack)
        places = [
            at for at, own in enumerate(source) if own in (word, stem) or index.listed(own).get(stem, 0) >= LINKED
        ]
        for cues in () if places else index.cues(word):
            places += [at for at, own in enumerate(prefixes) if own in cues] if cues.issubset(prefixes) else []
        if not places:
            return None
        found.update(places)
    return sorted(found)


def is_in_place(sentence: Sentence, change: Change, anchors: Sequence[int], is_sure: bool) -> bool:
    """Whether the words that go are the MT's rendering of the source words at `anchors`, and the whole of it.

    Args:
        sentence, change: The change.
        anchors: The places of the source words that call for it. There are none without a source.
        is_sure: Whether the old words are known to be no good translation of anything else.
    """
    if _leaves_half(sentence, change):
        return False
    if not anchors:
        return True
    wanted = min(Counter(sentence.source_keys[at] for at in anchors).values())
    # A new word is told by its lemma, and a new ending by the whole form.
    names = (lambda word: lemma(word, sentence.pack)) if change.gained else str
    elsewhere = Counter(map(names, change.rest))
    if change.added:
        wanted -= min(elsewhere[names(word)] for word in change.gained or change.added)
    rivals = min((elsewhere[names(word)] for word in change.lost or change.removed), default=0)
    return rivals < wanted and (is_sure or not _may_translate_another(sentence, change, anchors))


def _leaves_half(sentence: Sentence, change: Change) -> bool:
    """Whether a word beside the change stays, though it translates one source word together with a word that goes."""
    if not change.lost:
        return False
    for inside, outside in ((change.first, change.first - 1), (change.last - 1, change.last)):
        if 0 <= outside < len(sentence.keys) and sentence.keys[inside] in change.lost:
            shared = translated_word(sentence, inside)
            is_one_term = (
                shared and shared == translated_word(sentence, outside) and sentence.source_keys.count(shared) == 1
            )
            # The user's own term may have that word too.
            if is_one_term and not _follows_in_user_text(sentence, change, outside):
                return True
    return False


def _follows_in_user_text(sentence: Sentence, change: Change, outside: int) -> bool:
    """Whether the user has written the word at `outside` next to the new word that would now stand beside it."""
    if not change.new:
        return False
    pair = (
        (sentence.keys[outside], change.new[0]) if outside < change.first else (change.new[-1], sentence.keys[outside])
    )
    stems = list(map(sentence.index.stem, pair))
    corpora = sentence.index.corpora.values()
    return any(corpus.stem_model.has_bigram(*corpus.stems.encode(stems)) for corpus in corpora)


def translated_word(sentence: Sentence, place: int) -> str | None:
    """The one source word that the token at `place` translates, if the links single one out."""
    links = sentence.links[:, place]  # (source tokens,)
    if not len(links) or links.max() < LINKED:
        return None
    best = {sentence.source_keys[at] for at in (links >= 0.99 * links.max()).nonzero()[0]}
    return best.pop() if len(best) == 1 else None


def _may_translate_another(sentence: Sentence, change: Change, anchors: Sequence[int]) -> bool:
    """Whether the old word stands far from its supposed source word, while another has no translation."""
    source, index = sentence.source_keys, sentence.index
    here = (change.first + 0.5) / len(sentence.keys)
    named = [at for at in anchors if source[at] in _rarest(sentence, anchors)]
    if min(abs((at + 0.5) / len(source) - here) for at in named) < FAR or not differ_in_meaning(sentence, change):
        return False
    unlinked = sentence.links.max(axis=1) < LINKED  # (source tokens,)
    return any(
        unlinked[at] and index.is_content_in_source(source[at]) and at not in anchors for at in range(len(source))
    )


def _rarest(sentence: Sentence, anchors: Sequence[int]) -> set[str]:
    counts = Counter(sentence.source_keys[at] for at in anchors)
    return {word for word, count in counts.items() if count == min(counts.values())}


def are_synonyms(sentence: Sentence, change: Change) -> bool:
    """Whether a change swaps words that translate the same source word, in the lexicon or in the user's own text."""
    index, pack, old, new = sentence.index, sentence.pack, change.removed, change.added
    if not (old and new) or change.lost != old or len([*filter(is_word, change.old)]) != len(old):
        return False
    if pack and analysis(old[-1], pack).tags != analysis(new[-1], pack).tags:
        return False
    if set.intersection(*(_meanings(sentence, word) for word in [*old, *new])):
        return True
    if len(old) != 1 or len(new) != 1:
        return False
    return any(corpus.by_word.translate_alike(*corpus.words.encode([*old, *new])) for corpus in index.corpora.values())


def differ_in_meaning(sentence: Sentence, change: Change) -> bool:
    """Whether the lexicon knows a word that goes and one that comes, and gives them no meaning in common."""
    old, new = ({m for word in side for m in _meanings(sentence, word)} for side in (change.lost, change.gained))
    return bool(old and new) and old.isdisjoint(new)


def _meanings(sentence: Sentence, word: str) -> set[str]:
    meanings = sentence.index.lexicon.meanings(lemma(word, sentence.pack))
    return {meaning for meaning, probability in meanings.items() if probability >= LINKED}
