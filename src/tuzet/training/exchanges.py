"""Rows in which the user's term and the MT's have changed places, in the evidence too.

If the user's term were always the right one, a model would learn each by heart and ignore its prompt. It would then
miss every term that came after its training.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from tuzet.learning import Pair
from tuzet.learning.tokens import prefix
from tuzet.text.diff import diff
from tuzet.text.words import WORD, match_case
from tuzet.training.prompts import Shown

SHARE = 0.5
"""Of the rows that can be exchanged."""
MIN_TIMES = 2


def with_exchanges(rows: Iterable[Shown], pairs: Sequence[Pair], random: Random) -> Iterator[Shown]:
    """The `rows`, of which some are exchanged for a term that the `pairs` have more than once."""
    terms = _terms(pairs)
    for row in rows:
        own = [(word, terms[word]) for word in _words(row.answer) if word in terms]
        possible = [term for term in own if _is_exchangeable(row, *term)]
        yield _exchanged(row, *random.choice(possible)) if possible and random.random() < SHARE else row


def _terms(pairs: Sequence[Pair]) -> dict[str, str]:
    """For a word that post-editors write in the place of another, that other. A change of ending is no term."""
    edits = ((edit.after.lower(), edit.before.lower()) for pair in pairs for edit in diff(pair.mt, pair.pe))
    counts = Counter(edit for edit in edits if all(map(str.isalpha, edit)) and len(set(map(prefix, edit))) == 2)
    return dict(edit for edit, count in reversed(counts.most_common()) if count >= MIN_TIMES)


def _words(*texts: str) -> list[str]:
    return [word.lower() for text in texts for word in WORD.findall(text)]


def _is_exchangeable(row: Shown, term: str, other: str) -> bool:
    """The evidence must show the term, and the row must have no other form of either word."""
    brief = row.brief
    evidence = _words(*(text for _, text in (*brief.matches, *brief.corrections)), *brief.terms.values())
    words = {*evidence, *_words(brief.translation, row.answer, *(mt for mt, _ in brief.corrections))}
    return term in evidence and all(prefix(word) not in map(prefix, (term, other)) for word in words - {term, other})


def _exchanged(row: Shown, term: str, other: str) -> Shown:
    opposite = {term: other, other: term}

    def exchange(text: str) -> str:
        return WORD.sub(
            lambda word: match_case(word[0], new) if (new := opposite.get(word[0].lower())) else word[0], text
        )

    brief = replace(
        row.brief,
        translation=exchange(row.brief.translation),
        matches=[(source, exchange(text)) for source, text in row.brief.matches],
        corrections=[(exchange(mt), exchange(pe)) for mt, pe in row.brief.corrections],
        terms={source: exchange(text) for source, text in row.brief.terms.items()},
    )
    return row._replace(pair=replace(row.pair, pe=exchange(row.pair.pe)), brief=brief)
