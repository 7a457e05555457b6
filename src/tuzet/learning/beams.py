"""The candidates that an editor's outputs give: each difference from the MT, and neighbouring ones together."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from tuzet.learning.candidates import BeamVote, Candidates
from tuzet.learning.fuzzy import differences, edit_of, stretches
from tuzet.learning.tokens import Sentence, keys
from tuzet.text.diff import diff
from tuzet.text.protected import find_protected


def propose_beams(candidates: Candidates, beams: Sequence[str], copied: str, has_read_source: bool) -> None:
    """Add to `candidates` each way of bringing the MT closer to one of the `beams`.

    Args:
        candidates: Those of a sentence.
        beams: The editor's outputs, the best first, as `plain` gives them.
        copied: The MT after a round trip through the tokenizer. What that loses, the editor would seem to edit.
        has_read_source: Whether the editor was given the source.
    """
    mt = candidates.sentence
    untouchable = [(edit.start, edit.end) for edit in diff(mt.text, copied)]
    untouchable += [(start, end) for start, end, _ in find_protected(mt.text)]
    for rank, text in enumerate(beams):
        target = Sentence(text.strip(), mt.source, mt.stem)
        if not target.tokens or "\ufffd" in text:
            continue
        for start, end, after in dict.fromkeys(_changes(mt, target)):
            if any(first < end and start < last for first, last in untouchable):
                continue
            candidate = candidates.add(start, end, after)
            if not candidate.beams or candidate.beams[-1].rank != rank:
                candidate.beams.append(BeamVote(rank, target, mt.edited([candidate]) == target.text, has_read_source))


def _changes(mt: Sentence, target: Sentence) -> Iterator[tuple[int, int, str]]:
    if edits := diff(mt.text, target.text):
        start, end = edits[0].start, edits[-1].end
        yield start, end, target.text[start : len(target.text) - len(mt.text) + end]
    # The comparison of words below does not see capitals, spaces or typography.
    yield from ((edit.start, edit.end, edit.after) for edit in edits if keys(edit.before) == keys(edit.after))
    parts = stretches(mt.keys, target.keys)
    runs = [first.through(last) for first, last in combinations(parts, 2)]
    for difference in [*parts, *runs, *differences(mt, target, close=True)]:
        if mt.keys[difference.first : difference.last] != target.keys[difference.new_first : difference.new_last]:
            yield edit_of(mt, target, difference)
