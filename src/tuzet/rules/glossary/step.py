"""The user's terms: written in place of the variants to avoid, locked, and flagged where they are missing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tuzet.reasons import Reason
from tuzet.rules.base import Setup, Step
from tuzet.rules.dictionaries.entries import Entry, with_last_marks
from tuzet.rules.dictionaries.source import SourceTerms
from tuzet.rules.dictionaries.terms import Index, Match, Term, tokens
from tuzet.rules.glossary.reading import Concept
from tuzet.rules.glossary.writing import Writing
from tuzet.text.edits import Edit
from tuzet.text.protected import mask
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import WORD


class GlossaryTerms(Step):
    """Applies a glossary.

    Args:
        concepts: Its rows. Of two that claim one variant for one source term, the first wins.
        setup: The language's pack and the user's settings. Without a pack, only the listed forms are found.
    """

    stage = rule = "glossary"
    builtin, holds = False, "draft"

    def __init__(self, concepts: Sequence[Concept], setup: Setup | None) -> None:
        self._pack = setup.pack if setup else None
        self._writing = Writing(setup)
        self._read = lru_cache(1 << 16)(self._writing.read)
        self._concepts: dict[Term, Concept] = {}
        self._by_source: dict[str, list[Concept]] = defaultdict(list)
        for concept in concepts:
            self._add(concept)
        self._sources = SourceTerms(self._by_source)
        self._index = Index(self._concepts, self._pack, verbs=True)

    def _add(self, concept: Concept) -> None:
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

    def edits(self, segment: Segment) -> Iterator[Edit]:
        for match, settled in self._find(segment, segment.masked, segment.alphabet):
            if not settled or self._may_be_verb(match, segment):
                continue
            concept, written = self._concepts[match.term], segment.text[match.start : match.end]
            new = self._index.replacement(match, written)
            if new is not None:
                after = self._writing.write(new, match.term.entry.target, segment)
            elif match.term.right:
                after = self._writing.tidy(written, match.term.entry.target, segment)
            else:
                continue
            term = concept.targets[0]
            reason = Reason("glossary-term-respelt") if match.term.right else Reason("glossary-term", term=term)
            yield segment.edit(match.start, match.end, after, reason)

    def flags(self, segment: Segment) -> Iterator[Flag]:
        alphabet = self._pack.alphabet_of(segment.text) if self._pack else None
        text = mask(segment.text, [span for span in segment.protected if span.kind != "locked"])
        met = set()
        for match, _ in self._find(segment, text, alphabet.name if alphabet else None):
            concept = self._concepts[match.term]
            if match.term.right:
                met.add(concept)
            # A verb that looks like a variant is right, if the source does not have the row's term.
            elif not (segment.source and concept.sources and self._may_be_verb(match, segment)):
                met.add(concept)
                yield self._avoided(match, segment)
        if segment.source and segment.text.strip():
            yield from self._missing(segment, segment.source, met)

    def _avoided(self, match: Match, segment: Segment) -> Flag:
        """The flag of a variant that was left in the text."""
        concept, written = self._concepts[match.term], segment.text[match.start : match.end]
        if not concept.targets:
            return Flag(self.rule, "warning", Reason("glossary-avoids", written=written), match.start, match.end)
        new = self._index.replacement(match, written)
        suggestions = (self._writing.write(new, match.term.entry.target, segment),) if new else ()
        reason = Reason("glossary-prefers", written=written, term=concept.targets[0])
        return Flag(self.rule, "warning", reason, match.start, match.end, suggestions)

    def _missing(self, segment: Segment, source: str, met: set[Concept]) -> Iterator[Flag]:
        """A flag for each term of the source whose rows are not among those `met` in the translation."""
        for term in self._sources.within(source):
            concepts = self._by_source[term]
            if met.isdisjoint(concepts) and not any(self._has_trace(segment, concept) for concept in concepts):
                reason = Reason("glossary-term-missing", source=term, term=concepts[0].targets[0])
                yield Flag(self.rule, "warning", reason)

    def _may_be_verb(self, match: Match, segment: Segment) -> bool:
        """Whether an inflected variant reads as a verb too, and the source does not show it to be the term."""
        inflector = self._index.inflector
        if match.term.right or not inflector or not match.endings.tags or match.endings.verbal:
            return False
        ends_clause = not segment.text[match.end :].lstrip()[:1].isalnum()
        if not inflector.may_be_conjugated(match.term.words[-1], match.word, ends_clause):
            return False
        return set(self._sources.within(segment.source or "")).isdisjoint(self._concepts[match.term].sources)

    def _has_trace(self, segment: Segment, concept: Concept) -> bool:
        """Whether a target is there in a form that is not matched: in a longer term, a compound or a protected span."""
        text = segment.cached(self._working_text)
        return any(self._writing.working(target).lower().rstrip("*") in text for target in concept.targets)

    def _working_text(self, segment: Segment) -> str:
        spellings = segment.working_spellings
        return self._writing.working(WORD.sub(lambda word: spellings.get(word[0], word[0]), segment.text)).lower()

    def _find(self, segment: Segment, text: str, alphabet: str | None) -> Iterator[tuple[Match, bool]]:
        """Each term, and whether it is certain which row it belongs to."""
        # A change of alphabet cannot always be undone from the letters alone.
        text = with_last_marks(text, self._pack) if self._pack else text
        line = tokens(text, lambda word: segment.working_spellings.get(word) or self._read(word, alphabet))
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
