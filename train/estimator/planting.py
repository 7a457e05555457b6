"""Errors of meaning, planted in clean pairs so that both sides stay fluent.

Most are planted on either side. A word changed in the source leaves the translation as a person wrote it, so a model
cannot find the error by fluency; a clause cut from the source makes an addition that reads naturally.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from math import isqrt
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import regex
from aligned import Parallel, Usage, Word

from tuzet.data.quality import RatedPair
from tuzet.io.settings import read_yaml
from tuzet.languages.pack import load_pack
from tuzet.text.words import match_case

OTHER = {"src": "mt", "mt": "src"}
WRONG, UNMATCHED = "wrong", "unmatched"
# The commonest stems of a language are taken for its function words.
FUNCTION_WORDS = {"kk": 25, "uz": 20}
DEFAULT_FUNCTION_WORDS = 60
# The very nearest stems are too often synonyms.
NEIGHBOURS = slice(2, 25)
SECOND_ERROR = 0.2
IN_TRANSLATION, GARBLED_IN_TRANSLATION = 0.65, 0.8
# Of a garbled pair: the most wrong words, and the share of them that are near in meaning.
MOST_WRONG, NEAR = 4, 0.2
VOICES = frozenset({"PASS", "REFL", "RECP", "ABIL", "CONT"})

Sides = dict[str, list[Word]]


class Vocabulary:
    """The words of one language that can stand in for each other."""

    def __init__(self, lang: str, usage: Usage, words: Sequence[Word], table: dict[str, Any]) -> None:
        self._lang, self._usage = lang, usage
        self._pack = load_pack(lang)
        counts = usage.counts[lang]
        spelt = [stem for stem, _ in counts.most_common() if stem[0].isalpha()]
        self._function_words = frozenset(spelt[: FUNCTION_WORDS.get(lang, DEFAULT_FUNCTION_WORDS)])
        self.negation = [(regex.compile(old), new) for old, new in table.get("negation", [])]
        pairs = [pair.split("/") for pair in table.get("opposites", "").split()]
        self.opposites = {one: other for pair in pairs for one, other in (pair, pair[::-1])}

        lower = {word.entry[0] for word in words if word.text.islower()}
        self.names = sorted({word.entry[0] for word in words if is_name(word)} - lower)
        by_class: dict[str, set[str]] = defaultdict(set)
        for word in words:
            if word.text.islower() and self.is_content(word) and counts[word.entry[0]] > 1:
                by_class[self.word_class(word)].add(word.entry[0])
        # A form stands in its pool as often as the root of its count, so that its frequency does not give it away.
        self._forms: dict[tuple[object, ...], list[Word]] = defaultdict(list)
        seen: Counter[tuple[str, str]] = Counter()
        for word in filter(self.is_plain, words):
            seen[word.corpus, word.form] += 1
            if isqrt(count := seen[word.corpus, word.form]) ** 2 == count:
                self._forms[self._slot(word)].append(word)
        self.stems = {name: sorted(stems) for name, stems in by_class.items()}
        self._states = {name: self._directions(stems) for name, stems in self.stems.items()}

    def _directions(self, stems: Sequence[str]) -> np.ndarray:
        states = np.stack([self._usage.states[self._lang, stem] for stem in stems])
        return states / np.linalg.norm(states, axis=1, keepdims=True)

    def is_content(self, word: Word) -> bool:
        stem = word.entry[0]
        return (
            len(word.text) > 3 and stem.isalpha() and stem not in self._function_words and bool(self.word_class(word))
        )

    def is_plain(self, word: Word) -> bool:
        """Whether it is in lower case and no function word. The morphology need not know it."""
        stem = word.entry[0]
        return word.text.islower() and len(word.text) > 3 and stem[0].isalpha() and stem not in self._function_words

    def _slot(self, word: Word) -> tuple[object, ...]:
        return word.corpus, self.word_class(word), word.entry[1]

    def attested(self, word: Word, random: Random) -> str | None:
        """A word of the same corpus, class and endings, which the corpus never translates as it does this one."""
        pool, stem, translations = self._forms.get(self._slot(word), []), word.entry[0], self._usage.translations
        for other in random.sample(pool, min(len(pool), 5)):
            own = other.entry[0]
            if own[:4] != stem[:4] and translations[self._lang, own].isdisjoint(translations[self._lang, stem]):
                alphabet = self._pack and self._pack.alphabet_of(word.text)
                return alphabet.write(other.form) if alphabet else other.text
        return None

    def word_class(self, word: Word) -> str:
        """What a stand-in must share: the paradigm or, without a pack, the last letters. Empty for a closed class."""
        if self._pack:
            return _paradigm(word.form, self._lang)
        if self._lang != "en":
            return word.form[-2:]
        return next((ending for ending in ("ing", "ed", "ly", "al", "s") if word.form.endswith(ending)), "other")

    def neighbours(self, word: Word) -> list[str]:
        """Stems of the same field, which the corpus never translates as it does this one."""
        stem, name = word.entry[0], self.word_class(word)
        if name not in self.stems or (self._lang, stem) not in self._usage.states:
            return []
        nearest = np.argsort(-self._states[name] @ self._directions([stem])[0])[:40]
        translations = self._usage.translations
        return [
            other
            for other in (self.stems[name][index] for index in nearest)
            if other[:4] != stem[:4] and translations[self._lang, other].isdisjoint(translations[self._lang, stem])
        ][NEIGHBOURS]

    def look_alikes(self, word: Word) -> list[str]:
        """Stems that begin as this one does, and are not of its family."""
        stem, translations = word.entry[0], self._usage.translations
        return [
            other
            for other in self.stems.get(self.word_class(word), [])
            if other[:2] == stem[:2]
            and not (other.startswith(stem[:4]) or stem.startswith(other))
            and translations[self._lang, other].isdisjoint(translations[self._lang, stem])
        ]

    def spell(self, word: Word, stem: str, tags: Sequence[str]) -> str:
        """A stem with these tags, written as `word` is."""
        if not self._pack:
            return match_case(word.text, stem)
        form = self._pack.morphology.inflect(stem, tags) if stem else ""
        return match_case(word.text, (self._pack.alphabet_of(word.text) or self._pack.working).write(form))

    def negated(self, word: Word) -> str | None:
        """The word with its polarity reversed; an empty string if that is done by dropping it."""
        for pattern, new in self.negation:
            if match := pattern.fullmatch(word.form):
                return self.spell(word, match.expand(new), ())
        stem, tags = word.entry
        if not self._pack or not tags or self.word_class(word) != "verb":
            return None
        if "NEG" in tags:
            return self.spell(word, stem, [tag for tag in tags if tag != "NEG"])
        voice = sum(tag in VOICES for tag in tags)
        if voice == len(tags) or tags[voice] in ("GER", "CVB"):
            return None
        negative = self.spell(word, stem, [*tags[:voice], "NEG", *tags[voice:]])
        return negative if self._pack.morphology.is_word(replace(word, text=negative).form) else None


@cache
def _paradigm(form: str, lang: str) -> str:
    pack = load_pack(lang)
    assert pack
    analysis = pack.morphology.analyze(form)
    if not analysis.known or analysis.word_class not in ("", "noun", "verb"):
        return ""
    return analysis.word_class or "bare"


def is_name(word: Word) -> bool:
    return word.number > 1 and word.text.istitle() and len(word.text) > 3 and word.text.isalpha() and word.lang != "de"


class Planter:
    """Makes labelled rows from aligned pairs. Each kind of error is a method that says whether it found a place."""

    def __init__(self, pairs: Sequence[Parallel], usage: Usage, seed: int) -> None:
        self._random = Random(seed)
        tables = read_yaml(Path(__file__).with_name("words.yaml"))
        self._sentences: dict[str, list[list[Word]]] = defaultdict(list)
        for pair in pairs:
            for words in pair.words.values():
                self._sentences[words[0].lang].append(words)
        self._vocabularies = {
            lang: Vocabulary(lang, usage, [word for words in sentences for word in words], tables.get(lang, {}))
            for lang, sentences in self._sentences.items()
        }
        self._weights: dict[Callable[[Sides, str], bool], int] = {
            self._near_word: 14,
            self._any_word: 4,
            self._opposite: 7,
            self._negation: 14,
            self._number: 3,
            self._name: 4,
            self._swapped_roles: 2,
            self._cut_edge: 8,
            self._cut_clause: 7,
            self._cut_words: 10,
            self._inserted_words: 2,
            self._other_ending: 1,
            self._other_sentence: 1,
            self._untranslated: 1,
            self._stray_word: 6,
            self._look_alike: 7,
            self._made_up_word: 4,
            self._attested_word: 10,
        }

    def clean(self, pair: Parallel) -> RatedPair:
        return _row(pair, pair.words)

    def damaged(self, pair: Parallel) -> RatedPair:
        """The pair with one error, or sometimes two."""
        sides = _copy(pair)
        wanted = 2 if self._random.random() < SECOND_ERROR else 1
        for kind in self._random.choices(list(self._weights), list(self._weights.values()), k=30):
            wanted -= kind(sides, "mt" if self._random.random() < IN_TRANSLATION else "src")
            if not wanted:
                break
        return _row(pair, sides)

    def garbled(self, pair: Parallel) -> RatedPair:
        """The pair with several wrong words, which teach more at a reading than one. Nothing else is labelled."""
        sides = _copy(pair)
        most = min(MOST_WRONG, 2 + len(sides["mt"]) // 8)
        for _ in range(self._random.randint(0, most)):
            kind = self._near_word if self._random.random() < NEAR else self._attested_word
            kind(sides, "mt" if self._random.random() < GARBLED_IN_TRANSLATION else "src")
        row = _row(pair, sides)
        return replace(row, spans={WRONG: row.spans[WRONG]})

    def _attested_word(self, sides: Sides, side: str) -> bool:
        vocabulary = self._vocabulary(sides[side])
        word = self._pick(sides[side], lambda word: vocabulary.is_plain(word) and (word.linked or side == "mt"))
        new = word and vocabulary.attested(word, self._random)
        return bool(word and new and _rewrite(sides, side, word, new, guessed=True))

    def _vocabulary(self, words: list[Word]) -> Vocabulary:
        return self._vocabularies[words[0].lang]

    def _pick(self, words: list[Word], fits: Callable[[Word], object]) -> Word | None:
        fitting = [word for word in words if not word.label and fits(word)]
        return self._random.choice(fitting) if fitting else None

    def _content_word(self, words: list[Word]) -> Word | None:
        vocabulary = self._vocabulary(words)
        return self._pick(words, lambda word: word.linked and not is_name(word) and vocabulary.is_content(word))

    def _restem(self, sides: Sides, side: str, word: Word | None, stems: Callable[[Word], Sequence[str]]) -> bool:
        """Give a word one of the other `stems`, and keep its endings."""
        if not word or not (choices := stems(word)):
            return False
        new = self._vocabulary(sides[side]).spell(word, self._random.choice(choices), word.entry[1])
        return _rewrite(sides, side, word, new, guessed=True)

    def _near_word(self, sides: Sides, side: str) -> bool:
        return self._restem(sides, side, self._content_word(sides[side]), self._vocabulary(sides[side]).neighbours)

    def _any_word(self, sides: Sides, side: str) -> bool:
        vocabulary = self._vocabulary(sides[side])
        word = self._content_word(sides[side])
        return self._restem(sides, side, word, lambda word: vocabulary.stems.get(vocabulary.word_class(word), []))

    def _stray_word(self, sides: Sides, side: str) -> bool:
        """As `_any_word`, in the translation, and also for a word that has no clear counterpart."""
        vocabulary = self._vocabulary(sides["mt"])
        word = self._pick(
            sides["mt"], lambda word: word.text.islower() and len(word.text) > 3 and word.entry[0].isalpha()
        )
        return self._restem(sides, "mt", word, lambda word: vocabulary.stems.get(vocabulary.word_class(word), []))

    def _look_alike(self, sides: Sides, side: str) -> bool:
        return self._restem(sides, "mt", self._content_word(sides["mt"]), self._vocabulary(sides["mt"]).look_alikes)

    def _made_up_word(self, sides: Sides, side: str) -> bool:
        """Half of the right stem and half of another."""
        vocabulary = self._vocabulary(sides["mt"])
        word = self._content_word(sides["mt"])
        if not word or not (others := vocabulary.stems.get(vocabulary.word_class(word))):
            return False
        stem, other = word.entry[0], self._random.choice(others)
        return self._restem(sides, "mt", word, lambda _: [stem[: len(stem) // 2] + other[len(other) // 2 :]])

    def _opposite(self, sides: Sides, side: str) -> bool:
        opposites = self._vocabulary(sides[side]).opposites
        word = self._pick(sides[side], lambda word: word.linked and word.entry[0] in opposites)
        return self._restem(sides, side, word, lambda word: [opposites[word.entry[0]]])

    def _name(self, sides: Sides, side: str) -> bool:
        word = self._pick(sides[side], lambda word: word.linked and is_name(word))
        return self._restem(sides, side, word, lambda _: self._vocabulary(sides[side]).names)

    def _negation(self, sides: Sides, side: str) -> bool:
        words = sides[side]
        vocabulary = self._vocabulary(words)
        options = [(place, new) for place, word in enumerate(words) if (new := vocabulary.negated(word)) is not None]
        # Few sentences are negative, so a negation that can be lost is.
        shorter = [(place, new) for place, new in options if len(new) < len(words[place].text)]
        if not options or any(word.label for word in words):
            return False
        place, new = self._random.choice(shorter or options)
        word = words[place]
        if not new and len(words) > 2:
            # What a dropped particle negated is the word before it in a Turkic language, and after it elsewhere.
            del words[place]
            words[place - 1 if load_pack(word.lang) else min(place, len(words) - 1)].label = WRONG
            _mark(sides[OTHER[side]], word.closest, WRONG)
            return True
        return bool(new) and _rewrite(sides, side, word, new)

    def _number(self, sides: Sides, side: str) -> bool:
        word = self._pick(sides[side], lambda word: word.linked and word.text[0].isdecimal())
        if not word:
            return False
        digit = self._random.choice(list(regex.finditer(r"\d", word.text)))
        new = self._random.choice([*"123456789", digit[0] + "0"])
        return _rewrite(sides, side, word, word.text[: digit.start()] + new + word.text[digit.end() :])

    def _swapped_roles(self, sides: Sides, side: str) -> bool:
        """Two nouns change places, and each takes the other's endings."""
        words = sides["mt"]
        vocabulary = self._vocabulary(words)
        nouns = [
            word
            for word in words
            if word.linked and not word.label and (is_name(word) or vocabulary.word_class(word) == "noun")
        ]
        if len(nouns) < 2:
            return False
        one, other = self._random.sample(nouns, 2)
        if one.entry[1] == other.entry[1] or one.entry[0] == other.entry[0] or is_name(one) != is_name(other):
            return False
        first = vocabulary.spell(one, other.entry[0], one.entry[1])
        second = vocabulary.spell(other, one.entry[0], other.entry[1])
        return _rewrite(sides, "mt", one, first) | _rewrite(sides, "mt", other, second)

    def _cut_edge(self, sides: Sides, side: str) -> bool:
        end = _last_word(sides[side]) + 1
        count = max(round(end * self._random.uniform(0.15, 0.55)), 1)
        if self._random.random() < 0.6:
            return self._cut(sides, side, end - count, end)
        return self._cut(sides, side, 0, count)

    def _cut_clause(self, sides: Sides, side: str) -> bool:
        words = sides[side]
        end = _last_word(words) + 1
        breaks = [0, *(place + 1 for place, word in enumerate(words[:end]) if word.text in ",;:.–—"), end]
        if len(breaks) < 3:
            return False
        clause = self._random.randrange(len(breaks) - 1)
        start, stop = breaks[clause : clause + 2]
        # The last clause takes the comma before it along.
        return self._cut(sides, side, start - 1 if stop == end else start, stop)

    def _cut_words(self, sides: Sides, side: str) -> bool:
        end = _last_word(sides[side])
        count = self._random.randint(1, max(end // 3, 1))
        start = self._random.randint(0, max(end - count, 0))
        return self._cut(sides, side, start, start + count)

    def _cut(self, sides: Sides, side: str, start: int, stop: int) -> bool:
        words, others = sides[side], sides[OTHER[side]]
        gone, kept = words[start:stop], words[:start] + words[stop:]
        vocabulary = self._vocabulary(words)
        if len(kept) < 3 or len(gone) > 2 * len(kept) or any(word.label for word in gone):
            return False
        if not any(word.linked and (is_name(word) or vocabulary.is_content(word)) for word in gone):
            return False
        if not _orphan(others, gone):
            return False
        if start == 0 and words[0].text[0].isupper():
            kept[0].text = kept[0].text[0].upper() + kept[0].text[1:]
        words[:] = kept
        return True

    def _stranger(self, words: list[Word]) -> list[Word]:
        """Another sentence of the same language, all of it unmatched."""
        return [
            Word(word.text, word.space or " " if not place else word.space, word.lang, label=UNMATCHED)
            for place, word in enumerate(self._random.choice(self._sentences[words[0].lang]))
        ]

    def _inserted_words(self, sides: Sides, side: str) -> bool:
        words, stranger = sides[side], self._stranger(sides[side])
        start = self._random.randrange(len(stranger))
        added = stranger[start : start + self._random.randint(1, 5)]
        if not added[0].space or not any(map(self._vocabulary(words).is_content, added)):
            return False
        place = self._random.randint(1, _last_word(words) + 1)
        words[place:place] = added
        return True

    def _other_ending(self, sides: Sides, side: str) -> bool:
        """The translation starts well and wanders off."""
        words, stranger = sides["mt"], self._stranger(sides["mt"])
        place = round(len(words) * self._random.uniform(0.3, 0.7))
        if len(words) < 8 or not _orphan(sides["src"], words[place:]):
            return False
        words[place:] = stranger[len(stranger) // 2 :]
        return True

    def _other_sentence(self, sides: Sides, side: str) -> bool:
        strangers = [self._stranger(sides["mt"]) for _ in range(4)]
        sides["mt"] = min(strangers, key=lambda words: abs(len(words) - len(sides["mt"])))
        for word in sides["src"]:
            word.label = UNMATCHED
        return True

    def _untranslated(self, sides: Sides, side: str) -> bool:
        word = self._content_word(sides["mt"])
        originals = [other for other in sides["src"] if word and other.number == word.closest]
        if not word or not originals or not originals[0].text.islower() or originals[0].form[:3] == word.form[:3]:
            return False
        return _rewrite(sides, "mt", word, originals[0].text)


def _copy(pair: Parallel) -> Sides:
    return {side: [replace(word) for word in words] for side, words in pair.words.items()}


def _last_word(words: list[Word]) -> int:
    return max((place for place, word in enumerate(words) if word.text[0].isalnum()), default=0)


def _mark(words: list[Word], number: int, label: str) -> None:
    for word in words:
        if word.number == number:
            word.label = label


def _rewrite(sides: Sides, side: str, word: Word, text: str, guessed: bool = False) -> bool:
    """Label the word and its counterpart. With `guessed`, only a counterpart that is linked to it."""
    if text.lower() == word.text.lower():
        return False
    word.text, word.label = text, WRONG
    if word.linked or not guessed:
        _mark(sides[OTHER[side]], word.closest, WRONG)
    return True


def _orphan(words: list[Word], gone: list[Word]) -> bool:
    """Label the words whose counterparts are gone, and the unlinked ones between them. False if there are none."""
    numbers = {word.number for word in gone}
    linked = [place for place, word in enumerate(words) if word.linked and word.text[0].isalnum()]
    lost = {place for place in linked if words[place].closest in numbers}
    for place, word in enumerate(words):
        before = max((other for other in linked if other <= place), default=None)
        after = min((other for other in linked if other >= place), default=None)
        around = [other in lost for other in (before, after) if other is not None]
        if any(around) and (all(around) or word.closest in numbers):
            word.label = UNMATCHED
    return bool(lost)


def _row(pair: Parallel, sides: Sides) -> RatedPair:
    texts = dict.fromkeys(sides, "")
    spans: dict[str, dict[str, list[tuple[int, int]]]] = {label: {"src": [], "mt": []} for label in (WRONG, UNMATCHED)}
    for side, words in sides.items():
        for word in words:
            touching = texts[side][-1:].isalnum() and word.text[0].isalnum()
            texts[side] += (word.space or (" " if touching else "") if texts[side] else "") + word.text
            if word.label:
                spans[word.label][side].append((len(texts[side]) - len(word.text), len(texts[side])))
    return RatedPair(texts["src"], texts["mt"], pair.lang, spans=spans)
