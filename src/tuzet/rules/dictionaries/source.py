"""Whether a source sentence has a term, in any form."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

import regex

from tuzet.languages.identification import source_table
from tuzet.text.segment import Segment
from tuzet.text.words import fold

_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+[+#]*")
# English plurals and past forms, and Russian case endings, after at least three letters.
_ENDING = regex.compile(
    r"(?<=\w{3})(?:i?e[sd]|(?<!s)s|[ey]|и?(?:[аяыи]ми|[ое]го|[ое]му|[аяыи]х|[аяоеыи]м|[ое][вй])|[аеиоуыэюяьй]{1,2})$"
)


@lru_cache(1 << 16)
def _stem(word: str) -> str:
    return _ENDING.sub("", word.lower().replace("ё", "е"), count=1)


def stems(text: str) -> tuple[str, ...]:
    """The words of an English or Russian text in lower case, without their endings."""
    return tuple(map(_stem, _WORD.findall(fold(text))))


class SourceTerms:
    """Finds `terms` in a source. A term in capitals, such as IT or US, is found only in capitals."""

    def __init__(self, terms: Iterable[str]) -> None:
        self._by_first: dict[str, list[tuple[tuple[str, ...], str]]] = defaultdict(list)
        for term in dict.fromkeys(terms):
            if key := stems(term):
                self._by_first[key[0]].append((key, term))

    def within(self, source: str) -> list[str]:
        """The terms of a source in order, without those that are only part of a longer one."""
        line, found, reached = stems(source), [], 0
        for position, stem in enumerate(line):
            fitting = [
                (position + len(key), term)
                for key, term in self._by_first.get(stem, ())
                if line[position : position + len(key)] == key and (not term.isupper() or term in source)
            ]
            if fitting and (end := max(fitting)[0]) > reached:
                found += [term for term_end, term in fitting if term_end == end]
                reached = end
        return list(dict.fromkeys(found))


@lru_cache(1 << 10)
def _finder(terms: tuple[str, ...]) -> SourceTerms:
    return SourceTerms(terms)


def is_settled(conditions: tuple[str, ...], source: str | None) -> bool:
    """Whether an entry applies: the source has one of its words, and none of those marked with `!`."""
    if not conditions:
        return True
    if not source:
        return False
    wanted = tuple(word for word in conditions if not word.startswith("!"))
    barred = tuple(word[1:] for word in conditions if word.startswith("!"))
    return bool(not wanted or _finder(wanted).within(source)) and not _finder(barred).within(source)


def speaks_of_names(segment: Segment) -> bool:
    """Whether a segment's source says what something is or was called, so that a variant may be meant."""
    table = source_table(segment)
    return bool(table and regex.search(table.naming, segment.source or ""))
