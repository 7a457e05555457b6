"""From a word to the stems and tags it may spell, in right or wrong allomorphs.

Reading is tolerant and generation is exact, so a reading is well formed when it generates the word again, and
when it does not, what it generates is the correction.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from tuzet.languages.morphology.grammar import Grammar, Sandhi, Tags

MAX_ENDING = 24


class Segmenter:
    """Undoes sandhi at the end of a stem, and reads the rest as a chain of endings, by the rules of `grammar`."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._undo: dict[str, list[Sandhi]] = defaultdict(list)
        for rule in grammar.sandhi:
            if rule.coda != rule.new_coda:
                self._undo[rule.new_coda[-1:] + rule.new_onset].append(rule)
        self._spellings = cache(self._spell)
        self._arcs = cache(self._index_arcs)
        self.read = lru_cache(maxsize=1 << 15)(self._read)

    def splits(self, word: str) -> Iterator[tuple[str, str]]:
        """Each possible (dictionary form of the stem, rest), longest stem first."""
        yield word, ""
        undo = self._undo
        for cut in range(len(word) - 1, max(0, len(word) - MAX_ENDING), -1):
            head, rest = word[:cut], word[cut:]
            yield head, rest
            for key in (word[cut - 1 : cut + 1], rest[0]):
                if key in undo:
                    for rule in undo[key]:
                        if head.endswith(rule.new_coda):
                            yield head.removesuffix(rule.new_coda) + rule.coda, rest

    def cut(self, state: str, rest: str, tags: Tags) -> tuple[str, ...]:
        """The endings of ``rest`` as written, one for each tag of a sequence that `read` gave."""
        endings = []
        for position, tag in enumerate(tags):
            ending = next(
                spelling
                for spelling, arc in self._arcs(state)[rest[0]]
                if arc == tag
                and rest.startswith(spelling)
                and tags[position + 1 :] in self.read(tag, rest[len(spelling) :])
            )
            endings.append(ending)
            state, rest = tag, rest[len(ending) :]
        return tuple(endings)

    def _read(self, state: str, rest: str) -> tuple[Tags, ...]:
        """The tag sequences that ``rest`` can spell after a word class or a tag."""
        if not rest:
            return () if state in self._grammar.unfinished else ((),)
        if len(rest) > MAX_ENDING:
            return ()
        chains = [
            (tag, *chain)
            for spelling, tag in self._arcs(state).get(rest[0], ())
            if rest.startswith(spelling)
            for chain in self.read(tag, rest[len(spelling) :])
            if tag not in chain
        ]
        return tuple(dict.fromkeys(chains))

    def _index_arcs(self, state: str) -> dict[str, list[tuple[str, str]]]:
        arcs: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for tag in self._grammar.follows[state]:
            for key, template in self._grammar.templates[tag].items():
                # An allomorph tied to one tag, as -н to a possessive, is read only after it.
                if key == state or key not in self._grammar.templates:
                    for spelling in self._spellings(template):
                        if (spelling, tag) not in arcs[spelling[0]]:
                            arcs[spelling[0]].append((spelling, tag))
        return dict(arcs)

    def _spell(self, template: str) -> list[str]:
        """A template with each letter in either series, and as sandhi leaves it."""
        grammar = self._grammar
        forms = {""}
        for symbol in template:
            forms = {form + symbol.translate(series) for form in forms for series in grammar.series.values()}
        forms |= {rule.new_onset + form[1:] for form in forms for rule in grammar.sandhi if form[0] == rule.onset}
        forms |= {
            form[:-1] + rule.new_coda
            for form in forms
            for rule in grammar.sandhi
            if len(form) > 2 and form[-1] == rule.coda and rule.new_coda
        }
        return sorted(forms)
