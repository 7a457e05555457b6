"""Calibrating a trained editor's gate: on post-edits if there are any to validate on, and else on noise."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tuzet.chain import PostEditor
from tuzet.data.noise import Noise
from tuzet.inference.gate import Gate
from tuzet.inference.gate.calibration import Line, calibrate
from tuzet.inference.manifest import Manifest
from tuzet.languages.pack import load_pack
from tuzet.learning import Pair
from tuzet.learning.calibration import Calibration, Fold
from tuzet.learning.editor import Editor
from tuzet.learning.learning import as_sentences
from tuzet.learning.reranking import calibrate_editor
from tuzet.learning.rewriter import Rewriter
from tuzet.learning.wording import Wording
from tuzet.text.segment import Segment
from tuzet.training.recipe import Recipe

log = logging.getLogger(__name__)

MAX_LINES = 1500
# Training noise is dense, to teach much; real errors stand alone in their sentence.
SPARSE_RATE = 0.07
# Noise says nothing of how often real text has a rare but right word, a strange name, or a noun twice.
NEED_REAL_PAIRS = {"respelling", "name", "doubling"}


def calibrate_on_pairs(
    rewriter: Rewriter, manifest: Manifest, pairs: Sequence[Pair], learned: Calibration | None, harm: float
) -> None:
    """Set the ranked gates in an editor's `manifest`, and whether it is best with its memory.

    Args:
        rewriter: The editor.
        manifest: The editor's own.
        pairs: Post-edits that the editor was not trained on.
        learned: The cross-validation of a memory that holds them too, if there is one.
        harm: The recipe's.
    """
    sentences = as_sentences(pairs, load_pack(manifest.lang))
    alone = calibrate_editor(rewriter, [Fold(sentences, Wording(manifest.lang, [], [], None), None)], {}, harm)
    manifest.ranked_gate = alone.gate
    worth = {"the editor": alone.after}
    if learned:
        unseen = set(sentences)
        folds = [fold._replace(pairs=[pair for pair in fold.pairs if pair in unseen]) for fold in learned.folds]
        joint = calibrate_editor(rewriter, folds, dict(zip(learned.held_out, learned.edited, strict=True)), harm)
        manifest.ranked_gate_with_memory, manifest.with_memory = joint.gate, joint.after >= alone.after
        worth |= {"the memory": joint.before, "both": joint.after}
    scores = ", ".join(f"{name} {value:.0f}" for name, value in worth.items())
    log.info("words gained on %d validation sentences, with a loss counted %g times: %s", len(sentences), harm, scores)


def gate_for_noise(editor: Editor, before: PostEditor, clean: Sequence[Pair], recipe: Recipe) -> Gate:
    """A gate for `editor`, from the `pe` of `clean` pairs and the noise of a `recipe`, after the chain `before`.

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


def _edited(chain: PostEditor, texts: Sequence[str], pairs: Sequence[Pair]) -> list[Segment]:
    segments = [chain.segment(text, pair.src or None) for text, pair in zip(texts, pairs, strict=True)]
    chain.run(segments)
    return segments


def _lines(editor: Editor, segments: Sequence[Segment], targets: Sequence[str]) -> list[Line]:
    return list(map(Line, [segment.text for segment in segments], targets, editor.candidates(segments)))
