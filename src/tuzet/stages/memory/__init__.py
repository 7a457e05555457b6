"""The user's own corrections: whole sentences that come again, and the edits learned from them."""

from collections import defaultdict
from collections.abc import Iterator

from tuzet.languages.pack import Pack
from tuzet.reasons import Reason
from tuzet.stages.base import Step
from tuzet.stages.memory.patterns import Matcher
from tuzet.stages.memory.store import Learned, Memory, Pair
from tuzet.text.composition import composed
from tuzet.text.diff import diff
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment

__all__ = ["LearnedEdits", "Memory", "Pair", "Recall"]


class Recall(Step):
    stage, rule = "memory", "corrected-sentences"
    builtin, whole_line, locks = False, True, True

    def __init__(self, memory: Memory) -> None:
        self._pairs: dict[str, list[Pair]] = defaultdict(list)
        for pair in reversed(memory.pairs):
            self._pairs[composed(pair.mt).strip()].append(pair)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text, source = segment.text.strip(), composed(segment.source or "").split()
        # The same MT of another source may need another correction.
        fitting = [
            pair
            for pair in self._pairs.get(text, ())
            if not (source and pair.src) or composed(pair.src).split() == source
        ]
        if fitting:
            start = segment.text.index(text)
            for edit in diff(text, composed(fitting[0].pe).strip()) or [Edit(0, 0, "", "")]:
                yield segment.edit(start + edit.start, start + edit.end, edit.after, Reason("memory-sentence"))


class LearnedEdits(Step):
    stage, rule = "memory", "learned-edits"
    builtin, locks = False, True

    def __init__(self, memory: Memory, pack: Pack | None) -> None:
        self._matcher = Matcher([edit for edit in memory.edits if edit.before.strip() not in memory.never], pack)
        self._never = set(memory.never)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.text
        matches = (match for match in self._matcher.matches(text) if text[match.start : match.end] not in self._never)
        for pattern, start, end, after in self._matcher.choose(text, matches):
            assert isinstance(pattern, Learned)
            reason = Reason("memory-edit", helped=pattern.helped, harmed=pattern.harmed)
            yield segment.edit(start, end, after, reason)
