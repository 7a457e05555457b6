"""The built-in rules, scored against a user's post-edits."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from tuzet.chain import PostEditor
from tuzet.evaluation.editing import distance
from tuzet.languages.pack import Pack
from tuzet.learning import Pair
from tuzet.learning.gate.objective import is_significant
from tuzet.learning.tokens import key, lemma
from tuzet.rules.style import Style
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.words import APOSTROPHES

log = logging.getLogger(__name__)

MAX_PAIRS = 5000
WORD_STAGES = frozenset({"spelling", "dictionaries"})
QUOTES = ("«»", "“”", "„“")


def learn_rules(pairs: Sequence[Pair], lang: str) -> dict[str, bool | str]:
    """The `rules` of a style that suits `pairs`.

    Quotes and apostrophes are set to the user's form, and a rule that harms is switched off. Each takes significantly
    more lines made better by the change than made worse.
    """
    editor = PostEditor(lang, neural=False)
    if not editor.pack or not pairs:
        return {}
    pairs = pairs[:: len(pairs) // MAX_PAIRS + 1]
    rules = dict(_settings(pairs, editor.pack))
    if rules:
        editor = PostEditor(lang, neural=False, style=Style(rules=rules))
    for rule, (helped, harmed) in sorted(_records(pairs, editor).items()):
        if _is_significant(harmed, helped):
            log.info("rule %s is switched off: it helped in %d cases and harmed in %d", rule, helped, harmed)
            rules[rule] = False
    return rules


def _settings(pairs: Sequence[Pair], pack: Pack) -> Iterator[tuple[str, bool | str]]:
    """The form of quotes and of apostrophes in the post-edits, where it is not the pack's."""
    if quotes := pack.tables.quotes:
        lines = {marks: sum(all(mark in pair.pe for mark in marks) for pair in pairs) for marks in (*QUOTES, '""')}
        usual = max(lines, key=lines.__getitem__)
        if usual not in (quotes.pair, '""') and _is_significant(lines[usual], sum(lines.values()) - lines[usual]):
            log.info("quotes are set to %s, as in %d lines", usual, lines[usual])
            yield "quotes", usual
    if apostrophes := pack.tables.apostrophes:

        def lines_with(mark: str) -> int:
            return sum(any(letter + mark in pair.pe for letter in apostrophes.after) for pair in pairs)

        lines = {form: lines_with(marks[0]) for form, marks in apostrophes.forms.items()}
        usual = max(lines, key=lines.__getitem__)
        if usual != "official" and _is_significant(lines[usual], sum(map(lines_with, APOSTROPHES)) - lines[usual]):
            log.info("apostrophes are set to the %s form, as in %d lines", usual, lines[usual])
            yield "apostrophes", usual


def _records(pairs: Sequence[Pair], editor: PostEditor) -> dict[str, tuple[int, int]]:
    """For each rule, the cases that its edits bring closer to their post-edit, and further from it.

    A case is a line. For a rule about single words it is a word, since one spelling that a reviser leaves all over a
    page says nothing of any other.
    """
    changes: dict[str, Counter[object]] = defaultdict(Counter)
    results = editor.stream([pair.mt for pair in pairs], [pair.src or None for pair in pairs])
    for pair, result in zip(pairs, results, strict=True):
        by_case: dict[tuple[str, object], list[Edit]] = defaultdict(list)
        for edit in result.edits:
            of_words = not WORD_STAGES.isdisjoint(edit.stage.split("+"))
            for rule in edit.rule.split("+"):
                by_case[rule, lemma(key(edit.after), editor.pack) if of_words else pair].append(edit)
        for (rule, case), edits in by_case.items():
            before, after = (distance(text, [pair.pe]) for text in (pair.mt, apply_edits(pair.mt, edits)))
            changes[rule][case] += (after < before) - (after > before)
    return {
        rule: (sum(gain > 0 for gain in cases.values()), sum(gain < 0 for gain in cases.values()))
        for rule, cases in changes.items()
    }


def _is_significant(wins: int, losses: int) -> bool:
    return is_significant([1] * wins + [-1] * losses)
