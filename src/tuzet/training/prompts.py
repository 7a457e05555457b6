"""Post-edits as a language model learns from them: the prompt that `edit` would send for each, and the right answer.

Nothing here needs torch, so `tuzet data export` writes the very rows that `tuzet train` learns from.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tuzet.chain import PostEditor
from tuzet.data.split import source_key
from tuzet.languages.pack import load_pack
from tuzet.learning import Memory, Pair
from tuzet.learning.briefs import Briefer
from tuzet.learning.entries import sentence_pairs
from tuzet.learning.fitting import FOLDS
from tuzet.learning.lessons.records import Records
from tuzet.learning.revision import MAX_SEGMENT
from tuzet.learning.sentence import Sentence
from tuzet.llm import Brief
from tuzet.text.composition import composed


class Shown(NamedTuple):
    """A post-edit's `pair`, its `draft` as a sentence of the chain, and the `brief` that a model gets for that."""

    pair: Pair
    draft: Sentence
    brief: Brief

    @property
    def answer(self) -> str:
        """The post-edit in plain text. A right draft is its own answer."""
        return composed(self.pair.pe)


def shown(pairs: Sequence[Pair], memory: Memory) -> list[Shown]:
    """Each of `pairs` as `edit` would send it with this `memory`. One that it would not send whole is left out."""
    editor, briefer = PostEditor(memory.lang, level="light", neural=False, memory=memory), Briefer()
    lines = {editor.segment(composed(pair.mt), composed(pair.src) or None): pair for pair in pairs}
    return [
        Shown(lines[draft.line], draft, briefer(draft))
        for draft in editor.drafts(list(lines))
        if draft.text == draft.line.text.strip() and max(len(draft.text), len(draft.source)) <= MAX_SEGMENT
    ]


def out_of_fold(pairs: Sequence[Pair], memory: Memory) -> Iterator[Shown]:
    """As `shown`, but no pair gets its draft or its matches from a memory that has seen it.

    Otherwise its answer would be in its prompt, and a model would learn to copy the first match. A fold is a run of
    neighbours, since in use a document's other lines are not in the memory either.
    """
    size = math.ceil(len(pairs) / FOLDS) or 1
    for start in range(0, len(pairs), size):
        fold = pairs[start : start + size]
        yield from shown(fold, without(memory, fold))


def without(memory: Memory, pairs: Collection[Pair]) -> Memory:
    """`memory` without the entries that have the source or the MT of any of `pairs`, or what it learned from those."""
    sources, drafts = ({_key(getattr(pair, side)) for pair in pairs} - {None} for side in ("src", "mt"))
    kept = [pair for pair in memory.pairs if _key(pair.src) not in sources and _key(pair.mt) not in drafts]
    units = [unit for unit in memory.units if _key(unit.src) not in sources]
    if len(kept) == len(memory.pairs):
        return replace(memory, units=units)
    lessons = Records(sentence_pairs(kept, memory.lang), load_pack(memory.lang)).lessons()
    return replace(memory, pairs=kept, units=units, edits=lessons)


def _key(text: str) -> int | None:
    return source_key({"src": text}) if text else None
