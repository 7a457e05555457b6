"""Fuzzy match repair: a match's target, changed wherever its source differs from the one to translate.

It is all or nothing. Each difference between the two sources must have a known effect on the translation.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex
from rapidfuzz.distance import Indel, Levenshtein

from tuzet.learning.index import LINKED
from tuzet.learning.memory import Unit
from tuzet.learning.placement import translated_word
from tuzet.learning.sentence import Sentence
from tuzet.learning.terms import Terms, in_place_of, runs
from tuzet.learning.tokens import analysis, articles, is_word, key, lemma, normalise
from tuzet.text.edits import Edit, apply_edits, in_order
from tuzet.text.protected import find_markup
from tuzet.text.segment import Segment
from tuzet.text.words import APOSTROPHES, match_case

MAX_TERM_WORDS = 3
RARELY = 0.03
"""The least link of a word that is one of several translations."""
CLOSING_MARKS = ("", ".", ":", "…", "...", "!", ";")
"""A sentence may end in any of these and need no other change. A question mark would need a particle."""

# A word, a number or a code, with the marks inside it; or any other mark.
_SOURCE_TOKEN = regex.compile(r"\w(?:[^\s,;/]*\w|(?<=\d),\d[^\s,;/]*(?<=\w))*|\.\.\.|\S")
_ENDING = rf"(?P<ending>[-{APOSTROPHES}]?\p{{Ll}}[\p{{Ll}}{APOSTROPHES}]*)?"
_IS_CODE = regex.compile(r"[\d_\\<{%$]|\w\.\w")
_CLOSING = regex.compile(r"(?:\.\.\.|[.:…!;])?$")


class Difference(NamedTuple):
    """Tokens of a match's source, and those that the sentence's source has in their place."""

    old: tuple[str, ...]
    new: tuple[str, ...]

    def __str__(self) -> str:
        return f"{' '.join(self.old) or '∅'} → {' '.join(self.new) or '∅'}"


def source_tokens(text: str) -> list[str]:
    """The tokens in which two sources are compared. A placeholder or a tag is one."""
    tokens: list[str] = []
    position = 0
    for start, end, kind in find_markup(text):
        if kind in ("placeholder", "tag"):
            tokens += *_SOURCE_TOKEN.findall(text, position, start), text[start:end]
            position = end
    return [*tokens, *_SOURCE_TOKEN.findall(text, position)]


def percentage(theirs: Sequence[str], ours: Sequence[str]) -> int:
    """How alike two sources' tokens are, as CAT tools count: by edit distance, and 100 only if they are the same."""
    return (
        100 if theirs == ours else min(int(100 * Levenshtein.normalized_similarity(theirs, ours, processor=_keys)), 99)
    )


def _keys(tokens: Sequence[str]) -> list[str]:
    return list(map(key, tokens))


def differences(theirs: Sequence[str], ours: Sequence[str]) -> list[Difference]:
    """Where two sources' tokens differ, in order."""
    found, first, new_first = [], 0, 0
    for block in Indel.opcodes(_keys(theirs), _keys(ours)).as_matching_blocks():
        if (first, new_first) != (block.a, block.b):
            found.append(Difference(tuple(theirs[first : block.a]), tuple(ours[new_first : block.b])))
        first, new_first = block.a + block.size, block.b + block.size
        same = zip(theirs[block.a : first], ours[block.b : new_first], strict=True)
        found += [Difference((old,), (new,)) for old, new in same if old != new]
    return found


