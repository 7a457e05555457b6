"""Synthetic mt from clean text: the errors that translators and typists really make."""

import string
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import regex

from tuzet.errors import unknown
from tuzet.io.settings import Settings
from tuzet.languages.pack import Pack
from tuzet.languages.schema import NoiseTable
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.protected import find_protected, mask
from tuzet.text.words import WORD, match_case

KINDS = {"lost": 0.25, "confused": 0.2, "typo": 0.33, "ending": 0.15, "repeat": 0.07}

MAX_STRETCH, MIN_STEM = 5, 3

_DIGIT = regex.compile(r"\d")
_WORD = regex.compile(r"[\p{L}\p{M}]{2,}")
_SPACE_LEFT = regex.compile(r"^ | (?= |$)")
_SYMBOLS = "№₸§±×°€£%&@#/+=*~…•→✓™éüñçßøšž中日αβ🙂👍"


@dataclass
class NoiseSettings(Settings):
    """How many synthetic errors are made."""

    clean: float = 0.2
    """The share of lines left without errors."""
    rate: float = 0.16
    """The share of words with an error, in the other lines."""
    keyboard: float = 0.03
    """The share of lines that lose all their special letters."""
    rare: float = 0.3
    """The share of lines that get a rare string on both sides, to be copied."""
    kinds: dict[str, float] = field(default_factory=lambda: dict(KINDS))
    """The weight of each kind of error."""

    def __post_init__(self) -> None:
        if misspelt := self.kinds.keys() - KINDS:
            raise unknown("kind of noise", min(misspelt), KINDS)


class Fate(NamedTuple):
    """What became of a word in a reworded stretch: its last `cut` letters, or with None all of it, became `text`."""

    cut: int | None
    text: str

    def of(self, word: str) -> str:
        if self.cut is None:
            return self.text
        return word[: max(len(word) - self.cut, MIN_STEM)] + self.text


@dataclass
class Observed:
    """The errors of an MT system.

    Attributes:
        words, letters: What it wrote in place of each, and with what probability.
        reworded: For each line with errors, the share of its words that stand in longer stretches of them.
        fates: What became of each word of those stretches, beside losing its place.
    """

    words: dict[str, dict[str, float]]
    letters: dict[str, dict[str, float]]
    reworded: list[float]
    fates: list[Fate]

    def corrupt(self, words: Sequence[str], random: Random) -> list[str]:
        """What stands in the place of each of a line's `words`."""
        spoilt = [self._corrupt_word(word, random) for word in words]
        places = [place for place, word in enumerate(words) if not _DIGIT.search(word)]
        share = random.choice(self.reworded) if self.fates else 0.0
        while share and places:
            size = random.randint(2, MAX_STRETCH)
            stretch, places = places[:size], places[size:]
            if random.random() < share:
                for place, other in zip(stretch, random.sample(stretch, len(stretch)), strict=True):
                    spoilt[place] = random.choice(self.fates).of(words[other])
        return spoilt

    def _corrupt_word(self, word: str, random: Random) -> str:
        if word in self.words:
            return _draw(word, self.words[word], random)
        return "".join(_draw(letter, self.letters.get(letter, {}), random) for letter in word)


def _draw(right: str, errors: dict[str, float], random: Random) -> str:
    return random.choices([*errors, right], [*errors.values(), max(1 - sum(errors.values()), 0)])[0]


