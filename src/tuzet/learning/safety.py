"""What a learned edit may not do without the source's support, whatever gain the gate expects of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cached_property

import regex
from rapidfuzz.distance import Indel

from tuzet.languages.facts import Facts, fact_words, facts_of
from tuzet.languages.identification.general import source_language
from tuzet.learning.candidates import Candidate, MatchVote
from tuzet.learning.tokens import analysis, is_word, key, prefix
from tuzet.learning.wording import Proposed, Wording
from tuzet.text.words import script_counts

CUE_SHARE = 0.8
"""A source word is a cue for a word that has it in this share of its sentences."""
RESPELLING = 0.75
TRANSLATES = 0.4
"""From this Dice coefficient on, a word is taken for the translation of a source word."""
RIVAL = 1.5
"""A source word accounts for a word in another's place if its Dice coefficient is so many times as high."""
NEW_WORDS, NEW_SHARE, MIN_LETTERS = 2, 1 / 3, 4
"""A source is on another subject if the user's text lacks so many of its longer words, and such a share of them."""
# The third person's possessive ending links two nouns, and says nothing of its own.
_NO_FACT = {"POSS3"}
# These follow from the shape of the phrase, for which the source has no word.
_SYNTAX = {"GEN", "ACC"}
# The tags of a person have its number.
_FINITE = regex.compile(r"(?:^|\s)(?:IMP|COP)?\d")


class Verdict(IntEnum):
    """The worst of them counts."""

    SAFE = 0
    DOUBTFUL = 1
    """At most a suggestion."""
    WRONG = 2
    """The source speaks against it, so it is not even suggested."""


