"""Keeps each word in its own link or emphasis, when edits change the order of the words."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from math import inf
from typing import NamedTuple

import regex

from tuzet.text.edits import Edit, Span
from tuzet.text.words import fold

STEM = 4
"""Words that start with so many equal letters are taken for forms of one word."""
MAX_CHOICES = 100_000
"""Letters times runs. The words of a larger passage are not shared out anew."""

_WORD = regex.compile(r"\w+(?:'\w+)*")
_TOKEN = regex.compile(rf"{_WORD.pattern}|.", regex.DOTALL)


class Letter(NamedTuple):
    """A `character` of the edited text, and the `position` of the unedited one whose formatting it has."""

    character: str
    position: int


class Run(NamedTuple):
    """A stretch of `text` in one `style`. One that `is_fixed` never changes."""

    text: str
    style: Hashable
    is_fixed: bool


Word = Sequence[Letter]


class Formatting:
    """The `runs` of a passage, and the `spans` that they have in its text."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = runs
        self.spans = list(pairwise([0, *accumulate(len(run.text) for run in runs)]))
        self._numbers = [number for number, run in enumerate(runs) for _ in run.text]
        self.letters = [Letter(character, at) for at, character in enumerate("".join(run.text for run in runs))]

    def moved(self, edited: Sequence[Letter]) -> Span | None:
        """The stretch of the text that holds each word which has left one style, and has another in `edited`."""
        lost, gained = _split(self.letters, _WORD), _split(edited, _WORD)
        positions: list[int] = []
        for length in (None, STEM):
            lost, gained = self._unmatched(lost, gained, length), self._unmatched(gained, lost, length)
            both = {_spelling(word[:length]) for word in lost} & {_spelling(word[:length]) for word in gained}
            words = (word for word in [*lost, *gained] if _spelling(word[:length]) in both)
            positions += [letter.position for word in words for letter in word]
        return (min(positions), max(positions) + 1) if positions else None

    def _unmatched(self, words: Iterable[Word], others: Iterable[Word], length: int | None) -> list[Word]:
        """`words`, less one for each of `others` whose first `length` letters are the same, and in the same style."""

        def key(word: Word) -> Hashable:
            return _spelling(word[:length]), *map(self._style, word[:length])

        left: dict[Hashable, list[Word]] = defaultdict(list)
        for word in words:
            left[key(word)].append(word)
        for other in others:
            del left[key(other)][-1:]
        return [word for copies in left.values() for word in copies]

    def _style(self, letter: Letter) -> Hashable:
        return self.runs[self._numbers[letter.position]].style

    def shared(self, edited: Sequence[Letter]) -> list[str] | None:
        """The text of `edited` cut into one part for each run, so that the most words keep their style.

        The runs keep their order, since the markup between them stays. None if that costs a phrase all its words.
        """
        if len(edited) * len(self.runs) > MAX_CHOICES:
            return None
        tokens = list(self._tokens(edited))
        # For each token and run: the best score of the tokens so far if it goes there, and the run of the one before.
        table = [[(0.0, 0)] * len(self.runs)]
        for scores in self._scores(tokens):
            best = accumulate(((score, number) for number, (score, _) in enumerate(table[-1])), max)
            table.append([(before + score, number) for (before, number), score in zip(best, scores, strict=True)])
        parts = [""] * len(self.runs)
        number = max(range(len(parts)), key=table[-1].__getitem__)
        for token, row in zip(reversed(tokens), reversed(table), strict=False):
            parts[number] = "".join(letter.character for letter in token) + parts[number]
            number = row[number][1]
        styles = {run.style for run, part in zip(self.runs, parts, strict=True) if _WORD.search(part)}
        return parts if all(self._style(word[0]) in styles for word in _split(edited, _WORD)) else None

    def _tokens(self, edited: Sequence[Letter]) -> Iterator[Word]:
        """Words and signs. A word is cut where it has changed its style all along, or meets what is fixed."""
        words = set(map(tuple, _split(self.letters, _WORD)))
        for token in _split(edited, _TOKEN):
            parts = [list(part) for _, part in groupby(token, lambda letter: self._numbers[letter.position])]
            is_cut = tuple(token) in words or any(self.runs[self._numbers[part[0].position]].is_fixed for part in parts)
            yield from parts if is_cut else [token]

    def _scores(self, tokens: Iterable[Word]) -> Iterator[list[float]]:
        """For each token, how well it suits each run: by the style of its word, and then by where the edits put it."""
        styles: dict[tuple[str, int | None], set[Hashable]] = defaultdict(set)
        for word in _split(self.letters, _WORD):
            for length in (None, STEM):
                styles[_spelling(word[:length]), length].add(self._style(word[0]))
        for token in tokens:
            own = self._numbers[token[0].position]
            same, akin = (styles.get((_spelling(token[:length]), length), ()) for length in (None, STEM))
            scores = []
            for number, run in enumerate(self.runs):
                if run.is_fixed or self.runs[own].is_fixed:
                    scores.append(0 if number == own else -inf)
                elif token[0].character.isspace():
                    # A phrase does not start or end with a space.
                    scores.append(float(run.text != run.text.strip() or not run.style))
                else:
                    scores.append(100 * (run.style in same) + 10 * (run.style in akin) + (number == own))
            yield scores


def may_move(edits: Iterable[Edit]) -> bool:
    """Whether `edits` could move a word. Most only respell words in their places, which is quick to see."""
    lost: set[str] = set()
    gained: set[str] = set()
    for edit in edits:
        before, after = (_WORD.findall(fold(side).lower()) for side in (edit.before, edit.after))
        if before != after:
            old, new = ({word[:STEM] for word in side} for side in (before, after))
            if old & gained or new & lost or (old & new and len(before) + len(after) > 2):
                return True
            lost |= old
            gained |= new
    return False


def _split(letters: Sequence[Letter], pattern: regex.Pattern[str]) -> list[Word]:
    text = fold("".join(letter.character for letter in letters))
    return [letters[slice(*match.span())] for match in pattern.finditer(text)]


def _spelling(word: Word) -> str:
    return fold("".join(letter.character for letter in word)).lower()
