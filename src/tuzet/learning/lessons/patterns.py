"""Patterns of correction, and where in a sentence they apply."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Generic, Literal, NamedTuple, TypeVar

from tuzet.io.settings import Settings
from tuzet.languages.pack import Pack
from tuzet.learning.tokens import analysis, is_working, normalise
from tuzet.text.diff import TOKEN
from tuzet.text.words import WORD, match_case

LINE_EDGE, WORD_EDGE = "\n", " "


@dataclass(frozen=True)
class Pattern(Settings):
    """`before` becomes `after` between `left` and `right`.

    A `phrase` is whole words, and a line break in its context is the edge of the line. `letters` are part of a word,
    and a space is the edge of the word. `digits` map one to one. A `stem` is a term of one word or more, whose
    last word keeps its endings, made to fit.
    """

    kind: Literal["phrase", "letters", "digits", "stem"]
    before: str
    after: str
    left: str = ""
    right: str = ""

    @property
    def key(self) -> str:
        return self.left + self.before + self.right

    @property
    def result(self) -> str:
        """What `key` becomes."""
        return self.left + self.after + self.right

    @property
    def is_within_word(self) -> bool:
        return self.kind in ("letters", "digits")


@dataclass(frozen=True)
class Lesson(Pattern):
    """A pattern with its record in the post-edits.

    Attributes:
        helped, harmed: The places where it brings the MT closer to the post-edit, and further from it.
        places: All the places where it applies.
        gain: What it gains at all of them together.
        cues: The words that the source had wherever it helped, with a space between them.
    """

    helped: int = 0
    harmed: int = 0
    places: int = 0
    gain: float = 0.0
    cues: str = ""

    @property
    def expected_gain(self) -> float:
        """At a new place. A short record counts for less."""
        return self.gain / (self.places + 1)

    @property
    def share_helped(self) -> float:
        return self.helped / max(self.places, 1)

    @property
    def is_reliable(self) -> bool:
        return self.gain > 0 and self.helped > 2 * self.harmed


P = TypeVar("P", bound=Pattern)


class Occurrence(NamedTuple, Generic[P]):
    """A pattern at a place where it applies, with what it would write there."""

    pattern: P
    start: int
    end: int
    after: str


class Matcher(Generic[P]):
    """Finds `patterns` in sentences."""

    def __init__(self, patterns: Iterable[P], pack: Pack | None) -> None:
        self._pack = pack
        self._index: dict[str, dict[str, list[P]]] = defaultdict(lambda: defaultdict(list))
        for pattern in patterns:
            self._index[pattern.kind][pattern.key].append(pattern)
        self._beginnings = {start for key in self._index["phrase"] for start in accumulate(TOKEN.findall(key))}
        self._longest = max(map(len, self._index["letters"]), default=0)
        self._first_words = {before.rpartition(" ")[0] for before in self._index["stem"]}
        self.in_word = lru_cache(1 << 17)(self._in_word)

    def phrases(self, text: str) -> Iterator[tuple[str, int, bool]]:
        """Each phrase key in the line, its place, and whether it stands there with a capital that the key lacks."""
        tokens = [LINE_EDGE, *TOKEN.findall(text), LINE_EDGE]
        keys, position = self._index["phrase"], -1
        for first, token in enumerate(tokens):
            for key in (token, token.lower()) if token.istitle() else (token,):
                capital, last = key != token, first
                while key in self._beginnings:
                    if key in keys:
                        yield key, position, capital
                    last += 1
                    key += tokens[last] if last < len(tokens) else "\0"
            position += len(token)

    def matches(self, text: str) -> Iterator[Occurrence[P]]:
        """Every pattern at every place; those within a word give the whole word, with their own change alone."""
        for key, position, capital in self.phrases(text):
            for pattern in self._index["phrase"][key]:
                start = position + len(pattern.left)
                after = pattern.after[:1].upper() + pattern.after[1:] if capital and not pattern.left else pattern.after
                yield Occurrence(pattern, start, start + len(pattern.before), after)
        position = 0
        for token in TOKEN.findall(text):
            for pattern, after in self.in_word(token):
                yield Occurrence(pattern, position, position + len(token), after)
            position += len(token)
        yield from self.terms(text)

    def terms(self, text: str) -> Iterator[Occurrence[P]]:
        """Each `stem` pattern at each place, inflected as the last word there is."""
        if not (self._pack and self._index["stem"]):
            return
        for word in WORD.finditer(text):
            reading = analysis(word[0].lower(), self._pack)
            if not is_working(word[0], self._pack) or reading.word_class not in ("", "noun"):
                continue
            for first_words in self._first_words:
                head = first_words and first_words + " "
                start = word.start() - len(head)
                if start < 0 or text[start : word.start()].lower() != head or text[:start][-1:].isalnum():
                    continue
                for pattern in self._index["stem"].get(head + reading.stem, ()):
                    inflected = normalise(self._pack.morphology.inflect(pattern.after, reading.tags), self._pack)
                    yield Occurrence(pattern, start, word.end(), match_case(text[start : word.end()], inflected))

    def _in_word(self, word: str) -> Sequence[tuple[P, str]]:
        if word.isspace():
            return ()
        letters, parts = self._index["letters"], parts_of(word, self._longest)
        patterns = [pattern for part in sorted(parts & letters.keys()) for pattern in letters[part]]
        patterns += [pattern for same in self._index["digits"].values() for pattern in same]
        found = [(pattern, respell(word, pattern)) for pattern in patterns]
        return [(pattern, after) for pattern, after in found if after and after != word]


def parts_of(word: str, longest: int) -> set[str]:
    """What the key of a pattern of letters may be, up to this length, to apply in `word`."""
    padded = f"{WORD_EDGE}{word}{WORD_EDGE}" if word.strip() else ""
    return {padded[start : start + size] for size in range(1, longest + 1) for start in range(len(padded))}


def respell(word: str, pattern: Pattern) -> str:
    """`word` after a pattern of letters or digits."""
    if pattern.kind == "digits":
        return word.translate(dict(zip(map(ord, pattern.before), pattern.after, strict=False)))
    right = pattern.result
    # A word that has the longer, right spelling also holds the shorter, wrong one.
    parts = f"{WORD_EDGE}{word}{WORD_EDGE}".split(right) if pattern.key in right else [f"{WORD_EDGE}{word}{WORD_EDGE}"]
    return right.join(part.replace(pattern.key, right) for part in parts)[1:-1]
