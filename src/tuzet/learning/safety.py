"""What no learned edit may do, whatever proposed it and whatever gain the gate expects of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal
from enum import IntEnum
from itertools import pairwise

import regex

from tuzet.languages.facts import Facts, fact_words, facts_of
from tuzet.languages.identification.general import source_language
from tuzet.languages.numerals import numerals_of, source_numerals
from tuzet.languages.pack import load_pack
from tuzet.languages.sources import source_tables
from tuzet.learning.index import LINKED, SURELY_LINKED
from tuzet.learning.placement import anchors_of
from tuzet.learning.sentence import Change, Sentence
from tuzet.learning.tokens import analysis, is_word, is_working, key, keys, lemma, prefix
from tuzet.text.words import script_counts

ATTESTED = 3
"""A word that the user has in so many sentences is no slip of theirs, unless they have its correction more often."""
# The suffixes that make an adjective of a noun.
_ADJECTIVE = frozenset({"NESS", "WITH", "WITHOUT"})
_NAME = regex.compile(r"\p{Lu}\w{2,}")
# The tags of a person have its number.
_FINITE = regex.compile(r"(?:^|\s)(?:IMP|COP)?\d")


class Verdict(IntEnum):
    """The worst of them counts."""

    SAFE = 0
    DOUBTFUL = 1
    """At most a suggestion."""
    WRONG = 2
    """There is evidence against it, so it is not even suggested."""


Rule = Callable[[Sentence, Change], Verdict]


def alphabet(sentence: Sentence, change: Change) -> Verdict:
    """Nothing is written in another alphabet than the line's, but what the source has."""
    scripts, source = script_counts(sentence.text).keys(), set(map(prefix, sentence.source_keys))
    foreign = [word for word in change.added if not script_counts(word).keys() <= scripts]
    copied = all(prefix(regex.split(r"[-']", word)[0]) in source or prefix(word) in source for word in foreign)
    return Verdict.SAFE if copied else Verdict.WRONG


def negation(sentence: Sentence, change: Change) -> Verdict:
    """A negation comes or goes only if that brings the sentence closer to the source's count."""
    old, new, present = (_negations(_facts(sentence, words)) for words in (change.removed, change.added, sentence.keys))
    if old == new:
        return Verdict.SAFE
    if (source := _source_facts(sentence)) is None:
        return Verdict.DOUBTFUL
    excess = present - _negations(source)
    return Verdict.SAFE if abs(excess + new - old) < abs(excess) else Verdict.WRONG


def person(sentence: Sentence, change: Change) -> Verdict:
    """A person comes only from the source, and stays if the source has it."""
    changed = [change.removed, change.added]
    # Kazakh мен is both "I" and "and". Unless the source says "I", it is a conjunction.
    source = _source_facts(sentence)
    wanted = _persons(source or ())
    if "i" not in wanted and (
        source is not None or all(any(_is_particle(sentence, w) for w in side) for side in changed)
    ):
        changed = [
            [word for word in side if not _is_particle(sentence, word) or word == sentence.keys[0]] for side in changed
        ]
    old, new = (_persons(_facts(sentence, words)) for words in changed)
    if old == new:
        return Verdict.SAFE
    if source is None:
        return Verdict.DOUBTFUL
    lost = (old - new - _persons(_facts(sentence, change.rest))) & wanted
    # An order has no "you", and a manual may say "one can" for "you can".
    return Verdict.WRONG if (lost | (new - old - wanted)) - {"you"} else Verdict.SAFE


def dates(sentence: Sentence, change: Change) -> Verdict:
    """A weekday or a month is left to the rule that reads it from the source, unless the lexicon finds it there."""
    old, new = ({facts.date for facts in _facts(sentence, words)} - {""} for words in (change.removed, change.added))
    if old == new:
        return Verdict.SAFE
    in_source = {
        date for date in old ^ new if any(date in sentence.index.listed(word) for word in sentence.source_keys)
    }
    if in_source == new - old != set():
        return Verdict.SAFE
    return Verdict.WRONG if sentence.source else Verdict.DOUBTFUL


def numerals(sentence: Sentence, change: Change) -> Verdict:
    """A number in words, or a magnitude, comes only from the source and goes only if that lacks it.

    The guard looks after digits.
    """
    old, new = (_values(" ".join(words), sentence.index.lang) for words in (change.removed, change.added))
    if old == new:
        return Verdict.SAFE
    if not sentence.source:
        return Verdict.DOUBTFUL
    wanted = _values(sentence.source, source_language(sentence.source))
    return Verdict.SAFE if new - old <= wanted and wanted.isdisjoint(old - new) else Verdict.WRONG