class Repair:
    """Repairs one match for a sentence.

    Args:
        sentence: The sentence to edit.
        match: The user's translation of a similar source.
        terms: The user's terms.
    """

    def __init__(self, sentence: Sentence, match: Unit, terms: Terms) -> None:
        self._sentence, self._terms, self._pack = sentence, terms, sentence.pack
        self._match = Sentence(Segment(match.tgt, match.src), sentence.index)
        self._theirs, self._ours = source_tokens(match.src), source_tokens(sentence.source)
        self.percentage = percentage(self._theirs, self._ours)
        self.differences = differences(self._theirs, self._ours)

    def text(self) -> str | None:
        """The match's target as a translation of the sentence's source, or None if a difference cannot be repaired."""
        (theirs, old_mark), (ours, new_mark) = _without_closing_mark(self._theirs), _without_closing_mark(self._ours)
        found = [trimmed for each in differences(theirs, ours) if any(trimmed := self._without_idle_words(each))]
        edits: list[Edit] = []
        for difference in dict.fromkeys(found):
            own = self._edits(difference, found.count(difference))
            if own is None:
                return None
            edits += own
        try:
            text = apply_edits(self._match.normalised, in_order(edits))
        except ValueError:  # Two differences claim the same words.
            return None
        if old_mark != new_mark:
            if not text.endswith(old_mark) or (not old_mark and _CLOSING.search(text)[0]):  # type: ignore[index]
                return None
            text = text.removesuffix(old_mark) + new_mark
        return text

    def _without_idle_words(self, difference: Difference) -> Difference:
        """Commas, and in a language with a pack articles, leave no trace in a translation."""
        idle = {",", *(articles() if self._pack else ())}
        # The A of "Plan A" is no article.
        openers = {self._theirs[0], self._ours[0]}
        return Difference(
            *(tuple(t for t in side if (key(t) if t in openers else t) not in idle) for side in difference)
        )

    def _edits(self, difference: Difference, count: int) -> list[Edit] | None:
        """The repairs for a difference that occurs `count` times."""
        old, new = difference
        if not (old and new):
            return None
        if _keys(old) == _keys(new):
            return [] if self._is_only_a_capital(old[0], new[0]) else None
        # If the old words also stand where the sources agree, nothing tells which of their translations is meant.
        if sum(tuple(self._theirs[at : at + len(old)]) == old for at in range(len(self._theirs))) != count:
            return None
        copied = list(self._copied(" ".join(old), " ".join(new)))
        edits = copied or list(self._translated(_keys(old), _keys(new)))
        return [edit for edit in edits if edit] if len(edits) == count and all(edits) else None

    def _is_only_a_capital(self, old: str, new: str) -> bool:
        """As in a heading, and not as in mW and MW, or a word in capitals."""
        if old.lower() != new.lower():  # They differ in typography.
            return True
        is_unit = (
            len(old) < 4 and self._sentence.index.is_content_in_source(old) and any(map(_IS_CODE.search, self._ours))
        )
        return old[1:] == new[1:] == old[1:].lower() and len(old) > 1 and not is_unit

    def _copied(self, old: str, new: str) -> Iterator[Edit | None]:
        """A number, a code or a name that the match's target copies from its source; None where it must stay."""
        target = self._match.normalised
        in_mt = list(_occurrences(new, self._sentence.normalised))
        for found in _occurrences(old, target):
            # The MT shows whether a name is copied or translated, and how a number is written.
            is_copied = in_mt or (_IS_CODE.search(new) and _IS_CODE.search(old) and new[0].isalpha())
            ending = self._ending(old, found["ending"] or "", new, in_mt)
            if is_copied and ending is not None and self._fits_before(target[found.end() :], in_mt):
                yield Edit(*found.span(), found[0], new + ending)
            else:
                yield None

    def _ending(self, old: str, ending: str, new: str, in_mt: Sequence[regex.Match[str]]) -> str | None:
        """What is written on `new` in the place of the `ending` of `old`."""
        theirs = [found["ending"] or "" for found in in_mt]
        if not ending or ending in theirs:
            return ending
        if not self._pack:
            return None
        morphology = self._pack.morphology
        tags = morphology.read_endings(ending.lstrip("-" + APOSTROPHES))[:1]
        if not tags:
            # A whole word after an ordinal's hyphen does not depend on the number: 12-қалта. Its suffix does: 19-шы.
            if new.isdigit() and len(ending) > 4 and morphology.is_word(ending[1:]):
                return ending
            return next(
                (own for own in theirs if Levenshtein.distance(own, ending) == 1 < len(own) == len(ending)), None
            )
        if new.isdigit():
            return morphology.inflect(new, tags[0]).removeprefix(new)
        return next((own for own in theirs if morphology.read_endings(own.lstrip("-" + APOSTROPHES))[:1] == tags), None)

    def _fits_before(self, rest: str, in_mt: Sequence[regex.Match[str]]) -> bool:
        """Whether the next word can stay. A clitic follows the sound before it, and in Russian a noun its number."""
        following = rest.split()[:1]
        if not following or not is_word(following[0]):
            return True
        if self._pack and key(following[0]) not in self._pack.morphology.grammar.clitics:
            return True
        return any(found.string[found.end() :].split()[:1] == following for found in in_mt)

    def _translated(self, old: Sequence[str], new: Sequence[str]) -> Iterator[Edit | None]:
        """One term in the place of another, with its endings. None where it cannot be swapped."""
        match, pack, index = self._match, self._pack, self._sentence.index
        words = [*old, *new]
        if not pack or max(len(old), len(new)) > MAX_TERM_WORDS or not all(map(index.is_content_in_source, words)):
            return
        # A word in another number, or another form of it, changes endings and not the term.
        if not _is_same_number(old[-1], new[-1]) or not (term := self._translation(new)):
            return
        for run in _rendering(match, old) or _rare_rendering(match, old):
            start, end = match.spans[run.start][0], match.spans[run[-1]][1]
            form = in_place_of(match.keys[run.start : run.stop], term, pack)
            following = match.keys[run.stop : run.stop + 1]
            if not form or pack.morphology.grammar.clitics.keys() & following:
                yield None
            else:
                yield Edit(start, end, match.normalised[start:end], match_case(match.text[start:end], form))

    def _translation(self, words: Sequence[str]) -> str | None:
        """The dictionary form of the user's term for some source words, or else of the MT's."""
        term = self._terms.of(words[0]) if len(words) == 1 else None
        if term and term.is_consistent:
            return term.text
        sentence = self._sentence
        if not (found := _rendering(sentence, words)) or not self._pack:
            return None
        *head, last = sentence.keys[found[0].start : found[0].stop]
        # The MT's endings are those of its own sentence, and only a single word surely has none of its own.
        if head and "POSS3" in analysis(last, self._pack).tags:
            return None
        if self._sentence.index.links(words, [*head, last]).max(axis=0).min() < LINKED:
            return None
        return normalise(" ".join([*head, lemma(last, self._pack)]), self._pack)


