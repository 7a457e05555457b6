"""Pairs a second on one thread, against an encoder of CometKiwi's shape in fp32. Set OMP_NUM_THREADS=1."""

import time
from collections.abc import Callable

import torch
from transformers import XLMRobertaConfig, XLMRobertaModel

from tuzet import PostEditor
from tuzet.data import load_corpus
from tuzet.estimation.estimator import Estimator
from tuzet.evaluation.tables import Table

PAIRS, ROUNDS, BATCH = 48, 2, 8


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def against_reference(estimator: str | None) -> Table:
    """The reference gets the same pieces in batches of like length. Ours is timed whole, from text to flags."""
    corpus = load_corpus("nllb_en_kk").to_dict()
    sources, texts = (corpus[column][::20][:PAIRS] for column in ("en", "mt"))
    editor = PostEditor("kk", neural=False, meaning=True, estimator=estimator).only("meaning")
    editor.edit(texts[0], sources[0])
    encoder = Estimator.load(estimator).network.encoder
    lengths = sorted(
        len(encoder.sentence(a).ids) + len(encoder.sentence(b).ids) for a, b in zip(sources, texts, strict=True)
    )
    sizes = {"hidden_size": 1024, "num_hidden_layers": 24, "num_attention_heads": 16, "intermediate_size": 4096}
    reference = XLMRobertaModel(XLMRobertaConfig(vocab_size=8, **sizes), add_pooling_layer=False).eval()

    @torch.inference_mode()
    def run_reference() -> None:
        for start in range(0, PAIRS, BATCH):
            reference(torch.full((BATCH, lengths[start + BATCH - 1]), 5))

    rounds = [(_seconds(lambda: list(editor.review(texts, sources))), _seconds(run_reference)) for _ in range(ROUNDS)]
    ours, theirs = map(min, zip(*rounds, strict=True))
    rows = [
        ["Model", "Pairs a second", "Times the reference"],
        ["The estimator", f"{PAIRS / ours:.1f}", f"{theirs / ours:.1f}"],
        ["24 layers of 1,024 in fp32, on torch", f"{PAIRS / theirs:.1f}", "1"],
    ]
    return Table(f"CPU time on news of {sum(lengths) / PAIRS:.0f} pieces a pair", rows)