def names(sentence: Sentence, change: Change) -> Verdict:
    """A name comes only from the source, and goes only for a word that does."""
    if change.is_form:
        return Verdict.SAFE
    old = [(place, sentence.tokens[place]) for place in range(change.first, change.last)]
    lost, gained = (
        [(place, key(token)) for place, token in tokens if key(token) in words and _is_name(sentence, token, place)]
        for tokens, words in ((old, change.lost), (enumerate(change.tokens, change.first), change.gained))
    )
    if not sentence.source:
        # A word that opens the sentence may only look like a name.
        changed = (lost and gained) or any(place for place, _ in [*lost, *gained])
        return Verdict.DOUBTFUL if changed else Verdict.SAFE
    if not all(_is_in_source(sentence, word) for _, word in gained):
        return Verdict.DOUBTFUL
    dropped = [word for _, word in lost if _is_in_source(sentence, word)]
    return Verdict.DOUBTFUL if len(dropped) > len(gained) and not anchors_of(sentence, change.gained) else Verdict.SAFE


def spelling(sentence: Sentence, change: Change) -> Verdict:
    """No non-word is written, and no typo of the memory's own."""
    written = (word for word in change.added if word not in sentence.source_keys)
    return Verdict.WRONG if any(is_misspelt(sentence, word) for word in written) else Verdict.SAFE


def capitals(sentence: Sentence, change: Change) -> Verdict:
    """A sentence in capitals stays so, its first letter keeps its case, and no common word gains a capital."""
    before, after, source = (_first_letter(text) for text in (sentence.text, change.text, sentence.source))
    is_flipped = (before.isupper() and after.islower()) or (before.islower() and after.isupper())
    if is_flipped and (not source or source.isupper() != after.isupper()):
        return Verdict.WRONG
    if sentence.text.isupper() and not change.text.isupper() and sentence.source.upper() == sentence.source:
        return Verdict.WRONG
    old = sentence.tokens[change.first : change.last]
    if change.first and old and len(old) < 4 and not any(token[0].isupper() for token in old):
        raised = (token for token in change.tokens[:1] if token.istitle() and token not in sentence.source)
        follows_a_word = is_word(sentence.tokens[change.first - 1])
        if follows_a_word and not change.is_form and any(sentence.index.is_common(key(token)) for token in raised):
            return Verdict.WRONG
    return Verdict.SAFE


def repetition(sentence: Sentence, change: Change) -> Verdict:
    """No word or mark comes to stand twice in a row."""
    twice = doubled(keys(change.text)) - doubled(sentence.keys) - doubled(sentence.source_keys)
    return Verdict.WRONG if twice else Verdict.SAFE


def omission(sentence: Sentence, change: Change) -> Verdict:
    """No word of the source loses its only translation, or what may be that of a word which nothing is known of."""
    if not (sentence.source and change.lost) or change.is_form:
        return Verdict.SAFE
    index, source = sentence.index, sentence.source_keys
    links = index.links(source, change.lost)  # (source tokens, lost words)
    untranslated = index.links(source, [*change.rest, *change.new]).max(axis=1, initial=0) < LINKED / 3
    if (untranslated & (links.max(axis=1) >= SURELY_LINKED)).any():
        return Verdict.DOUBTFUL
    loose = [
        word for word, own in zip(change.lost, links.T, strict=True) if own.max() < LINKED and index.is_content(word)
    ]
    unknown = [word for word, is_left in zip(source, untranslated, strict=True) if is_left and not index.knows(word)]
    return Verdict.DOUBTFUL if unknown and len(loose) > len(change.gained) else Verdict.SAFE


def addition(sentence: Sentence, change: Change) -> Verdict:
    """A word that the user only ever writes for certain source words needs them in this source."""
    if not sentence.source or change.is_form:
        return Verdict.SAFE
    index = sentence.index
    bound = [word for word in change.gained if index.is_content(word) and index.cues(word)]
    unlinked = index.links(sentence.source_keys, bound).max(axis=0) < LINKED  # (bound,)
    return Verdict.DOUBTFUL if unlinked.any() else Verdict.SAFE


def word_class(sentence: Sentence, change: Change) -> Verdict:
    """A postposition or a conjunction never stands for a finite verb, nor that for it: the words were reordered."""
    pack = sentence.pack
    if not pack or not len(change.removed) == len(change.added) == 1:
        return Verdict.SAFE
    readings = [analysis(word, pack) for word in (*change.removed, *change.added)]
    particle = any(each.word_class == "particle" for each in readings)
    finite = any(each.word_class == "verb" and _FINITE.search(" ".join(each.tags)) for each in readings)
    return Verdict.WRONG if particle and finite else Verdict.SAFE