class Noise:
    """Makes errors in clean text. All chance comes from the `Random` that each method is given.

    Args:
        pack: The language's tables. Without one, only typos and repeats are made.
        settings: How many errors, and of which kinds.
        observed: The errors of real pairs, to be made in place of the built-in kinds.
    """

    def __init__(
        self, pack: Pack | None, settings: NoiseSettings | None = None, observed: Observed | None = None
    ) -> None:
        self.settings, self._observed = settings or NoiseSettings(), observed
        table = pack.tables.noise if pack else NoiseTable()
        self._lost = table.lost
        self._confused = [pair for a, b in table.confused for pair in ((a, b), (b, a))]
        self._endings = table.endings
        self._letters = sorted(filter(str.islower, pack.working.letters)) if pack else []
        makers = {
            "lost": self._lost_error,
            "confused": self._confused_error,
            "typo": self._typo_error,
            "ending": self._ending_error,
            "repeat": self._repeat_error,
        }
        self._kinds = [makers[kind] for kind in self.settings.kinds]
        self._weights = list(self.settings.kinds.values())

    def pair(self, text: str, random: Random) -> tuple[str, str]:
        """A training pair, mt and pe, from a clean sentence."""
        words = text.split(" ")
        place = random.randint(0, len(words) - 1)
        rare = [self._rare_string(text, random)] if random.random() < self.settings.rare else []
        noisy = random.random() >= self.settings.clean
        halves = [" ".join(half) for half in (words[:place], words[place:])]
        if not rare:
            return self.corrupt(text, random) if noisy else text, text
        damaged = [self.corrupt(half, random) if noisy else half for half in halves]
        mt, pe = (" ".join(filter(None, [head, *rare, tail])) for head, tail in (damaged, halves))
        return mt, pe

    def corrupt_some(self, text: str, random: Random) -> str:
        """`corrupt`, but for the share of lines that stay clean."""
        return text if random.random() < self.settings.clean else self.corrupt(text, random)

    def corrupt(self, text: str, random: Random) -> str:
        """`text` with errors in some of its words, and none in its markup."""
        masked = mask(text, find_protected(text))
        if self._observed:
            words = list(WORD.finditer(masked))
            written = self._observed.corrupt([word[0] for word in words], random)
            spoilt = (Edit(*word.span(), word[0], new) for word, new in zip(words, written, strict=True))
            return _SPACE_LEFT.sub("", apply_edits(text, spoilt)) or text
        keyboard = random.random() < self.settings.keyboard

        def damage(match: regex.Match[str]) -> str:
            word = match[0]
            if masked[match.start() : match.end()] != word or not word[1:].islower():
                return word
            lower = word.lower()
            if self._letters and lower[0] not in self._letters:
                return word
            if keyboard:
                return match_case(word, "".join(self._lost.get(letter, letter) for letter in lower))
            rate = self.settings.rate
            if word != lower:
                # A capitalised word may be a name, which a model must learn to leave alone.
                rate *= 0.5 if match.start() == 0 else 0.1
            if random.random() >= rate:
                return word
            for kind in random.choices(self._kinds, self._weights, k=3):
                if (wrong := kind(lower, random)) != lower:
                    return match_case(word, wrong)
            return word

        return _WORD.sub(damage, text)

    def _lost_error(self, word: str, random: Random) -> str:
        places = [place for place, letter in enumerate(word) if letter in self._lost]
        chosen = places if random.random() < 0.3 else random.sample(places, min(len(places), 1))
        return "".join(self._lost[letter] if place in chosen else letter for place, letter in enumerate(word))

    def _confused_error(self, word: str, random: Random) -> str:
        if not (pairs := [pair for pair in self._confused if pair[0] in word]):
            return word
        old, new = random.choice(pairs)
        place = random.choice([place for place in range(len(word)) if word.startswith(old, place)])
        return word[:place] + new + word[place + len(old) :]

    def _typo_error(self, word: str, random: Random) -> str:
        if len(word) < 4:
            return word
        place = random.randrange(len(word))
        head, letter, tail = word[:place], word[place], word[place + 1 :]
        other = random.choice(self._letters or word)
        dropped, doubled, swapped = head + tail, head + letter * 2 + tail, head + tail[:1] + letter + tail[1:]
        return random.choices(
            [dropped, doubled, swapped, head + other + tail, head + other + letter + tail], [6, 4, 5, 3, 2]
        )[0]

    def _ending_error(self, word: str, random: Random) -> str:
        """Another allomorph in place of one of the last endings."""
        found = [
            (place, ending, group)
            for group in self._endings
            for ending in group
            if (place := word.rfind(ending)) >= 2 and (place + len(ending) == len(word) or len(ending) > 2)
        ]
        if not found:
            return word
        place, ending, group = random.choice(found)
        return word[:place] + random.choice([other for other in group if other != ending]) + word[place + len(ending) :]

    def _repeat_error(self, word: str, random: Random) -> str:
        return f"{word} {word}"

    def _rare_string(self, text: str, random: Random) -> str:
        """A name, a number, a code or a symbol that no language model could guess."""

        def draw(characters: Sequence[str], shortest: int, longest: int) -> str:
            return "".join(random.choices(characters, k=random.randint(shortest, longest)))

        letters = [letter for letter in text.lower() if letter.isalpha()] or list(string.ascii_lowercase)
        name = draw(letters, 3, 9).capitalize()
        number = draw(string.digits, 1, 4)
        return random.choice(
            [
                name,
                f"{name} {draw(self._letters or letters, 3, 8).capitalize()}",
                random.choice(["«{}»", "“{}”", '"{}"', "({})", "{},", "{}:"]).format(name),
                draw(letters, 2, 4).upper(),
                draw(string.ascii_lowercase + "aeiou" * 3, 3, 9).capitalize(),
                draw(string.ascii_uppercase + string.digits, 2, 5),
                number,
                number + random.choice("-.,:–/ ") + draw(string.digits, 1, 3),
                draw(_SYMBOLS, 1, 1),
            ]
        )
