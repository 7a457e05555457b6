"""Calibrating a trained editor's gates: on post-edits if there are any to validate on, and else on noise."""

import logging
from collections.abc import Sequence
from dataclasses import asdict, replace
from random import Random

from tuzet.adaptation.learning import Report
from tuzet.chain import PostEditor
from tuzet.data.noise import Noise
from tuzet.learning import Pair
from tuzet.learning.editor import Editor
from tuzet.learning.entries import lines_of, sentence_pairs
from tuzet.learning.fitting import Fold, examples_of, fit_editor
from tuzet.learning.gate.calibration import calibrate
from tuzet.learning.index import MemoryIndex
from tuzet.training.recipe import Recipe

log = logging.getLogger(__name__)

MAX_LINES = 1500
NEARLY = 0.9
"""A memory also recalls sentences, so an editor keeps it unless that costs more than the rest of its gain."""
# Training noise is dense, to teach much; real errors stand alone in their sentence.
SPARSE_RATE = 0.07
# Noise says nothing of how often real text has a rare but right word, a strange name, or a noun twice.
NOISE_KINDS = ("repair", "restoration", "repeat")


def calibrate_on_pairs(
    editor: Editor, chain: PostEditor, pairs: Sequence[Pair], units: Fold, memory: Report | None, harm: float
) -> None:
    """Set the gates in an editor's manifest, and whether it is best with its memory.

    Args:
        editor: It offers whole sentences.
        chain: The rules, in the user's style.
        pairs: Post-edits that the editor was not trained on.
        units: Segments of the translation memory that it was not trained on.
        memory: The cross-validation of a memory that holds them too, if there is one.
        harm: The recipe's.
    """
    manifest = editor.manifest
    sentences = sentence_pairs([line for pair in pairs for line in lines_of(pair)], manifest.lang)
    every, right = (Fold(own, MemoryIndex(manifest.lang), []) for own in (sentences, units.pairs))
    alone = fit_editor(editor.proposer, [every], right, None, chain.limits, harm)
    manifest.gate, worth = asdict(alone.gate), {"the editor": alone.worth}
    if memory:
        unseen = set(sentences)
        folds = [fold._replace(pairs=[pair for pair in fold.pairs if pair in unseen]) for fold in memory.folds]
        joint = fit_editor(editor.proposer, folds, units, memory.calibration, chain.limits, harm)
        # The memory's gain was measured on all its pairs, and the editor's on those that it has not seen.
        drafted = memory.calibration.worth * len(joint.mt) / max(len(memory.calibration.mt), 1)
        manifest.gate_with_memory, manifest.with_memory = (
            asdict(joint.gate),
            drafted + joint.worth >= NEARLY * alone.worth,
        )
        worth |= {"the memory": drafted, "both": drafted + joint.worth}
    scores = ", ".join(f"{name} {value:.0f}" for name, value in worth.items())
    log.info("words gained on %d validation sentences, with a loss counted %g times: %s", len(sentences), harm, scores)


def calibrate_on_noise(editor: Editor, before: PostEditor, clean: Sequence[Pair], recipe: Recipe) -> None:
    """Set an editor's gate, from the `pe` of `clean` pairs and the noise of a `recipe`, after the chain `before`.

    Each sentence is used three times: clean, with the errors that the speller leaves, and with errors as they come.
    """
    noise, random = (
        Noise(before.pack, replace(recipe.noise, rate=min(recipe.noise.rate, SPARSE_RATE))),
        Random(recipe.seed),
    )
    sources = [pair.src for pair in clean]

    def edited(chain: PostEditor, texts: Sequence[str]) -> list[str]:
        return [result.text for result in chain.stream(texts, sources)]

    right = edited(before, [pair.pe for pair in clean])
    shown = (MemoryIndex(recipe.lang), [editor.proposer], before.limits)
    examples = list(examples_of([(text, source, None) for text, source in zip(right, sources, strict=True)], *shown))
    for chain in (before, before.only("orthography")):
        rows = zip(edited(chain, [noise.corrupt(text, random) for text in right]), sources, right, strict=True)
        examples += examples_of([row for row in rows if row[0] != row[2]], *shown)
    # Without a lexicon there is no `repair`, and every correction is a `respelling`.
    kinds = NOISE_KINDS if before.pack else (*NOISE_KINDS, "respelling")
    gate = calibrate(examples, harm=recipe.harm, right_text=recipe.clean_lines, kinds=kinds).gate
    editor.manifest.gate = asdict(gate)
    log.info("the gate accepts the surest edits of these kinds: %s", ", ".join(gate.thresholds) or "none")
