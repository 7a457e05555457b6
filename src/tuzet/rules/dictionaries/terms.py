"""Finds the terms of a dictionary or a glossary in a line, in any inflected form."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from typing import NamedTuple

from tuzet.languages.pack import Pack
from tuzet.languages.schema import NEVER
from tuzet.rules.dictionaries.entries import Entry
from tuzet.rules.dictionaries.inflection import DISTINCT_STEM, Endings, Inflector
from tuzet.text.words import SIMPLE_WORD, match_case

HYPHENS = ("-", "‑")
# The words in the longest name that may hold another.
LONGEST_TERM = 3

_SPACING = " \u00a0-‑"


class Token(NamedTuple):
    """A word of a line."""

    start: int
    end: int
    word: str
    """In the working alphabet."""


def tokens(text: str, read: Callable[[str], str] = str) -> list[Token]:
    """The words of `text`. `read` gives each in the working alphabet."""
    return [Token(*match.span(), read(match[0])) for match in SIMPLE_WORD.finditer(text)]


def words_of(chunk: str) -> Sequence[str]:
    """The words in the characters between two spaces. Most are one word and a mark, which needs no search."""
    bare = chunk.rstrip(".,")
    return (bare,) if bare.isalpha() else SIMPLE_WORD.findall(chunk)


class Term:
    """One spelling to look for.

    Args:
        spelling: A word or a phrase. `etkaz*` is the beginning of words, and `*ktsiy*` is letters anywhere in one.
        entry: The row that it belongs to.
        right: It is the entry's target, and not a variant to replace.
        exact: It is matched only in this letter case.
    """

    __slots__ = ("entry", "exact", "inner", "open", "pieces", "right", "spelling", "words")

    def __init__(self, spelling: str, entry: Entry, *, right: bool = False, exact: bool = False) -> None:
        self.entry, self.right = entry, right
        self.exact = exact
        self.open = spelling.endswith("*")
        """It is the beginning of words, and whatever follows is kept."""
        self.inner = spelling.startswith("*")
        """It is a run of letters anywhere in a word."""
        self.spelling = spelling = spelling.strip("*")
        plain = spelling.isalpha()
        self.words = [spelling.lower()] if plain else SIMPLE_WORD.findall(spelling.lower())
        self.pieces = ["", ""] if plain else [piece.strip(_SPACING) for piece in SIMPLE_WORD.split(spelling)]
        """What stands before, between and after the words: C++, .NET."""


class Match(NamedTuple):
    """A term in a line."""

    term: Term
    start: int
    end: int
    first: int
    last: int
    """`first` and `last` are positions among the tokens."""
    word: str
    """The last word with its endings, in lower case."""
    endings: Endings


class Index:
    """Terms by their last word, which is the one that inflects.

    Args:
        terms: What to look for.
        pack: The language. Without one, only bare forms are found.
        verbs: A term may be a verb, cited as a dictionary does.
    """

    def __init__(self, terms: Iterable[Term], pack: Pack | None, *, verbs: bool = False) -> None:
        self._pack, self._verbs = pack, verbs
        self.inflector = Inflector(pack) if pack else None
        self._terms: dict[str, list[Term]] = defaultdict(list)
        self._inner: list[Term] = []
        for term in terms:
            if term.inner:
                self._inner.append(term)
            elif term.words:
                self._terms[self._head(term)].append(term)
        self._candidates = lru_cache(1 << 16)(self._look_up)
        self._suspected = lru_cache(1 << 17)(self._suspicions)
        self._any_inner = re.compile("|".join(re.escape(term.spelling) for term in self._inner) or NEVER)
        self._heads: dict[str, tuple[str, ...]] = {
            letter: tuple(heads) for letter, heads in groupby(sorted(self._terms), key=lambda head: head[0])
        }

    def _head(self, term: Term) -> str:
        """What every form begins with. A stem may change its last letter, drop a vowel or lose a verbal ending."""
        stem = term.words[-1]
        if term.open or len(stem) < 3:
            return stem
        if not self._verbs:
            return stem[:-1]
        changes_more = len(term.words) > 1 or (self.inflector and self.inflector.is_cited_verb(stem))
        return stem[: max(2, len(stem) - (4 if changes_more else 2))]

    def _look_up(self, word: str) -> Sequence[Term]:
        """The terms that `word` may be the end of."""
        lower, found = word.lower(), []
        heads = self._heads.get(lower[:1], ())
        if lower.startswith(heads):
            found = [term for head in filter(lower.startswith, heads) for term in self._terms[head]]
        if self._inner and self._any_inner.search(lower):
            found += [term for term in self._inner if term.spelling in lower]
        return found

    def _suspicions(self, chunk: str) -> tuple[str, ...]:
        """For each variant or wrongly inflected target that a run of letters may end, the word needed before it."""
        needed = []
        for word in words_of(chunk):
            for term in self._look_up(word):
                lower, stem = word.lower(), term.words[-1]
                if term.spelling[0].isupper() and word[0].islower() and len(stem) < DISTINCT_STEM - 1:
                    continue
                if term.right and (lower == stem or term.open or not self._pack or self._pack.morphology.is_word(word)):
                    continue
                if len(term.words) > 1:
                    needed.append(term.words[-2])
                elif self._read(term, lower) is not None:
                    return ("",)
        return tuple(needed)

    def is_suspect(self, text: str) -> bool:
        """Whether anything in a line may need changing. Most lines are cleared by one look-up a word."""
        needed = chain.from_iterable(map(self._suspected, text.split()))
        return any(map(text.lower().__contains__, needed))

    def find_suspects(self, text: str, line: Sequence[Token], accept: Callable[[Match], bool] = bool) -> list[Match]:
        """`find`, only around the words that may need changing."""
        suspects = [position for position, token in enumerate(line) if self._suspected(token.word)]
        around = {position + step for position in suspects for step in range(-1, LONGEST_TERM)}
        return self.find(text, line, accept, around)

    def find(
        self,
        text: str,
        line: Sequence[Token],
        accept: Callable[[Match], bool] = bool,
        ends: Container[int] | None = None,
    ) -> list[Match]:
        """The matches that `accept` takes, in order. Of two that overlap the longer is kept, then the longer stem."""
        found = [match for match in self.every_match(text, line, ends) if accept(match)]
        if len(found) < 2:
            return found
        found.sort(key=lambda match: (match.start - match.end, -len(match.term.spelling), match.term.right))
        taken: set[int] = set()
        kept = []
        for match in found:
            if taken.isdisjoint(positions := range(match.first, match.last + 1)):
                taken.update(positions)
                kept.append(match)
        return sorted(kept, key=lambda match: match.start)

    def every_match(self, text: str, line: Sequence[Token], ends: Container[int] | None = None) -> Iterator[Match]:
        """Every match, overlapping or not. With `ends`, only those whose last token is at one of these positions."""
        for position, token in enumerate(line):
            for term in self._candidates(token.word) if ends is None or position in ends else ():
                if match := self._match(term, text, line, position):
                    yield match

    def _match(self, term: Term, text: str, line: Sequence[Token], last: int) -> Match | None:
        first = last + 1 - len(term.words)
        if first < 0:
            return None
        for offset, position in enumerate(range(first, last)):
            gap = text[line[position].end : line[position + 1].start]
            if line[position].word.lower() != term.words[offset] or gap.strip(_SPACING) != term.pieces[offset + 1]:
                return None
            if len(gap) > 1 + len(term.pieces[offset + 1]) and any(hyphen in gap for hyphen in HYPHENS):
                return None
        before, after = term.pieces[0], term.pieces[-1]
        start, end, word = line[first].start - len(before), line[last].end + len(after), line[last].word.lower()
        if text[max(start, 0) : line[first].start] != before or text[line[last].end : end] != after:
            return None
        if term.exact and not "".join(token.word for token in line[first : last + 1]).startswith(
            "".join(SIMPLE_WORD.findall(term.spelling))
        ):
            return None
        if word == term.words[-1] and (ending := self._set_off(text, line, last, end)):
            return Match(term, start, line[last + 1].end, first, last + 1, f"{word}-{line[last + 1].word}", ending)
        endings = self._read(term, word)
        return None if endings is None else Match(term, start, end, first, last, word, endings)

    def _read(self, term: Term, word: str) -> Endings | None:
        if word == term.words[-1] or term.inner or (term.open and word.startswith(term.words[-1])):
            return Endings()
        if term.open or not self.inflector:
            return None
        phrase = " ".join(term.words) if " " in term.spelling else term.words[-1]
        return self.inflector.read(phrase, word, self._verbs)

    def _set_off(self, text: str, line: Sequence[Token], last: int, end: int) -> Endings | None:
        """An ending after a hyphen: London-да."""
        if self._pack and last + 1 < len(line) and text[end : line[last + 1].start] in HYPHENS:
            rest = line[last + 1].word
            if rest.islower() and (chains := self._pack.morphology.read_endings(rest)):
                return Endings(chains[0])
        return None

    def replacement(self, match: Match, written: str) -> str | None:
        """The entry's target in the form and the letter case of `written`; None if there is nothing to change."""
        term, target = match.term, match.term.entry.target.rstrip("*")
        stem = term.words[-1]
        new: str | None = target
        if term.right:
            new = self.inflector.repaired(target, match.word, match.endings) if self.inflector else None
        elif term.inner:
            new = match.word
            for inner in self._inner:
                new = new.replace(inner.spelling, inner.entry.target.strip("*"))
        elif term.open:
            new = target + match.word[len(stem) :]
        elif target.endswith(f" {stem}") and "-" not in match.word:
            new = target.removesuffix(stem) + match.word
        elif self.inflector:
            new = self.inflector.write(target, match.endings)
        if new is None or term.exact:
            return new
        if written[0].islower() and term.spelling[0].isupper() and new[1:].islower():
            return new.lower()
        # iPhone keeps its small letter at the start of a sentence.
        return new if new[0].islower() and not new.islower() else match_case(written, new)


@lru_cache(16)
def entry_index(entries: tuple[Entry, ...], pack: Pack) -> Index:
    """The index of a dictionary. Chains share it, since a server builds one for each request."""
    return Index(terms_of(entries), pack)


def terms_of(entries: Iterable[Entry]) -> Iterator[Term]:
    """Every variant, and every target, which keeps the variants that are part of it from being found."""
    for entry in entries:
        for variant in (*entry.avoid, *entry.english):
            yield Term(variant, entry)
        yield Term(entry.target, entry, right=True)
