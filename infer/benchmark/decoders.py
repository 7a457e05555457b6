"""The shipped transformers, decoded in each way, against `generate` on the same weights and inputs."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from sacrebleu import CHRF
from samples import nllb_output

from tuzet import PostEditor
from tuzet.evaluation.tables import Table
from tuzet.inference.backend import output_limit
from tuzet.inference.chunks import Chunk, cut
from tuzet.inference.folders import WEIGHTS
from tuzet.inference.manifest import Manifest
from tuzet.inference.onnx_backend import OnnxBackend
from tuzet.inference.tokenizer import Ids, Tokenizer
from tuzet.learning.index import MemoryIndex
from tuzet.learning.sentence import split_line
from tuzet.models import int8
from tuzet.models.backends import load_backend
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.segment import Segment

SINGLES = 60


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def after_the_rules(lang: str, mt: list[str], source: list[str]) -> list[Segment]:
    rules = PostEditor(lang, level="light", neural=False)
    segments = list(map(rules.segment, mt, source))
    rules.run(segments)
    return segments


def written(
    tokenizer: Tokenizer, segments: list[Segment], pieces: list[Chunk], outputs: Sequence[Ids | None]
) -> list[str]:
    """The lines with every piece replaced by its output."""
    edits: list[list[Edit]] = [[] for _ in segments]
    for piece, ids in zip(pieces, outputs, strict=True):
        text = tokenizer.texts([ids])[0] if ids else piece.text
        edits[piece.owner].append(Edit(piece.start, piece.start + len(piece.text), piece.text, text))
    return [apply_edits(segment.text, own) for segment, own in zip(segments, edits, strict=True)]


def measure(lang: str, exported: Path) -> Iterator[Table]:
    source, mt, reference = nllb_output(lang)
    folder = WEIGHTS / f"{lang}-full"
    manifest = Manifest.load(folder)
    int8.export(folder, exported)
    onnx = OnnxBackend(folder)
    torch, tokenizer = load_backend(folder, manifest, lang, lang)
    ctranslate2, _ = load_backend(exported, manifest, lang, lang)

    segments = after_the_rules(lang, mt, source)
    index = MemoryIndex(lang)
    whole = [
        Chunk(n, each.start, each.text, each.source)
        for n, line in enumerate(segments)
        for each in split_line(line, index)
    ]
    pieces = cut(whole, tokenizer, manifest.max_tokens)
    inputs, drafts = [piece.input for piece in pieces], tokenizer.targets([piece.text for piece in pieces])
    limits = list(map(output_limit, drafts))
    runs = {
        "`generate`, greedy, in sorted batches": timed(partial(torch.generate, inputs, limits)),
        "Speculative decoding, torch": timed(partial(torch.rewrite, inputs, drafts, limits)),
        "Speculative decoding, ONNX Runtime": timed(partial(onnx.rewrite, inputs, drafts, limits)),
        "CTranslate2, greedy, int8": timed(partial(ctranslate2.generate, inputs, limits)),
    }
    stock_seconds, stock_outputs = next(iter(runs.values()))
    stock_lines = written(tokenizer, segments, pieces, stock_outputs)

    def speed(seconds: float) -> list[str]:
        return [f"{len(mt) / seconds:,.0f}", f"{stock_seconds / seconds:.1f}×"]

    rows = [["", "Lines a second", "Against `generate`", "Same text", "chrF++"]]
    for name, (seconds, outputs) in runs.items():
        lines = written(tokenizer, segments, pieces, outputs)
        same = sum(map(str.__eq__, lines, stock_lines)) / len(lines)
        chrf = CHRF(word_order=2).corpus_score(lines, [reference]).score
        rows.append([name, *speed(seconds), f"{same:.1%}", f"{chrf:.2f}"])
    stage_seconds, _ = timed(
        partial(PostEditor(lang, model=folder).only("model").run, after_the_rules(lang, mt, source))
    )
    rows.append(["The stage, with its skip and its gate", *speed(stage_seconds), "", ""])
    yield Table(f"{lang}: {len(mt)} lines", rows)

    unchanged = [row for row, ids in enumerate(stock_outputs) if ids == drafts[row]][:SINGLES]
    slow = median(timed(partial(torch.generate, [inputs[row]], [limits[row]]))[0] for row in unchanged)
    fast = median(timed(partial(onnx.rewrite, [inputs[row]], [drafts[row]], [limits[row]]))[0] for row in unchanged)
    single = [f"{1000 * slow:.1f} ms", f"{1000 * fast:.1f} ms", f"{slow / fast:.1f}×"]
    yield Table(f"{lang}: one unchanged sentence", [["`generate`", "Speculative, ONNX Runtime", "Ratio"], single])


def tables() -> Iterator[Table]:
    with TemporaryDirectory() as folder:
        for lang in ("kk", "uz"):
            yield from measure(lang, Path(folder, lang))