class Safety:
    """Judges one candidate.

    Args:
        proposed: The candidate's sentence and evidence.
        candidate: One of `proposed.candidates`.
        wording: What proposed it.
    """

    def __init__(self, proposed: Proposed, candidate: Candidate, wording: Wording) -> None:
        self._proposed, self._candidate, self._wording = proposed, candidate, wording
        self._mt = mt = proposed.sentence
        self._old, self._new = mt.keys[candidate.first : candidate.last], list(map(key, candidate.tokens))
        self._rest = [*mt.keys[: candidate.first], *mt.keys[candidate.last :]]
        self._added = [word for word in self._new if is_word(word) and word not in self._old]
        self._removed = [word for word in self._old if is_word(word) and word not in self._new]

    def verdict(self) -> Verdict:
        """The worst that any rule finds."""
        return max(rule() for rule in self.rules())

    def rules(self) -> Sequence[Callable[[], Verdict]]:
        return (
            self._alphabet,
            self._negation,
            self._person,
            self._dates_and_numbers,
            self._endings,
            self._new_words,
            self._names,
            self._other_source,
            self._omission,
            self._word_class,
            self._other_subject,
        )

    # The rules.

    def _alphabet(self) -> Verdict:
        """A memory in one alphabet writes nothing into a line in another."""
        scripts = script_counts(self._mt.text).keys()
        foreign = [word for word in self._added if not script_counts(word).keys() <= scripts]
        return Verdict.WRONG if any(prefix(word) not in self._mt.source_stems for word in foreign) else Verdict.SAFE

    def _negation(self) -> Verdict:
        """A negation comes or goes only if that brings the sentence closer to the source's count."""
        old, new = (sum(facts.negative for facts in self._facts(words)) for words in (self._removed, self._added))
        if old == new:
            return Verdict.SAFE
        if self._source_facts is None:
            return Verdict.DOUBTFUL
        excess = sum(facts.negative for facts in self._facts(self._mt.keys))
        excess -= sum(facts.negative for facts in self._source_facts)
        return Verdict.SAFE if abs(excess + new - old) < abs(excess) else Verdict.WRONG

    def _person(self) -> Verdict:
        """A person comes only from the source, and stays if the source has it."""
        changed = [self._removed, self._added]
        # Kazakh мен is both "I" and "and". In the place of another conjunction, it is one.
        if all(any(map(self._may_be_particle, words)) for words in changed):
            changed = [[word for word in words if not self._may_be_particle(word)] for words in changed]
        old, new = (_persons(self._facts(words)) for words in changed)
        if old == new:
            return Verdict.SAFE
        if self._source_facts is None:
            return Verdict.DOUBTFUL
        wanted = _persons(self._source_facts)
        lost = (old - new - _persons(self._facts(self._rest))) & wanted
        disputed = lost | (new - old - wanted)
        # An order has no "you", and a manual may say "one can" for "you can".
        if disputed == {"you"}:
            supported = self._is_written_for_this_source or self._is_witnessed(self._added)
            return Verdict.SAFE if supported else Verdict.DOUBTFUL
        return Verdict.WRONG if disputed else Verdict.SAFE

    def _dates_and_numbers(self) -> Verdict:
        """A weekday or a month is left to the rule that reads it from the source. The guard looks after digits."""
        old, new = self._facts(self._removed), self._facts(self._added)
        if {facts.date for facts in old} - {""} != {facts.date for facts in new} - {""}:
            return Verdict.WRONG if self._mt.source else Verdict.DOUBTFUL
        if {facts.numeral for facts in old} - {""} != {facts.numeral for facts in new} - {""}:
            return Verdict.SAFE if self._is_witnessed(self._added) else Verdict.DOUBTFUL
        return Verdict.SAFE

    def _endings(self) -> Verdict:
        """A case, a plural or a tense changes only where the user, or an editor, wrote it for the same source words."""
        changed = [new for new in self._added if any(self._differ_in_grammar(old, new) for old in self._removed)]
        supported = not changed or self._is_written_for_this_source or self._is_witnessed(changed)
        return Verdict.SAFE if supported else Verdict.DOUBTFUL

    def _new_words(self) -> Verdict:
        """A word that the user has only ever written for certain words of a source needs them in this one."""
        candidate = self._candidate
        if not self._mt.source or self._respells or self._is_made_for_this_source:
            return Verdict.SAFE
        missing = {cue for word in self._new_stems for cue in self._missing_cues(word) or ()}
        # A cue that a match's source lacks too is not what the match has the word for.
        if not missing or any(missing.isdisjoint(vote.target.source_stems) for vote in candidate.matches):
            return Verdict.SAFE
        return self._unsupported

    def _names(self) -> Verdict:
        """A name comes only from the source, and goes only for a word that does."""
        if self._respells:
            return Verdict.SAFE
        mt, candidate = self._mt, self._candidate
        for place, token in enumerate(candidate.tokens, candidate.first):
            word = key(token)
            if word in self._new_stems and self._is_name(token, place) and not self._has_its_cues(word):
                return Verdict.DOUBTFUL
        kept = set(map(mt.stem, [*self._rest, *self._new]))
        for place in range(candidate.first, candidate.last):
            opens_the_sentence = place == 0 and mt.keys[place] not in mt.source_keys
            lost = not opens_the_sentence and mt.stems[place] not in kept and self._is_name(mt.tokens[place], place)
            if lost and not any(map(self._has_its_cues, self._new_stems)):
                return Verdict.DOUBTFUL
        return Verdict.SAFE

    def _other_source(self) -> Verdict:
        """Nothing is taken from a fuzzy match that translates a word in which its source differs."""
        candidate = self._candidate
        if candidate.patterns or candidate.terms or self._is_written_for_this_source:
            return Verdict.SAFE
        if not (candidate.matches and self._new_stems):
            return Verdict.SAFE
        foreign = all(self._translates_a_difference(vote, self._new_stems, RIVAL) for vote in candidate.matches)
        return Verdict.WRONG if foreign else Verdict.SAFE

    def _omission(self) -> Verdict:
        """No word of the source loses its only translation, unless the user too has done without that for it."""
        evidence = self._proposed.evidence
        if not evidence or (self._new_stems and self._is_made_for_this_source):
            return Verdict.SAFE
        targets = [vote.target for vote in self._candidate.matches]
        for source_word, word in evidence.untranslated([*self._rest, *self._new], TRANSLATES):
            reworded = any(
                prefix(source_word) in each.source_stems and each.stem(word) not in each.stems for each in targets
            )
            if source_word.isalpha() and not reworded:
                return self._unsupported
        return Verdict.SAFE

    def _word_class(self) -> Verdict:
        """A postposition or a conjunction never stands for a finite verb, nor that for it: the words were reordered."""
        pack = self._wording.pack
        if not pack or not len(self._removed) == len(self._added) == 1:
            return Verdict.SAFE
        readings = [analysis(word, pack) for word in (*self._removed, *self._added)]
        particle = any(each.word_class == "particle" for each in readings)
        finite = any(each.word_class == "verb" and _FINITE.search(" ".join(each.tags)) for each in readings)
        return Verdict.WRONG if particle and finite else Verdict.SAFE

    def _other_subject(self) -> Verdict:
        """In a sentence that is largely new to the user's text, the gate's evidence is missing and not in favour.

        There a word goes only by a correction that the user has made repeatedly.
        """
        candidate, corpora = self._candidate, self._wording.corpora.values()
        if not self._removed or self._respells or self._is_repeated:
            return Verdict.SAFE
        known = [corpus.source_stems.ids for corpus in corpora if corpus.has_sources]
        words = {stem for stem in self._mt.source_stems if len(stem) >= MIN_LETTERS and stem.isalpha()}
        new = sum(not any(word in stems for stems in known) for word in words)
        if not known or new < max(NEW_WORDS, NEW_SHARE * len(words)):
            return Verdict.SAFE
        return Verdict.DOUBTFUL if candidate.terms else self._unsupported

    # What the rules ask.

    @property
    def _unsupported(self) -> Verdict:
        """A correction of the user's is still worth a look. What only another source's translation has is not."""
        return Verdict.DOUBTFUL if self._candidate.patterns else Verdict.WRONG

    def _facts(self, words: Sequence[str]) -> list[Facts]:
        return [facts_of(word, self._wording.lang) for word in words if is_word(word)]

    def _may_be_particle(self, word: str) -> bool:
        pack = self._wording.pack
        if not pack:
            return False
        reading = analysis(word, pack)
        return reading.word_class == "particle" or reading.word in pack.morphology.grammar.clitics.values()

    @cached_property
    def _source_lang(self) -> str | None:
        return source_language(self._mt.source) if self._mt.source else None

    @cached_property
    def _source_facts(self) -> list[Facts] | None:
        """None without a source, or with one in a language whose words are not known."""
        lang = self._source_lang
        if lang is None or lang not in fact_words():
            return None
        return [facts_of(word, lang) for word in self._mt.source_keys]

    @cached_property
    def _new_stems(self) -> list[str]:
        """The added words that are no other form of a removed one."""
        old = {self._lemma(word) for word in self._removed}
        return [word for word in self._added if self._lemma(word) not in old]

    def _lemma(self, word: str) -> str:
        pack = self._wording.pack
        return prefix(analysis(word, pack).stem if pack else word)

    @cached_property
    def _respells(self) -> bool:
        """Whether the edit changes letters as in other words, or mends a common word that the lexicon lacks."""
        if any(pattern.is_within_word and pattern.is_reliable for pattern in self._candidate.patterns):
            return True
        pack, old = self._wording.pack, self._mt.text[self._candidate.start : self._candidate.end]
        if not pack or not old.islower() or not len(self._removed) == len(self._added) == 1:
            return False
        alike = Indel.normalized_similarity(self._removed[0], self._added[0]) >= RESPELLING
        return alike and not pack.morphology.is_word(pack.to_working(self._removed[0]))

    def _differ_in_grammar(self, old: str, new: str) -> bool:
        pack, same_stem = self._wording.pack, self._lemma(old) == self._lemma(new)
        if not pack:
            # Nothing tells an ending from a spelling here, so only a source that differs casts doubt.
            return same_stem and bool(self._mt.source) and not self._respells
        ignored = _NO_FACT | _SYNTAX if self._mt.source else _NO_FACT
        changed = (set(analysis(old, pack).tags) ^ set(analysis(new, pack).tags)) - ignored
        if same_stem:
            return bool(changed)
        word_for_word = len(self._removed) == len(self._added) == 1
        return word_for_word and not self._respells and not changed.isdisjoint({"PL", *pack.morphology.grammar.cases})

    def _is_witnessed(self, words: Sequence[str]) -> bool:
        """Whether the user wrote these words for the same source: repeatedly in post-edits, or in a fuzzy match."""
        if not self._mt.source:
            return False
        if self._is_repeated_for_this_source:
            return True
        if any(self._has_the_same_grammar(vote, words) for vote in self._candidate.matches):
            return True
        evidence = self._proposed.evidence
        return bool(words) and evidence is not None and all(evidence.agreement(word) == 1 for word in words)

    def _has_the_same_grammar(self, vote: MatchVote, words: Sequence[str]) -> bool:
        """Whether a match's source differs only in content words, none of which `words` translate."""
        table = fact_words().get(self._source_lang or "")
        if not table or not table.grammar:
            return False
        ours, theirs = Counter(self._mt.source_keys), Counter(vote.target.source_keys)
        missing, extra = ours - theirs, theirs - ours
        grammatical = " ".join([table.grammar, table.negation, *table.persons.values()]).split()
        if not (missing + extra).keys().isdisjoint(grammatical) or set(map(prefix, missing)) & set(map(prefix, extra)):
            return False
        return not self._translates_a_difference(vote, words, margin=1.0)

    @cached_property
    def _is_repeated(self) -> bool:
        """Whether the user made this very edit repeatedly, and the source has all that any of theirs had in common."""
        source = set(self._mt.source_keys)
        return any(each.helped > 1 and source.issuperset(each.cues.split()) for each in self._candidate.patterns)

    @property
    def _is_repeated_for_this_source(self) -> bool:
        post_edits = self._wording.corpora.get("pe")
        return bool(self._mt.source_keys and post_edits and post_edits.has_sources) and self._is_repeated

    @property
    def _is_written_for_this_source(self) -> bool:
        """Whether an editor that has read the source has the edit in its best output."""
        return any(vote.rank == 0 and vote.has_read_source for vote in self._candidate.beams)

    @property
    def _is_made_for_this_source(self) -> bool:
        return self._is_repeated_for_this_source or self._is_written_for_this_source

    def _missing_cues(self, word: str) -> set[str] | None:
        """What the user writes `word` for and the source lacks. None if their texts do not tell what that is."""
        if word in self._mt.source_keys:
            return set()
        cues = [corpus.cues(self._mt.stem(word), CUE_SHARE) for corpus in self._wording.corpora.values()]
        return min((set(each) - self._mt.source_stems for each in cues if each), key=len, default=None)

    def _has_its_cues(self, word: str) -> bool:
        return self._missing_cues(word) == set()

    def _translates_a_difference(self, vote: MatchVote, words: Sequence[str], margin: float) -> bool:
        """Whether a word that only the match's source has fits one of `words` `margin` times as well as ours do."""
        corpus = self._wording.corpora[vote.origin]
        others = vote.target.source_stems - self._mt.source_stems
        if not others or not words:
            return False
        targets = corpus.stems.encode(map(self._mt.stem, words))
        ours, theirs = (
            corpus.by_stem.between(corpus.source_stems.encode(stems), targets)[0].max(axis=0)
            for stems in (self._mt.source_stems, others)
        )
        return bool(((theirs >= TRANSLATES / 2) & (theirs >= margin * ours)).any())

    def _is_name(self, token: str, place: int) -> bool:
        """The user's text tells. Without any, the lexicon clears the word that opens a sentence."""
        corpora, pack = self._wording.corpora.values(), self._wording.pack
        if pack and not corpora and place == 0:
            reading = analysis(key(token), pack)
            # Many first names can be read as verbs, which seldom come first.
            return token[0].isupper() and not (reading.known and reading.word_class not in ("", "verb"))
        return token[0].isupper() and not any(corpus.is_common(self._mt.stem(key(token))) for corpus in corpora)


def _persons(facts: Sequence[Facts]) -> set[str]:
    return {each.person for each in facts} - {""}
