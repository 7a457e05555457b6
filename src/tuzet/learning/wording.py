"""A user's wording: the proposers over their post-edits and their translation memory."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tuzet.languages.pack import Pack, load_pack
from tuzet.learning.candidates import Candidate, Candidates, Origin
from tuzet.learning.corpus import Corpus, FuzzyMatch
from tuzet.learning.features import Evidence, Habits
from tuzet.learning.fuzzy import CLOSE, propose_differences
from tuzet.learning.patterns import Matcher
from tuzet.learning.repair import repaired
from tuzet.learning.store import Learned, Pair, Unit
from tuzet.learning.terms import TermProposer
from tuzet.learning.tokens import Sentence, abbreviations_of, parallel_sentences, plain, stemmer

MATCHES: dict[Origin, int] = {"tm": 8, "pe": 5}
RUNNER_UP = 0.12
"""A match proposes edits if its similarity is within this of the closest one's. The others only vote."""
MAX_PAIRS = 50_000
"""Edits are learned from the newest pairs; all pairs are recalled."""
MAX_CHARACTERS = 1500
"""A longer sentence is neither learned from nor edited."""

Match = tuple[Origin, FuzzyMatch, Sentence]
"""A fuzzy match, with where it is from and its target."""


class Proposed(NamedTuple):
    """The candidates for a sentence, the evidence on them if there are any, and their features."""

    sentence: Sentence
    candidates: Sequence[Candidate]
    evidence: Evidence | None
    features: dict[str, np.ndarray]


def sentence_pairs(pairs: Sequence[Pair], pack: Pack | None) -> list[Pair]:
    """The newest `pairs` as edits are learned from them: sentence by sentence, as `plain` gives them, each once."""
    abbreviations, newest = abbreviations_of(pack), {}
    for pair in pairs[-MAX_PAIRS:]:
        texts = plain(pair.mt, pack), plain(pair.pe, pack), pair.src
        for spans in parallel_sentences(texts, abbreviations):
            mt, pe, src = (text[start:end] for text, (start, end) in zip(texts, spans, strict=True))
            if max(len(mt), len(pe), len(src)) <= MAX_CHARACTERS:
                newest[mt, src] = Pair(mt, pe, src)
    return list(newest.values())


def index_units(units: Sequence[Unit], pack: Pack | None) -> Corpus | None:
    """The statistics of a translation memory; None if it is empty."""
    short = [unit for unit in units if max(len(unit.src), len(unit.tgt)) <= MAX_CHARACTERS]
    if not short:
        return None
    return Corpus([unit.src for unit in short], [plain(unit.tgt, pack) for unit in short], stemmer(pack))


class Wording:
    """Proposes edits, with the evidence for the gate.

    Args:
        lang: The language of the MT.
        patterns: The edits seen in the post-edits.
        pairs: The post-edits, as `sentence_pairs` gives them.
        translation_memory: From `index_units`.
    """

    def __init__(
        self, lang: str, patterns: Sequence[Learned], pairs: Sequence[Pair], translation_memory: Corpus | None
    ) -> None:
        self.lang = lang
        self.pack = pack = load_pack(lang)
        self.stem = stemmer(pack)
        self.corpora: dict[Origin, Corpus] = {}
        if translation_memory:
            self.corpora["tm"] = translation_memory
        if pairs:
            self.corpora["pe"] = Corpus([pair.src for pair in pairs], [pair.pe for pair in pairs], self.stem)
        self._habits = Habits(pairs) if pairs else None
        self._matcher = Matcher(patterns, pack)
        self._terms = [TermProposer(corpus, origin, pack) for origin, corpus in self.corpora.items()]

    def propose(
        self, sentence: Sentence, matches: Sequence[Match] | None = None, candidates: Candidates | None = None
    ) -> Proposed:
        """What every proposer offers for `sentence`. An editor brings its `matches` and some `candidates`."""
        matches = self.matches(sentence) if matches is None else matches
        candidates = candidates or Candidates(sentence)
        self._propose_patterns(candidates)
        closest = max((match.similarity for _, match, _ in matches), default=0.0)
        for origin, match, target in matches:
            if match.similarity >= closest - RUNNER_UP:
                propose_differences(candidates, origin, match, target)
        for proposer in self._terms:
            proposer.propose(candidates)
        return self._with_evidence(candidates, matches)

    def apply_patterns(self, sentence: Sentence) -> Proposed:
        """The patterns that win their place in `sentence`, and nothing else: what a version 1 memory does."""
        candidates = Candidates(sentence)
        for pattern, start, end, after in self._matcher.choose(sentence.text, self._matcher.matches(sentence.text)):
            candidates.add(start, end, after).patterns.append(pattern)
        return self._with_evidence(candidates, [])

    def matches(self, sentence: Sentence) -> list[Match]:
        """The fuzzy matches with their targets. A close one's is repaired."""
        found = []
        for origin, corpus in self.corpora.items():
            for match in corpus.matches(sentence.source_keys, MATCHES[origin]):
                target = Sentence(match.target, match.source, self.stem)
                if match.similarity >= CLOSE:
                    target = repaired(target, sentence, corpus, self.pack)
                found.append((origin, match, target))
        return found

    def _with_evidence(self, candidates: Candidates, matches: Sequence[Match]) -> Proposed:
        sentence, found = candidates.sentence, candidates.all()
        if not found:
            return Proposed(sentence, [], None, {})
        targets = [(match, target) for _, match, target in matches]
        evidence = Evidence(sentence, found, self.corpora, targets, self._habits)
        return Proposed(sentence, found, evidence, evidence.columns)

    def _propose_patterns(self, candidates: Candidates) -> None:
        """Each pattern wherever it applies, and all the good changes of letters within one word together."""
        text = candidates.sentence.text
        matches = list(self._matcher.matches(text))
        letters = [match for match in matches if match.pattern.is_within_word and match.pattern.is_reliable]
        for pattern, start, end, after in dict.fromkeys([*matches, *self._matcher.choose(text, letters)]):
            candidates.add(start, end, after).patterns.append(pattern)