def _is_same_number(old: str, new: str) -> bool:
    """Whether two English nouns are surely both plural or both singular. The s of status and address is no plural."""
    return all(old.endswith(endings) == new.endswith(endings) for endings in ("s", ("ss", "us", "is")))


def _without_closing_mark(tokens: Sequence[str]) -> tuple[Sequence[str], str]:
    return (tokens[:-1], tokens[-1]) if tokens[-1] in CLOSING_MARKS else (tokens, "")


def _occurrences(text: str, sentence: str) -> Iterator[regex.Match[str]]:
    """Where a translation copies `text`, with any ending that is written on it."""
    left = r"(?<!\w|\d[.,])" if is_word(text) else ""
    right = r"(?!\w|[.,]\d)" if is_word(text[-1]) else ""
    # A longer name may begin with it, so a name's ending must be set off.
    ending = _ENDING.replace("]?", "]") if text[-1].islower() and text[0].isalpha() else _ENDING
    return regex.finditer(f"{left}{regex.escape(text)}{ending}{right}", sentence) if text in sentence else iter(())


def _rendering(sentence: Sentence, words: Sequence[str]) -> list[range]:
    """The runs of tokens that translate all of some source words and nothing else."""
    translated = [translated_word(sentence, place) for place in range(len(sentence.keys))]
    found = runs([place for place, word in enumerate(translated) if word in words])
    return found if all({translated[place] for place in run} == set(words) for run in found) else []


def _rare_rendering(sentence: Sentence, words: Sequence[str]) -> list[range]:
    """The one token that is a rarer translation of a single source word, and has less to do with any other."""
    if len(words) > 1 or words[0] not in sentence.source_keys:
        return []
    own, best = sentence.links[sentence.source_keys.index(words[0])], sentence.links.max(axis=0)  # (tokens,) each
    places = ((own >= RARELY) & (own >= best)).nonzero()[0]
    return [range(places[0], places[0] + 1)] if len(places) == 1 else []
