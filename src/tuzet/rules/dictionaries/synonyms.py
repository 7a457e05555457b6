"""Calques, Russian spellings and non-standard variants become the standard word."""

from collections.abc import Iterator, Sequence

from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Rule, Setup, edit_or_suggest
from tuzet.rules.dictionaries.context import Names, in_brackets, in_title, neighbours, starts_sentence
from tuzet.rules.dictionaries.entries import load
from tuzet.rules.dictionaries.inflection import DISTINCT_STEM
from tuzet.rules.dictionaries.source import is_settled, speaks_of_names
from tuzet.rules.dictionaries.terms import Match, Token, entry_index, tokens
from tuzet.text.segment import Segment

# By an entry's kind. A user's entry has none.
REASONS = {
    "loan": "native-word",
    "accepted": "native-word",
    "spelling": "standard-spelling",
    "sense": "word-in-source-sense",
    "": "standard-word",
}
# A shipped entry needs this many uses of its target in human text, and this many for each use of a variant.
SUPPORT = 3


def is_supported(target_count: int, avoid_count: int) -> bool:
    """Whether human text has an entry's target often enough, against its variants, for the entry to ship."""
    return target_count >= SUPPORT * max(avoid_count, 1)


class Synonyms(Rule):
    """Replaces the variants of `synonyms.tsv`. A loan that careful writers use too gets only a suggestion."""

    stage, rule = "dictionaries", "synonyms"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._index = entry_index(tuple(load(setup.pack, setup.style, self.rule)), self.pack)
        self._names = Names(self.pack)
        self._given_names = tuple(self.pack.names.given_names.split())

    def edits(self, segment: Segment) -> Iterator[Proposal]:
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
            if not new or new == written or self._is_cited(match, text, line) or self._is_right(match, new, segment):
                continue
            name = "ending-does-not-fit" if match.term.right else REASONS[entry.kind]
            reason = Reason(name, word=new if match.term.open else entry.target)
            yield edit_or_suggest(
                segment, (match.start, match.end), new, reason, sure=self._is_sure(match, new, segment)
            )

    def _is_right(self, match: Match, new: str, segment: Segment) -> bool:
        """Whether a word only begins as a misspelling does, or has its letters: operasining, fontset."""
        if not match.term.open:
            return False
        is_word = self.pack.morphology.is_word
        if is_word(new.rpartition(" ")[2]):
            return False
        written = segment.text[match.start : match.end]
        return is_word(match.word) or written[0].isupper() or written in (segment.source or "")

    def _is_sure(self, match: Match, new: str, segment: Segment) -> bool:
        term, written = match.term, segment.text[match.start : match.end]
        if term.right or not term.entry.kind:
            return True
        if term.entry.kind == "accepted" or segment.cached(speaks_of_names):
            return False
        if written.istitle() and written.lower().startswith(self._given_names):
            return False
        if term.entry.kind != "spelling":
            # Another word may be meant: in a title, beside its native synonym, or as a short name such as Тигр.
            contrasted = term.entry.target in segment.cached(_lower_case_words)
            short_name = written.istitle() and len(written) < DISTINCT_STEM - 1
            if contrasted or short_name or in_title(segment.masked, match.start, match.end):
                return False
        # The rest of an unknown word may be misspelt too, or the word may be another one.
        return not term.open or self.pack.morphology.is_word(new.rpartition(" ")[2])

    def _is_cited(self, match: Match, text: str, line: Sequence[Token]) -> bool:
        """Whether the word is spoken of, is a gloss of the standard one, or is part of a name or a foreign phrase."""
        entry, names = match.term.entry, self._names
        if names.is_spoken_of(text, match.start, match.end):
            return True
        if in_brackets(text, match.start, match.end) and entry.target.rstrip("*").lower() in text.lower():
            return True
        beside = [near.word for near in neighbours(text, line, match.first, match.last) if near]
        if any(names.is_foreign(word) and not names.in_other_script(word) for word in beside):
            return True
        if not text[match.start].isupper():
            return match.term.spelling[0].isupper()
        return not text.isupper() and self._is_name(match, text, line)

    def _is_name(self, match: Match, text: str, line: Sequence[Token]) -> bool:
        """Whether a capitalised variant is a name, or part of one."""
        entry, names = match.term.entry, self._names
        before, after = neighbours(text, line, match.first, match.last)
        if entry.target[0].isupper():
            foreign = names.in_other_script(text[match.start : match.end])
            return foreign and any(near and names.is_foreign(near.word) for near in (before, after))
        opens = starts_sentence(text, match.start)
        if entry.kind == "spelling" and not opens:
            return len(match.term.spelling) < DISTINCT_STEM - 1 or match.word.startswith(self._given_names)
        if not opens or (in_title(text, match.start, match.end) and entry.kind != "spelling"):
            return True
        if after is None:
            return False
        # Евро-2024, Вулкан Гейзер.
        numbered = after.word[0].isdigit() and text[match.end] != " "
        return numbered or (after.word.istitle() and not names.is_common(after.word))


def _lower_case_words(segment: Segment) -> set[str]:
    return {word[0].lower() for word in segment.words}
