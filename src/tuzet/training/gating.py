"""The validation lines that a gate is fitted to, as the chain would show them to the model."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tuzet.chain import PostEditor
from tuzet.data.noise import Noise
from tuzet.inference.gate import Gate
from tuzet.inference.gate.calibration import Line, calibrate
from tuzet.stages.editor import Editor
from tuzet.stages.memory import Pair
from tuzet.text.segment import Segment
from tuzet.training.recipe import Recipe

MAX_LINES = 1500
# Training noise is dense, to teach much; real errors stand alone in their sentence.
SPARSE_RATE = 0.07
# Noise says nothing of how often real text has a rare but right word, a strange name, or a noun twice.
NEED_REAL_PAIRS = {"respelling", "name", "doubling"}


def gate_for_pairs(editor: Editor, before: PostEditor, pairs: Sequence[Pair]) -> Gate:
    segments = _shown(before, [pair.mt for pair in pairs], pairs)
    return calibrate(_lines(editor, segments, [pair.pe for pair in pairs]), clean_share=None)


def gate_for_noise(editor: Editor, before: PostEditor, clean: Sequence[Pair], recipe: Recipe) -> Gate:
    """Each sentence three times: clean, with the errors that the rules leave, and with errors as they come."""
    noise = Noise(before.pack, replace(recipe.noise, rate=min(recipe.noise.rate, SPARSE_RATE)))
    random = Random(recipe.seed)
    right = _shown(before, [pair.pe for pair in clean], clean)
    targets = [segment.text for segment in right]
    lines = _lines(editor, right, targets)
    for stages in (before, before.only("orthography")):
        segments = _shown(stages, [noise.corrupt(text, random) for text in targets], clean)
        rows = [row for row, segment in enumerate(segments) if segment.text != targets[row]]
        lines += _lines(editor, [segments[row] for row in rows], [targets[row] for row in rows])
    # Without a lexicon there is no `repair`, and every correction is a `respelling`.
    return calibrate(lines, recipe.clean_lines, NEED_REAL_PAIRS if before.pack else NEED_REAL_PAIRS - {"respelling"})


def _shown(before: PostEditor, texts: Sequence[str], pairs: Sequence[Pair]) -> list[Segment]:
    segments = [before.segment(text, pair.src or None) for text, pair in zip(texts, pairs, strict=True)]
    before.run(segments)
    return segments


def _lines(editor: Editor, segments: Sequence[Segment], targets: Sequence[str]) -> list[Line]:
    return list(map(Line, [segment.text for segment in segments], targets, editor.candidates(segments)))
