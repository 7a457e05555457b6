"""Post-edits as a language model learns from them: the prompt that `edit` would send for each, and the right answer.

Nothing here needs torch, so `tuzet data export` writes the very rows that `tuzet train` learns from.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tuzet.chain import PostEditor
from tuzet.data.split import source_key
from tuzet.learning import Memory, Pair
from tuzet.learning.briefs import Briefer
from tuzet.learning.entries import index_of, sentence_pairs
from tuzet.learning.fitting import FOLDS
from tuzet.learning.lessons.records import Records
from tuzet.learning.opened import OpenMemory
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


def shown(pairs: Sequence[Pair], memory: Memory | OpenMemory, also_undrafted: bool = False) -> list[Shown]:
    """Each of `pairs` as `edit` would send it with this `memory`. One that it would not send whole is left out.

    With `also_undrafted`, a pair that the memory edits comes again with its MT as the draft. Those rows show best how
    the matches are followed, and a model must do so itself for a term that the memory has not yet proved.
    """
    lang = (memory.memory if isinstance(memory, OpenMemory) else memory).lang
    editor, briefer = PostEditor(lang, level="light", neural=False, memory=memory), Briefer()
    lines = {editor.segment(composed(pair.mt), composed(pair.src) or None): pair for pair in pairs}
    rows = [
        Shown(lines[draft.line], draft, briefer(draft))
        for draft in editor.drafts(list(lines))
        if draft.text == draft.line.text.strip() and max(len(draft.text), len(draft.source)) <= MAX_SEGMENT
    ]
    for pair, draft, _ in [row for row in rows if also_undrafted and row.draft.line.edits]:
        undrafted = Sentence(editor.segment(draft.line.mt, draft.line.source), draft.index)
        undrafted.doubts = editor.limits.doubts(undrafted.segment)
        rows.append(Shown(pair, undrafted, briefer(undrafted)))
    return rows


def out_of_fold(pairs: Sequence[Pair], memory: Memory, also_undrafted: bool = False) -> Iterator[Shown]:
    """As `shown`, but no pair gets its draft or its matches from a memory that has seen it.

    Otherwise its answer would be in its prompt, and a model would learn to copy the first match. A fold is a run of
    neighbours, since in use a document's other lines are not in the memory either.
    """
    size = math.ceil(len(pairs) / FOLDS) or 1
    folds = [pairs[start : start + size] for start in range(0, len(pairs), size)]
    for fold, lacking in zip(folds, _without_each(memory, folds), strict=True):
        yield from shown(fold, lacking, also_undrafted)


def without(memory: Memory, pairs: Sequence[Pair]) -> Memory:
    """`memory` without the entries that have the source or the MT of any of `pairs`, or what it learned from those."""
    return next(_without_each(memory, [pairs])).memory


def _without_each(memory: Memory, folds: Sequence[Sequence[Pair]]) -> Iterator[OpenMemory]:
    """The translation memory lacks the sources of all the folds, so that it is indexed only once."""
    sources = _keys(pair.src for fold in folds for pair in fold)
    memory = replace(memory, units=[unit for unit in memory.units if _key(unit.src) not in sources])
    index = index_of(memory)
    records = cache(lambda: Records(index.pairs, index.pack))
    keyed = [(pair, _key(pair.src), _key(pair.mt)) for pair in memory.pairs]
    for fold in folds:
        sources, drafts = _keys(pair.src for pair in fold), _keys(pair.mt for pair in fold)
        gone = dict.fromkeys(pair for pair, source, mt in keyed if source in sources or mt in drafts)
        sentences = {(each.mt, each.src) for each in sentence_pairs(list(gone), memory.lang)}
        rows = {row for row, each in enumerate(index.pairs) if (each.mt, each.src) in sentences}
        kept = [pair for pair in memory.pairs if pair not in gone]
        own = replace(memory, pairs=kept, edits=records().lessons(rows)) if gone else memory
        yield OpenMemory(own, index.with_pairs([each for row, each in enumerate(index.pairs) if row not in rows]))


def _keys(texts: Iterable[str]) -> set[int | None]:
    return set(map(_key, filter(None, texts)))


def _key(text: str) -> int | None:
    return source_key({"src": text}) if text else None
