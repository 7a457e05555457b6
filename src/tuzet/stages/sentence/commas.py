"""Commas between the clauses of a complex sentence."""

from collections.abc import Iterator

import regex

from tuzet.stages.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.protected import is_data
from tuzet.text.segment import Segment

_WORD_BEFORE = regex.compile(r"(?<=(?<![\w'’-])(?P<word>\p{L}[\p{Ll}ʻʼ]{1,40}))")
_CLAUSE = regex.compile(r"(?: [\w\ufffc'’%-]++){1,25}+")
_PLAIN_WORD = regex.compile(r"(?<= )\p{Ll}[\p{Ll}ʻʼ]*+(?= (?P<next>[\w\ufffc]++))")


class ClauseComma(Rule):
    """Before a conjunction that opens a clause, if the word before it finishes one."""

    stage, rule, table = "sentence", "clause-comma", "clauses"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self._table = self.pack["clauses"]
        words = "|".join([*table["conjunctions"], *table["homonyms"]])
        self._pattern = regex.compile(rf"(?<=\p{{L}}) (?P<conjunction>{words})(?=,? [\w\ufffc«“\"])")

    def edits(self, segment: Segment) -> Iterator[Edit]:
        matches = list(self._pattern.finditer(segment.masked))
        if not matches or is_data(segment.masked):
            return
        for match in matches:
            before = _WORD_BEFORE.match(segment.masked, match.start())
            if before and self._finishes_clause(before["word"], match["conjunction"] in self._table["homonyms"]):
                reason = f"a comma separates the clause that begins with {match['conjunction']}"
                yield segment.edit(match.start(), match.start(), ",", reason)

    def _finishes_clause(self, word: str, strictly: bool) -> bool:
        if word.lower() in self._table["predicates"]:
            return not strictly or word.lower() not in self._table["attributes"]
        analysis = self.pack.morphology.analyze(word)
        if not analysis.tags or (word[0].isupper() and not analysis.known):
            return False
        last = analysis.tags[-1]
        return last in self._table["finite"] or (not strictly and last in self._table["participles"])


class ConditionComma(Rule):
    """After the conditional verb of a sentence that opens with "if" and has no comma yet."""

    stage, rule, table = "sentence", "condition-comma", "clauses"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._table = self.pack["clauses"]["condition"]
        openers = "|".join(word.capitalize() for word in self._table["openers"])
        self._opener = regex.compile(rf"(?<!\w)(?:{openers})(?= )")

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        for opener in self._opener.finditer(text):
            clause = _CLAUSE.match(text, opener.end())
            if not clause or text[clause.end() : clause.end() + 1] not in ("", ".", "!", "?") or is_data(clause[0]):
                continue
            verbs = [word for word in _PLAIN_WORD.finditer(text, *clause.span()) if self._is_conditional(word[0])]
            if len(verbs) == 1 and verbs[0]["next"] not in self._table["unless"]:
                yield segment.edit(verbs[0].end(), verbs[0].end(), ",", "a comma closes the condition")

    def _is_conditional(self, word: str) -> bool:
        analysis = self.pack.morphology.analyze(word)
        return analysis.known and self._table["tag"] in analysis.tags