def next_word(sentence: Sentence, change: Change) -> Verdict:
    """The word after a change still fits. A clitic follows the sound before it, and a noun that follows another noun
    takes a possessive ending, which it does not after an adjective."""
    pack, following = sentence.pack, sentence.keys[change.last : change.last + 1]
    if not (pack and change.old and change.new and following and is_word(following[0])) or change.is_form:
        return Verdict.SAFE
    old, new = change.old[-1], change.new[-1]
    if following[0] in pack.morphology.grammar.clitics and old[-2:] != new[-2:]:
        return Verdict.DOUBTFUL
    adjectives = [
        any(_ADJECTIVE.intersection(reading.tags[-1:]) for reading in pack.morphology.parser.well_formed(word))
        for word in map(pack.to_working, (old, new))
    ]
    return Verdict.DOUBTFUL if adjectives[0] != adjectives[1] else Verdict.SAFE


FACTS: tuple[Rule, ...] = (negation, dates, numerals)
MATCH_RULES: tuple[Rule, ...] = (*FACTS, alphabet, spelling, capitals, repetition)
"""For a person's translation, which may word the source freely, but may have slipped."""
RULES: tuple[Rule, ...] = (*MATCH_RULES, person, names, omission, addition, word_class, next_word)


def verdict(sentence: Sentence, change: Change, rules: Sequence[Rule]) -> Verdict:
    """The worst that any of `rules` finds."""
    return max((rule(sentence, change) for rule in rules), default=Verdict.SAFE)


def doubled(tokens: Sequence[str]) -> Counter[str]:
    """The words and marks that stand twice in a row, also as the head of a compound: қол қолжетімді."""
    neighbours = pairwise(tokens)
    return Counter(one for one, other in neighbours if one == other or (len(one) > 2 and other.startswith(one)))


def _facts(sentence: Sentence, words: Sequence[str]) -> list[Facts]:
    return [facts_of(word, sentence.index.lang) for word in words if is_word(word)]


def _source_facts(sentence: Sentence) -> list[Facts] | None:
    """None without a source, or with one in a language whose words are not known."""
    lang = source_language(sentence.source) if sentence.source else None
    return [facts_of(word, lang) for word in sentence.source_keys] if lang and lang in fact_words() else None


def _negations(facts: Sequence[Facts]) -> int:
    return sum(each.negative for each in facts)


def _persons(facts: Sequence[Facts]) -> set[str]:
    return {each.person for each in facts} - {""}


def _is_particle(sentence: Sentence, word: str) -> bool:
    if not sentence.pack:
        return False
    reading = analysis(word, sentence.pack)
    return reading.word_class == "particle" or reading.word in sentence.pack.morphology.grammar.clitics.values()


def _values(text: str, lang: str | None) -> set[Decimal]:
    pack = load_pack(lang) if lang else None
    table = numerals_of(pack) if pack else source_numerals(lang) if lang in source_tables() else None
    return set(table.word_values(text)) if table else set()


def _first_letter(text: str) -> str:
    return next(filter(str.isalnum, text), "")


def _is_name(sentence: Sentence, token: str, place: int) -> bool:
    """The user's text tells. Where it has no such word, one that opens the sentence is cleared by the lexicon."""
    index, word = sentence.index, key(token)
    if not token[0].isupper() or index.is_common(word):
        return False
    if place:
        return True
    if not sentence.pack or not index.is_content(word):
        return False
    meanings = index.lexicon.meanings(lemma(word, sentence.pack))
    return not meanings or index.lexicon.transcribes(max(meanings, key=meanings.__getitem__).title(), token)


def _is_in_source(sentence: Sentence, word: str) -> bool:
    index = sentence.index
    named = [own for own in _NAME.findall(sentence.source) if index.is_content_in_source(own)]
    return bool(anchors_of(sentence, [word])) or any(index.lexicon.transcribes(own, word.title()) for own in named)


def is_misspelt(sentence: Sentence, word: str) -> bool:
    pack, index = sentence.pack, sentence.index
    if any(len(script_counts(part)) > 1 for part in regex.split(r"[-']", word)):
        return True
    if not (pack and is_working(word, pack)) or any(map(str.isdigit, word)):
        return False
    reading = analysis(word, pack)
    if pack.morphology.is_word(reading.word) or key(reading.stem) in sentence.source_keys:
        return False
    (doubt,) = pack.speller.check([reading.word])
    attested = max(index.frequency(word), index.frequency(key(reading.stem)))
    if doubt and doubt.suggestions:
        return attested < max(ATTESTED, index.frequency(key(doubt.suggestions[0])))
    return not attested
