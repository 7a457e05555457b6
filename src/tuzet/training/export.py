"""Post-edits in the conversational formats of trl, for fine-tuning a language model with other tools."""

import json
import logging
from collections.abc import Callable, Sequence
from pathlib import Path

from tuzet.errors import InputError
from tuzet.io.files import StrPath, write_whole
from tuzet.learning import Memory, Pair
from tuzet.learning.entries import lines_of
from tuzet.llm import messages
from tuzet.llm.model import Message
from tuzet.text.composition import composed
from tuzet.training.prompts import Shown, out_of_fold

log = logging.getLogger(__name__)

Example = dict[str, list[Message]]


def _answer(text: str) -> list[Message]:
    return [{"role": "assistant", "content": text}]


def _chat(row: Shown) -> Example | None:
    return {"messages": [*messages(row.brief, plain=True), *_answer(row.answer)]}


def _preference(row: Shown) -> Example | None:
    """The post-edit is preferred to the draft, or to the MT where the memory has mended that."""
    worse = next((text for text in (row.draft.text, composed(row.pair.mt)) if text != row.answer), None)
    if worse is None:
        return None
    return {"prompt": messages(row.brief, plain=True), "chosen": _answer(row.answer), "rejected": _answer(worse)}


FORMATS: dict[str, Callable[[Shown], Example | None]] = {"chat": _chat, "preference": _preference}


def export(pairs: Sequence[Pair], memory: Memory, format: str, path: StrPath, inputs: Sequence[StrPath] = ()) -> None:
    """Write `pairs` as JSON Lines in one of the `FORMATS`, with the drafts and the matches of `memory`.

    The file at `path` is no more readable than any of the `inputs` that its text comes from.
    """
    if path != "-" and Path(path).suffix.lower() != ".jsonl":
        raise InputError(f"{path}: the examples are written as .jsonl")
    lines, asked, written = [line for pair in pairs for line in lines_of(pair)], 0, 0
    with write_whole(path, as_private_as=inputs) as stream:
        for row in out_of_fold(lines, memory):
            asked += 1
            if example := FORMATS[format](row):
                print(json.dumps(example, ensure_ascii=False), file=stream)
                written += 1
        left_out = {"would not be sent to a model": len(lines) - asked, "were right as they stood": asked - written}
        notes = "".join(f"; {count:,} lines {why}" for why, count in left_out.items() if count)
        if not written:
            raise InputError(f"there is nothing to export{notes}")
    log.info("wrote %s examples%s", f"{written:,}", notes)
