"""The edits that a memory has learned, and where in a line they apply."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Generic, Literal, NamedTuple, TypeVar

from tuzet.io.settings import Settings
from tuzet.languages.pack import Pack
from tuzet.learning.tokens import analysis, is_working, plain
from tuzet.text.diff import TOKEN
from tuzet.text.words import match_case

LINE_EDGE, WORD_EDGE = "\n", " "


@dataclass(frozen=True)
class Pattern(Settings):
    """`before` becomes `after` between `left` and `right`.

    A `phrase` is whole words, and a line break in its context is the edge of the line. `letters` are part of a word,
    and a space is the edge of the word. `digits` map one to one. A `stem` keeps its endings, made to fit.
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


P = TypeVar("P", bound=Pattern)


class Match(NamedTuple, Generic[P]):
    """A pattern at a place where it applies, with what it would write there."""

    pattern: P
    start: int
    end: int
    after: str


class Matcher(Generic[P]):
    """Finds `patterns` in lines. Those that come earlier win over later ones."""

    def __init__(self, patterns: Iterable[P], pack: Pack | None) -> None:
        self._pack = pack
        self._rank = {pattern: rank for rank, pattern in enumerate(patterns)}
        self._index: dict[str, dict[str, list[P]]] = defaultdict(lambda: defaultdict(list))
        for pattern in self._rank:
            self._index[pattern.kind][pattern.key].append(pattern)
        self._beginnings = {start for key in self._index["phrase"] for start in accumulate(TOKEN.findall(key))}
        self._longest = max(map(len, self._index["letters"]), default=0)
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

    def matches(self, text: str) -> Iterator[Match[P]]:
        """Every pattern at every place; those within a word give the whole word, with their own change alone."""
        for key, position, capital in self.phrases(text):
            for pattern in self._index["phrase"][key]:
                start = position + len(pattern.left)
                after = pattern.after[:1].upper() + pattern.after[1:] if capital and not pattern.left else pattern.after
                yield Match(pattern, start, start + len(pattern.before), after)
        position = 0
        for token in TOKEN.findall(text):
            for pattern, after in self.in_word(token):
                yield Match(pattern, position, position + len(token), after)
            position += len(token)

    def choose(self, text: str, matches: Iterable[Match[P]]) -> list[Match[P]]:
        """Those of `matches` that win their place, in order. The patterns within one word add up."""
        taken = bytearray(len(text) + 1)
        chosen: dict[tuple[int, int], Match[P]] = {}
        own = [match for match in matches if match.pattern in self._rank]
        for match in sorted(own, key=lambda match: self._rank[match.pattern]):
            span = start, end = match.start, match.end
            # An insertion claims the character after it, so that two never land on one spot.
            end = max(end, start + 1)
            if not any(taken[start:end]):
                taken[start:end] = b"\1" * (end - start)
                chosen[span] = match
            elif (first := chosen.get(span)) and first.pattern.is_within_word and match.pattern.is_within_word:
                already = first.pattern.kind == "letters" and match.pattern.after in first.pattern.after
                chosen[span] = first if already else first._replace(after=_respell(first.after, match.pattern))
        return [chosen[span] for span in sorted(chosen)]

    def _in_word(self, word: str) -> Sequence[tuple[P, str]]:
        if word.isspace():
            return ()
        letters, parts = self._index["letters"], parts_of(word, self._longest)
        patterns = [pattern for part in sorted(parts & letters.keys()) for pattern in letters[part]]
        patterns += [pattern for same in self._index["digits"].values() for pattern in same]
        found = [(pattern, _respell(word, pattern)) for pattern in patterns]
        if self._pack and self._index["stem"]:
            reading = analysis(word.lower(), self._pack)
            for pattern in self._index["stem"].get(reading.stem, ()):
                if is_working(word, self._pack) and reading.word_class in ("", "noun"):
                    inflected = self._pack.morphology.inflect(pattern.after, reading.tags)
                    found.append((pattern, match_case(word, plain(inflected, self._pack))))
        return [(pattern, after) for pattern, after in found if after and after != word]


def parts_of(word: str, longest: int) -> set[str]:
    """What the key of a pattern of letters may be, up to this length, to apply in `word`."""
    padded = f"{WORD_EDGE}{word}{WORD_EDGE}" if word.strip() else ""
    return {padded[start : start + size] for size in range(1, longest + 1) for start in range(len(padded))}


def _respell(word: str, pattern: Pattern) -> str:
    if pattern.kind == "digits":
        return word.translate(dict(zip(map(ord, pattern.before), pattern.after, strict=False)))
    right = pattern.result
    # A word that has the longer, right spelling also holds the shorter, wrong one.
    parts = f"{WORD_EDGE}{word}{WORD_EDGE}".split(right) if pattern.key in right else [f"{WORD_EDGE}{word}{WORD_EDGE}"]
    return right.join(part.replace(pattern.key, right) for part in parts)[1:-1]
