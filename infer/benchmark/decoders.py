"""The shipped transformers, decoded in each way, against `generate` and CTranslate2 on the same weights and inputs."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import torch
from sacrebleu import CHRF
from samples import nllb_output

from tuzet import PostEditor
from tuzet.evaluation.tables import Table
from tuzet.languages.pack import load_pack
from tuzet.models.codec import Ids
from tuzet.models.decoding import ended, rewrite
from tuzet.models.editor import Editor, output_limit
from tuzet.models.int8 import Int8, export
from tuzet.models.pieces import Piece, cut, sentences
from tuzet.stages.neural import WEIGHTS
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.segment import Segment

BATCH, SINGLES = 32, 60


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


@torch.inference_mode()
def stock_generate(editor: Editor, inputs: Sequence[Ids], limits: Sequence[int]) -> list[Ids | None]:
    order = sorted(range(len(inputs)), key=limits.__getitem__)
    outputs: dict[int, Ids | None] = {}
    for rows in (order[start : start + BATCH] for start in range(0, len(order), BATCH)):
        batch = {
            name: ids.to(editor.model.device) for name, ids in editor.codec.tensors([inputs[r] for r in rows]).items()
        }
        written = editor.model.generate(**batch, max_length=limits[rows[-1]] + 1, num_beams=1, do_sample=False)
        outputs |= {
            row: ended(ids, limits[row], editor.codec) for row, ids in zip(rows, written[:, 1:].tolist(), strict=True)
        }
    return [outputs[row] for row in range(len(inputs))]


def shown(lang: str, mt: list[str], source: list[str]) -> list[Segment]:
    """The lines as the rules hand them to a model, with no word yet looked up that the rules do not look up."""
    load_pack.cache_clear()
    rules = PostEditor(lang, level="light", neural=False)
    segments = list(map(rules.segment, mt, source))
    rules.run(segments)
    return segments


def lines(editor: Editor, segments: list[Segment], pieces: list[Piece], outputs: list[Ids | None]) -> list[str]:
    edits: list[list[Edit]] = [[] for _ in segments]
    for piece, ids in zip(pieces, outputs, strict=True):
        text = editor.codec.texts([ids])[0] if ids else piece.text
        edits[piece.sentence.line].append(Edit(piece.start, piece.start + len(piece.text), piece.text, text))
    return [apply_edits(segment.text, own) for segment, own in zip(segments, edits, strict=True)]


def measure(lang: str, exported: Path) -> Iterator[Table]:
    source, mt, reference = nllb_output(lang)
    chain = PostEditor(lang)
    # A line that is in no set, with a misspelt word, so that the models and the lexicon are loaded.
    chain.edit({"kk": "Бұл ққққ сөз.", "uz": "Bu qqqq soʻz."}[lang])
    whole_chain = timed(lambda: chain.edit(mt, source))[0]

    export(WEIGHTS / f"{lang}-full", exported)
    stages = {}
    for precision, folder in (("int8", exported), ("fp32", WEIGHTS / f"{lang}-full")):
        segments, editor = shown(lang, mt, source), Editor.load(folder)
        seconds, edits = timed(partial(editor.edits, segments))
        stages[f"The stage, {precision}"] = seconds, list(map(apply_edits, [each.text for each in segments], edits))

    pieces = cut(sentences(segments, True, ()), editor.codec, editor.manifest.max_tokens)
    inputs, copies = [piece.input for piece in pieces], editor.codec.targets([piece.text for piece in pieces])
    limits, int8 = list(map(output_limit, copies)), Int8(exported, editor.codec)
    ways = {
        "`generate`": lambda: stock_generate(editor, inputs, limits),
        "CTranslate2's greedy decoding, int8": lambda: int8.generate(inputs, limits),
        "Every sentence from its draft, fp32": lambda: rewrite(editor.model, editor.codec, inputs, copies, limits),
    }
    outputs = {name: timed(way) for name, way in ways.items()}
    decoded = {name: (seconds, lines(editor, segments, pieces, ids)) for name, (seconds, ids) in outputs.items()}
    stock, greedy, *_ = (seconds for seconds, _ in decoded.values())

    def row(name: str, seconds: float) -> list[str]:
        return [name, f"{len(mt) / seconds:,.0f}", f"{stock / seconds:.1f}×", f"{greedy / seconds:.1f}×"]

    rows = [["", "Lines a second", "Against `generate`", "Against CTranslate2", "Same text", "chrF++"]]
    for results, exact in ((decoded, decoded["`generate`"][1]), (stages, stages["The stage, fp32"][1])):
        for name, (seconds, texts) in results.items():
            same = sum(map(str.__eq__, texts, exact)) / len(exact)
            rows.append(
                [*row(name, seconds), f"{same:.1%}", f"{CHRF(word_order=2).corpus_score(texts, [reference]).score:.2f}"]
            )
    yield Table(f"{lang}: {len(mt)} lines", [*rows, [*row("The whole default chain", whole_chain), "", ""]])

    unchanged = [n for n, ids in enumerate(outputs["`generate`"][1]) if ids == copies[n]][:SINGLES]
    slow, fast = (
        median(timed(partial(way, [inputs[n]], *([[copies[n]]] if drafted else []), [limits[n]]))[0] for n in unchanged)
        for way, drafted in (
            (partial(stock_generate, editor), False),
            (partial(rewrite, editor.model, editor.codec), True),
        )
    )
    single = [f"{1000 * slow:.1f} ms", f"{1000 * fast:.1f} ms", f"{slow / fast:.1f}×"]
    yield Table(f"{lang}: one unchanged sentence", [["`generate`", "From its draft", "Ratio"], single])


def tables() -> Iterator[Table]:
    with TemporaryDirectory() as folder:
        for lang in ("kk", "uz"):
            yield from measure(lang, Path(folder, lang))
