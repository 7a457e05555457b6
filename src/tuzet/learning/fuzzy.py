"""A proposer: the differences between the MT and the user's translation of a similar source."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Indel

from tuzet.learning.candidates import Candidates, MatchVote, Origin
from tuzet.learning.corpus import FuzzyMatch
from tuzet.learning.tokens import Sentence, is_word

CLOSE = 0.55
"""From this similarity on, a match may rewrite more than a few tokens at once."""
MAX_TOKENS = 4
MIN_ANCHORS = 2
"""A match that is not close must share so many tokens with the MT around a difference."""


class Difference(NamedTuple):
    """Tokens of the MT, and the tokens that the match has in their place."""

    first: int
    last: int
    new_first: int
    new_last: int

    @property
    def size(self) -> int:
        return max(self.last - self.first, self.new_last - self.new_first)

    def through(self, other: "Difference") -> "Difference":
        return Difference(self.first, other.last, self.new_first, other.new_last)


def propose_differences(candidates: Candidates, origin: Origin, match: FuzzyMatch, target: Sentence) -> None:
    """Add to `candidates` each way of bringing the MT closer to `target`, the target of `match`."""
    mt, close = candidates.sentence, match.similarity >= CLOSE
    likeness = Indel.normalized_similarity(mt.stems, target.stems)
    for difference in dict.fromkeys(differences(mt, target, close)):
        first, last, new_first, new_last = difference
        if mt.keys[first:last] == target.keys[new_first:new_last]:
            continue
        left = _shared(mt.stems[:first][::-1], target.stems[:new_first][::-1])
        right = _shared(mt.stems[last:], target.stems[new_last:])
        if not close and left + right < MIN_ANCHORS and mt.stems[first:last] != target.stems[new_first:new_last]:
            continue
        candidate = candidates.add(*edit_of(mt, target, difference))
        if not candidate.matches or candidate.matches[-1].match is not match:
            candidate.matches.append(MatchVote(origin, match, target, left, right, likeness))


def differences(mt: Sentence, target: Sentence, close: bool) -> Iterator[Difference]:
    """Each stretch that differs, whole and by its parts, and from a close match also several stretches together."""
    whole = stretches(mt.keys, target.keys)
    parts = stretches(mt.stems, target.stems)
    for stretch in [*whole, *parts]:
        if close or stretch.size <= MAX_TOKENS:
            yield stretch
        first, last, new_first, new_last = stretch
        # Only in stretches of nearly one length do the words at the ends stand for each other.
        old, new = last - first, new_last - new_first
        if min(old, new) > 0 and stretch.size > 1 and abs(old - new) <= 1:
            yield Difference(first, first + 1, new_first, new_first + 1)
            yield Difference(last - 1, last, new_last - 1, new_last)
    # Another form of the same word, wherever it stands.
    forms = {stem: place for place, stem in enumerate(target.stems)}
    for place, stem in enumerate(mt.stems):
        if stem in forms and mt.keys[place] not in target.keys:
            yield Difference(place, place + 1, forms[stem], forms[stem] + 1)
    if close and len(whole) > 1:
        yield from (first.through(second) for first, second in pairwise(whole))
        yield whole[0].through(whole[-1])


def stretches(old: Sequence[str], new: Sequence[str]) -> list[Difference]:
    """Where two lists of tokens differ, between their longest common subsequence."""
    found, first, new_first = [], 0, 0
    for block in Indel.opcodes(old, new).as_matching_blocks():
        if (first, new_first) != (block.a, block.b):
            found.append(Difference(first, block.a, new_first, block.b))
        first, new_first = block.a + block.size, block.b + block.size
    return found


def _shared(first: Sequence[str], second: Sequence[str]) -> int:
    """How many tokens two texts begin with in common. An end that they reach together counts as one."""
    count = 0
    for one, other in zip([*first[:4], ""], [*second[:4], ""], strict=False):
        if one != other:
            break
        count += 1
    return count


def edit_of(mt: Sentence, target: Sentence, difference: Difference) -> tuple[int, int, str]:
    """The span of the MT and its new text, with the spaces and the capital that the place needs."""
    first, last, new_first, new_last = difference
    if first < last and new_first < new_last:
        after = target.text[target.starts[new_first] : target.ends[new_last - 1]]
        edges = (mt.tokens[first], mt.tokens[last - 1], target.tokens[new_first], target.tokens[new_last - 1])
        if all(map(is_word, edges)):
            return mt.starts[first], mt.ends[last - 1], _cased(after, mt, first, target, new_first)
    # The word after an edit at the start gains or loses a capital.
    followed = last < len(mt.tokens) and new_last < len(target.tokens) and mt.keys[last] == target.keys[new_last]
    if first == 0 and followed and (first == last or new_first == new_last):
        last, new_last = last + 1, new_last + 1
    start, end = mt.gap(first, last)
    after = target.text[slice(*target.gap(new_first, new_last))]
    if first == 0:
        after = after.lstrip()
    elif new_first == 0:
        after = " " + after
    if last == len(mt.tokens):
        after = after.rstrip()
    elif new_last == len(target.tokens) and is_word(mt.tokens[last]):
        after += " "
    return start, end, _cased(after, mt, first, target, new_first)


def _cased(after: str, mt: Sentence, first: int, target: Sentence, new_first: int) -> str:
    """A capital that only opens a sentence stays where the sentence opens."""
    if first == 0 and new_first > 0 and mt.text[:1].isupper():
        return after[:1].upper() + after[1:]
    lower_case_here = first < len(mt.tokens) and mt.tokens[first].islower()
    if first > 0 and new_first == 0 and lower_case_here and target.tokens[0].istitle():
        return after.replace(target.tokens[0], target.tokens[0].lower(), 1)
    return after
