"""The validation lines that a gate is calibrated on, as the chain would show them to the model."""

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
    """A gate for the proposer of `editor`, from real `pairs` that first pass through the chain `before`."""
    segments = _edited(before, [pair.mt for pair in pairs], pairs)
    return calibrate(_lines(editor, segments, [pair.pe for pair in pairs]), clean_share=None)


def gate_for_noise(editor: Editor, before: PostEditor, clean: Sequence[Pair], recipe: Recipe) -> Gate:
    """As `gate_for_pairs`, from the `pe` of `clean` pairs and the noise of a `recipe`.

    Each sentence is used three times: clean, with the errors that the speller leaves, and with errors as they come.
    """
    noise = Noise(before.pack, replace(recipe.noise, rate=min(recipe.noise.rate, SPARSE_RATE)))
    random = Random(recipe.seed)
    right = _edited(before, [pair.pe for pair in clean], clean)
    targets = [segment.text for segment in right]
    lines = _lines(editor, right, targets)
    for chain in (before, before.only("orthography")):
        segments = _edited(chain, [noise.corrupt(text, random) for text in targets], clean)
        wrong = [row for row, segment in enumerate(segments) if segment.text != targets[row]]
        lines += _lines(editor, [segments[row] for row in wrong], [targets[row] for row in wrong])
    # Without a lexicon there is no `repair`, and every correction is a `respelling`.
    return calibrate(lines, recipe.clean_lines, NEED_REAL_PAIRS if before.pack else NEED_REAL_PAIRS - {"respelling"})


def describe(gate: Gate) -> str:
    """What a `gate` accepts, in words."""
    if gate.accept == "some":
        return f"the surest edits of these kinds: {', '.join(gate.thresholds)}"
    return "the whole rewrite" if gate.accept == "all" else "nothing, since no edit clearly gained on validation"


def _edited(chain: PostEditor, texts: Sequence[str], pairs: Sequence[Pair]) -> list[Segment]:
    segments = [chain.segment(text, pair.src or None) for text, pair in zip(texts, pairs, strict=True)]
    chain.run(segments)
    return segments


def _lines(editor: Editor, segments: Sequence[Segment], targets: Sequence[str]) -> list[Line]:
    return list(map(Line, [segment.text for segment in segments], targets, editor.candidates(segments)))
