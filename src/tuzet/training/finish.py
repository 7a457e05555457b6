"""What follows the last step: saving the model, fitting its gate, and scoring it."""

import json
import logging
from pathlib import Path

from tuzet.chain import PostEditor
from tuzet.evaluation.compare import Scores
from tuzet.inference.gate import Gate
from tuzet.inference.gate.features import count_seen
from tuzet.inference.manifest import Manifest
from tuzet.io.files import write_whole
from tuzet.models.backends import TorchBackend
from tuzet.models.codec import Codec
from tuzet.models.export import can_export, export_onnx
from tuzet.models.languages import set_languages
from tuzet.models.loading import device, load_model, save_weights
from tuzet.models.tokenizer import language_tag
from tuzet.stages.editor import Editor
from tuzet.stages.memory import Memory, Pair
from tuzet.stages.memory.learning import MAX_PAIRS, learn
from tuzet.stages.proposers.seq2seq import Seq2SeqProposer
from tuzet.text.codes import language_code
from tuzet.training import gating, results
from tuzet.training.folder import MEMORY, RESULTS
from tuzet.training.material import Material, as_pairs
from tuzet.training.recipe import Recipe
from tuzet.training.start import Start, base_folder
from tuzet.translation import Translator
from tuzet.translation.seq2seq import Seq2SeqTranslator

log = logging.getLogger(__name__)


def finish(recipe: Recipe, material: Material, begun: Start) -> None:
    """The manifest is written last: a folder that has one is whole."""
    output, model = Path(recipe.output), begun.model
    adapted = hasattr(model, "merge_and_unload")
    if adapted and not begun.merge:
        save_weights(model, output)
    model = model.merge_and_unload() if adapted else model
    if not adapted or begun.merge:
        save_weights(model, output)
    begun.tokenizer.save_pretrained(output)

    manifest = Manifest(
        recipe.lang,
        recipe.max_tokens,
        task=recipe.task,
        source_lang=recipe.source_lang,
        directions=recipe.directions,
        segment=recipe.segment,
        reads_source=recipe.task == "edit" and recipe.source > 0 and any(any(rows["src"]) for rows in material.phases),
        prefix=recipe.prefix,
        base=begun.base,
        license=begun.license,
        rules=material.rules.style.rules,
    )
    if recipe.task == "edit" and can_export(model, begun.tokenizer, output):
        export_onnx(model, output)
    codec = begun.codec(recipe.prefix)
    editor = Editor(Seq2SeqProposer(TorchBackend(model.to(device()), codec), codec, manifest))
    base = _base(recipe, manifest) if adapted or recipe.task == "translate" else None
    scores = (
        _finish_editor(recipe, material, editor, base)
        if recipe.task == "edit"
        else _finish_translator(recipe, material, editor, base)
    )
    with write_whole(output / RESULTS) as stream:
        json.dump(scores, stream, indent=1, ensure_ascii=False)
    manifest.save(output)


def _base(recipe: Recipe, manifest: Manifest) -> Editor | None:
    """The model as it was before training, to be scored with the same decoding."""
    if not (folder := base_folder(recipe)):
        return None
    model, tokenizer = load_model(folder)
    # Without the new language, its best answer is in the related one that the new code was copied from.
    related = {language_code(new): language_code(like) for new, like in recipe.new_languages.items()}
    set_languages(model, tokenizer, *(related.get(lang, lang) for lang in (recipe.input_lang, recipe.lang)))
    codec = Codec(tokenizer, recipe.prefix)
    return Editor(Seq2SeqProposer(TorchBackend(model.to(device()), codec), codec, manifest))


def _finish_editor(recipe: Recipe, material: Material, editor: Editor, base: Editor | None) -> Scores:
    manifest, rules = editor.manifest, material.rules
    real = [pair for rows in material.phases for pair in as_pairs(rows, MAX_PAIRS) if pair.mt]
    manifest.seen = count_seen([pair.mt for pair in real], [pair.pe for pair in real])
    memory = Memory(recipe.lang)
    if len(material.real) and recipe.memory:
        log.info("learning a memory from the training pairs")
        memory, _ = learn(memory, as_pairs(material.real, len(material.real) + 1))
        memory = memory.with_harmful_rules_off(manifest.rules)
        memory.save(Path(recipe.output, MEMORY))

    log.info("calibrating the gate")
    if validation := as_pairs(material.held_out, gating.MAX_LINES):
        manifest.gate = gating.gate_for_pairs(editor, rules, validation)
        if memory.edits:
            after_memory = PostEditor(recipe.lang, level="light", neural=False, memory=memory)
            manifest.gate_after_memory = gating.gate_for_pairs(editor, after_memory, validation)
    else:
        manifest.gate = gating.gate_for_noise(editor, rules, as_pairs(material.validation, gating.MAX_LINES), recipe)
    log.info("the gate accepts %s", _describe(manifest.gate))
    return {
        name: results.editor_results(editor, base, memory, pairs) for name, pairs in _tests(material, memory).items()
    }


def _finish_translator(recipe: Recipe, material: Material, trained: Editor, base: Editor | None) -> Scores:
    models = ({"base": base} if base else {}) | {results.MODEL: trained}
    rows = material.test[:: len(material.test) // results.MAX_LINES + 1]
    directions = [direction or f"{recipe.input_lang}-{recipe.lang}" for direction in rows["direction"]]

    def translator(each: Editor, source_lang: str, lang: str) -> Translator:
        # A base that lacks the tag is asked without one.
        tagged = bool(recipe.directions) and language_tag(lang) in each.proposer.tokenizer.tokenizer.get_added_vocab()
        return Seq2SeqTranslator(each.proposer.backend, each.proposer.tokenizer, source_lang, lang, tagged)

    translators = {
        name: {direction: translator(each, *direction.split("-")) for direction in set(directions)}
        for name, each in models.items()
    }
    return {"new": results.translator_results(translators, rows["src"], rows["pe"], directions)} if directions else {}


def _tests(material: Material, memory: Memory) -> dict[str, list[Pair]]:
    """A segment is repeated if its source or its MT was trained on."""
    known = {pair.mt for pair in memory.pairs}
    test = as_pairs(material.test, results.MAX_LINES)
    groups = {
        "new": [pair for pair in test if pair.mt.strip() not in known],
        "repeated": [pair for pair in test if pair.mt.strip() in known]
        + as_pairs(material.repeated, results.MAX_LINES),
    }
    return {name: pairs for name, pairs in groups.items() if pairs}


def _describe(gate: Gate) -> str:
    if gate.accept == "some":
        return f"the surest edits of these kinds: {', '.join(gate.thresholds)}"
    return {"all": "the whole rewrite", "nothing": "nothing, since no edit clearly gained on validation"}[gate.accept]
