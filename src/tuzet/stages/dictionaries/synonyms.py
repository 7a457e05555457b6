"""Calques, Russian spellings and non-standard variants become the standard word."""

from collections.abc import Iterator

from tuzet.reasons import Reason
from tuzet.stages.base import Rule, Setup
from tuzet.stages.dictionaries.context import Names, in_brackets, in_title, neighbours, starts_sentence
from tuzet.stages.dictionaries.entries import load
from tuzet.stages.dictionaries.inflection import DISTINCT_STEM
from tuzet.stages.dictionaries.source import is_settled
from tuzet.stages.dictionaries.terms import Index, Match, Token, terms_of, tokens
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment

REASONS = {
    "loan": "native-word",
    "spelling": "standard-spelling",
    "sense": "word-in-source-sense",
}
# A shipped entry needs this many uses of its target in human text, and this many for each use of a variant.
SUPPORT = 3


def is_supported(target_count: int, avoid_count: int) -> bool:
    return target_count >= SUPPORT * max(avoid_count, 1)


class Synonyms(Rule):
    stage, rule = "dictionaries", "synonyms"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._index = Index(terms_of(load(setup.pack, setup.style, self.rule)), self.pack)
        self._names = Names(self.pack)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        if not self._index.is_suspect(text):
            return
        line = tokens(text)
        settled = self._index.find_suspects(
            text, line, lambda match: match.term.right or is_settled(match.term.entry.source, segment.source)
        )
        for match in settled:
            entry, written = match.term.entry, text[match.start : match.end]
            new = self._index.replacement(match, written)
            if new and new != written and not self._is_cited(match, new, text, line):
                reason = REASONS.get(entry.kind, "standard-word")
                reason = "ending-does-not-fit" if match.term.right else reason
                yield segment.edit(
                    match.start, match.end, new, Reason(reason, word=new if match.term.open else entry.target)
                )

    def _is_cited(self, match: Match, new: str, text: str, line: list[Token]) -> bool:
        """Whether the word is part of a name or a foreign phrase, or is given as a gloss of the standard one."""
        entry, capitalised = match.term.entry, text[match.start].isupper()
        if match.term.spelling[0].isupper() and not capitalised:
            return True
        if in_brackets(text, match.start, match.end) and entry.target.rstrip("*").lower() in text.lower():
            return True
        before, after = neighbours(text, line, match.first, match.last)
        names = self._names
        if any(
            near and names.is_foreign(near.word) and not names.in_other_script(near.word) for near in (before, after)
        ):
            return True
        if not capitalised or text.isupper():
            return False
        if entry.kind == "spelling":
            if len(match.term.spelling) < DISTINCT_STEM - 1 and not starts_sentence(text, match.start):
                return True
            return not self.pack.morphology.is_word(new.rpartition(" ")[2])
        if entry.target[0].isupper():
            foreign = names.in_other_script(text[match.start : match.end])
            return foreign and any(near and names.is_foreign(near.word) for near in (before, after))
        if in_title(text, match.start, match.end) or not starts_sentence(text, match.start):
            return True
        return bool(after and after.word[0].isupper() and not names.is_common(after.word))
