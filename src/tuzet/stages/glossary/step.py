"""The user's terms: written in place of the variants to avoid, locked, and flagged where they are missing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from tuzet.reasons import Reason
from tuzet.stages.base import Setup, Step
from tuzet.stages.dictionaries.entries import Entry, known_forms
from tuzet.stages.dictionaries.source import SourceTerms
from tuzet.stages.dictionaries.terms import Index, Match, Term, tokens
from tuzet.stages.glossary.reading import Concept
from tuzet.stages.glossary.writing import Writing
from tuzet.text.edits import Edit
from tuzet.text.protected import mask
from tuzet.text.results import Flag
from tuzet.text.segment import Segment


class GlossaryTerms(Step):
    stage = rule = "glossary"
    builtin, locks = False, True

    def __init__(self, concepts: Sequence[Concept], setup: Setup | None) -> None:
        self._pack = setup.pack if setup else None
        self._writing = Writing(setup)
        self._read = lru_cache(1 << 16)(self._writing.read)
        self._concepts: dict[Term, Concept] = {}
        self._by_source: dict[str, list[Concept]] = defaultdict(list)
        for concept in concepts:
            self._add(concept, setup)
        self._sources = SourceTerms(self._by_source)
        self._index = Index(self._concepts, self._pack, verbs=True)
        # A change of alphabet at the end of the chain may hide a term that was there.
        self._met: WeakKeyDictionary[Segment, set[Concept]] = WeakKeyDictionary()

    def _add(self, concept: Concept, setup: Setup | None) -> None:
        targets = [self._writing.learn(target, concept.sources) for target in concept.targets]
        variants = [self._writing.working(variant) for variant in concept.avoid]
        for target in targets:
            self._concepts[Term(target, Entry(target), right=True, exact=_is_abbreviation(target))] = concept
        for variant in variants:
            if variant not in targets:
                exact = _is_abbreviation(variant) or variant.lower() in map(str.lower, targets)
                self._concepts[Term(variant, Entry(targets[0] if targets else ""), exact=exact)] = concept
        for source in concept.sources if targets else ():
            self._by_source[source].append(concept)
        if setup and setup.style.is_on(self.rule) and isinstance(setup.known, set):
            setup.known.update(known_forms([*targets, *variants, *" ".join(targets).split()]))

    def edits(self, segment: Segment) -> Iterator[Edit]:
        met = self._met[segment] = set()
        for match, settled in self._find(segment, segment.masked, segment.alphabet):
            if not settled:
                continue
            concept, written = self._concepts[match.term], segment.text[match.start : match.end]
            new = self._index.replacement(match, written)
            if new is not None:
                after = self._writing.write(new, match.term.entry.target, segment)
            elif match.term.right:
                after = self._writing.tidy(written, match.term.entry.target, segment)
            else:
                continue
            met.add(concept)
            term = concept.targets[0]
            reason = Reason("glossary-term-respelt") if match.term.right else Reason("glossary-term", term=term)
            yield segment.edit(match.start, match.end, after, reason)

    def flags(self, segment: Segment) -> Iterator[Flag]:
        alphabet = self._pack.alphabet_of(segment.text) if self._pack else None
        text = mask(segment.text, [span for span in segment.protected if span.kind != "locked"])
        met = set(self._met.get(segment, ()))
        for match, _ in self._find(segment, text, alphabet.name if alphabet else None):
            concept = self._concepts[match.term]
            met.add(concept)
            if not match.term.right:
                written = segment.text[match.start : match.end]
                if concept.targets:
                    reason = Reason("glossary-prefers", written=written, term=concept.targets[0])
                else:
                    reason = Reason("glossary-avoids", written=written)
                yield Flag("glossary", "warning", reason, match.start, match.end)
        if not segment.source or not segment.text.strip():
            return
        for source in self._sources.within(segment.source):
            concepts = self._by_source[source]
            if met.isdisjoint(concepts) and not any(self._has_trace(segment, concept) for concept in concepts):
                yield Flag(
                    "glossary", "warning", Reason("glossary-term-missing", source=source, term=concepts[0].targets[0])
                )

    def _has_trace(self, segment: Segment, concept: Concept) -> bool:
        """Whether a target is there in a form that is not matched: in a longer term, a compound or a protected span."""
        text = segment.cached(self._working_text)
        return any(self._writing.working(target).lower().rstrip("*") in text for target in concept.targets)

    def _working_text(self, segment: Segment) -> str:
        return self._writing.working(segment.text).lower()

    def _find(self, segment: Segment, text: str, alphabet: str | None) -> Iterator[tuple[Match, bool]]:
        """Each term, and whether it is certain which row it belongs to."""
        line = tokens(text, partial(self._read, alphabet=alphabet))
        rivals: dict[tuple[int, int], list[Match]] = defaultdict(list)
        for match in self._index.every_match(text, line):
            rivals[match.start, match.end].append(match)
        if not rivals:
            return
        for longest in self._index.find(text, line):
            size = len(longest.term.spelling)
            yield self._settle([m for m in rivals[longest.start, longest.end] if len(m.term.spelling) == size], segment)

    def _settle(self, rivals: list[Match], segment: Segment) -> tuple[Match, bool]:
        """A word that several rows claim goes to the row whose term is in the source, or else stays."""
        if len(rivals) > 1 and segment.source:
            wanted = set(self._sources.within(segment.source))
            rivals = [match for match in rivals if wanted & set(self._concepts[match.term].sources)] or rivals
        exact = [match for match in rivals if match.term.exact and not match.term.right]
        if not exact and (right := next((match for match in rivals if match.term.right), None)):
            return right, True
        rivals = exact or rivals
        # Rows that agree on the source too are rival glossaries, and the first one given wins.
        senses = {(self._concepts[match.term].sources, match.term.entry.target) for match in rivals}
        agree = len({sources for sources, _ in senses}) == 1 or len({target for _, target in senses}) == 1
        return rivals[0], agree and bool(rivals[0].term.entry.target)


def _is_abbreviation(term: str) -> bool:
    return term.isupper() and 1 < len(term) <= 5
