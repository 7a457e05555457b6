"""Commas between the clauses of a complex sentence."""

from collections.abc import Iterator

import regex

from tuzet.languages.schema import required
from tuzet.reasons import Reason
from tuzet.rules.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.protected import is_data
from tuzet.text.segment import Segment

_WORD_BEFORE = regex.compile(r"(?<=(?<![\w'’-])(?P<word>\p{L}[\p{Ll}ʻʼ]{1,40}))")
_AFTER_A_WORD = regex.compile(r"(?<=[\w\ufffc»”] )")
_CLAUSE = regex.compile(r"(?: [\w\ufffc'’%-]++){1,25}+")
_PLAIN_WORD = regex.compile(r"(?<= )\p{Ll}[\p{Ll}ʻʼ]*+(?= (?P<next>[\w\ufffc]++))")


class ClauseComma(Rule):
    """Before a conjunction that opens a clause, if the word before it finishes one."""

    stage, rule, table = "sentence", "clause-comma", "clauses"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self._table = required(self.pack.tables.clauses)
        words = "|".join([*table.conjunctions, *table.homonyms])
        self._pattern = regex.compile(rf"(?<=\p{{L}}) (?P<conjunction>{words})(?=,? (?P<next>\w++|[\ufffc«“\"]))")
        self._function_words = {*table.conjunctions, *table.subjects, *(self.pack.tables.never_doubled)}

    def edits(self, segment: Segment) -> Iterator[Edit]:
        matches = list(self._pattern.finditer(segment.masked))
        if not matches or is_data(segment.masked):
            return
        for match in matches:
            before = _WORD_BEFORE.match(segment.masked, match.start())
            if before and (self._is_predicate(before["word"], match) or self._is_nominal_predicate(before, match)):
                reason = Reason("comma-before-clause", conjunction=match["conjunction"])
                yield segment.edit(match.start(), match.start(), ",", reason)

    def _is_predicate(self, word: str, match: regex.Match[str]) -> bool:
        table, strictly = self._table, match["conjunction"] in self._table.homonyms
        if word.lower() in table.predicates:
            return not strictly or word.lower() not in table.attributes
        best = self.pack.morphology.analyze(word)
        if word[0].isupper() and not best.known:
            return False
        if best.tags and not strictly and best.tags[-1] in table.participles:
            return True
        # Жауды is "it rained" as well as "the enemy", and before a conjunction the verb is the likelier.
        readings = [best] if strictly else [best, *self.pack.morphology.analyses(word)[:2]]
        return any(reading.tags and reading.tags[-1] in table.finite for reading in readings)

    def _is_nominal_predicate(self, before: regex.Match[str], match: regex.Match[str]) -> bool:
        """A bare noun or adjective after its subject, if what follows can only be a new clause."""
        table, word = self._table, before["word"]
        opens = match["conjunction"] in table.certain or match["next"] in table.subjects
        if not opens or match["conjunction"] in table.homonyms or word in self._function_words or not word.islower():
            return False
        analysis = self.pack.morphology.analyze(word)
        bare = analysis.known and not analysis.tags and not analysis.word_class
        return bare and _AFTER_A_WORD.match(match.string, before.start("word")) is not None


class ConditionComma(Rule):
    """After the conditional verb of a sentence that opens with "if" and has no comma yet."""

    stage, rule, table = "sentence", "condition-comma", "clauses"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._table = required(self.pack.tables.clauses).condition
        openers = "|".join(word.capitalize() for word in self._table.openers)
        self._opener = regex.compile(rf"(?<!\w)(?:{openers})(?= )")

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        for opener in self._opener.finditer(text):
            clause = _CLAUSE.match(text, opener.end())
            if not clause or text[clause.end() : clause.end() + 1] not in ("", ".", "!", "?") or is_data(clause[0]):
                continue
            verbs = [word for word in _PLAIN_WORD.finditer(text, *clause.span()) if self._is_conditional(word[0])]
            if len(verbs) == 1 and verbs[0]["next"] not in self._table.unless:
                yield segment.edit(verbs[0].end(), verbs[0].end(), ",", Reason("comma-after-condition"))

    def _is_conditional(self, word: str) -> bool:
        if word in self._table.forms:
            return True
        analysis = self.pack.morphology.analyze(word)
        return analysis.known and self._table.tag in analysis.tags
