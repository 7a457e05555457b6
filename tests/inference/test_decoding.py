import subprocess
import sys
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet import PostEditor
from tuzet.inference.backend import output_limit
from tuzet.inference.folders import WEIGHTS
from tuzet.inference.manifest import Manifest
from tuzet.inference.onnx_backend import OnnxBackend
from tuzet.inference.tokenizer import FileTokenizer
from tuzet.models.backends import load_backend

LINES = [
    "Үкімет жаңа заң жобасын талқылады және халық оның жумысына риза емес.",
    "Ол ол кеше кеше Алматыга келді келді.",
    "Бұл мектептің оқушылары жарыста бірінші орынды жеңіп алды.",
    "Президент елдің экономкасы туралы сойледі.",
    "Иә",
]
ANY_TEXT = st.text(st.characters(exclude_categories=["Cs"]), max_size=5)
WORDS = st.sampled_from([*" ".join(LINES).split(), "</s>", "<sep>"]) | ANY_TEXT
TEXTS = st.lists(WORDS, min_size=1, max_size=8).map(" ".join)
LEVELS = pytest.mark.parametrize("level", ["light", "full"])


@cache
def shipped(level):
    """A shipped editor on ONNX Runtime, the same on torch, and its `transformers` tokenizer."""
    folder = WEIGHTS / f"kk-{level}"
    return OnnxBackend(folder), *load_backend(folder, Manifest.load(folder), "kk", "kk")


@LEVELS
@settings(max_examples=10)
@given(st.lists(st.tuples(TEXTS, st.none() | TEXTS), min_size=1, max_size=4))
def test_speculative_decoding_equals_generate_on_both_runtimes_whatever_the_draft(level, rows):
    onnx, torch, codec = shipped(level)
    inputs, drafts = codec.inputs([text for text, _ in rows]), codec.targets([draft or text for text, draft in rows])
    limits = list(map(output_limit, inputs))
    greedy = torch.generate(inputs, limits)
    assert onnx.rewrite(inputs, drafts, limits) == torch.rewrite(inputs, drafts, limits) == greedy


@LEVELS
def test_both_runtimes_give_the_same_scores(level):
    onnx, torch, codec = shipped(level)
    inputs, targets = codec.inputs(LINES, ["A source.", None] * 2 + [None]), codec.targets([*LINES[:3], *LINES[:2]])
    assert onnx.score(inputs, targets) == pytest.approx(torch.score(inputs, targets), rel=1e-4, abs=1e-3)


@LEVELS
def test_a_search_finds_distinct_outputs_in_the_order_of_their_scores_and_with_one_beam_is_greedy(level):
    onnx, torch, codec = shipped(level)
    inputs = codec.inputs(LINES)
    limits = list(map(output_limit, inputs))
    assert [list(best) for (best,) in onnx.search(inputs, limits, 1)] == torch.generate(inputs, limits)
    found = onnx.search(inputs, limits, 3)
    assert list(map(list, found[1:3])) == list(map(list, torch.search(inputs[1:3], limits[1:3], 3)))
    assert onnx.search(inputs[:1], [2], 1) == [{}]
    for ids, outputs in zip(inputs, found, strict=True):
        assert list(outputs.values()) == pytest.approx(onnx.score([ids] * 3, list(map(list, outputs))), abs=1e-3)
        means = [score / len(each) for each, score in outputs.items()]
        assert means == sorted(means, reverse=True)


def test_threads_change_no_result(monkeypatch):
    onnx, _, codec = shipped("full")
    monkeypatch.setattr(OnnxBackend, "batch_tokens", 30)
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    threaded, inputs = OnnxBackend(WEIGHTS / "kk-full"), codec.inputs(LINES)
    assert threaded.rewrite(inputs, inputs, [99] * 5) == [onnx.rewrite([ids], [ids], [99])[0] for ids in inputs]
    assert threaded.score(inputs, inputs) == pytest.approx([onnx.score([ids], [ids])[0] for ids in inputs], abs=1e-3)


@given(TEXTS, st.none() | TEXTS)
def test_the_tokenizer_file_alone_gives_what_transformers_gives(text, source):
    alone, (*_, codec) = FileTokenizer(WEIGHTS / "kk-full"), shipped("full")
    assert alone.inputs([text], [source]) == codec.inputs([text], [source])
    assert alone.targets([text]) == codec.targets([text]) and alone.texts(alone.targets([text])) == [text]


@LEVELS
def test_an_output_over_its_limit_is_none(level):
    onnx, _, codec = shipped(level)
    (ids,) = codec.inputs(LINES[2:3])
    assert onnx.rewrite([ids] * 2, [ids] * 2, [len(ids), 5]) == [ids, None]


def test_a_copy_takes_one_pass_and_an_edit_few_more(monkeypatch):
    onnx, _, codec = shipped("light")
    passes, decode = [], onnx.decode
    monkeypatch.setattr(onnx, "decode", lambda *arguments: passes.append(1) or decode(*arguments))
    inputs = codec.inputs(LINES[2:3])
    onnx.rewrite(inputs, inputs, [99])
    assert len(passes) == 1
    onnx.rewrite(inputs, codec.targets([LINES[2].replace("мектептің", "үй")]), [99])
    assert 2 < len(passes) < 9


def test_skipping_the_model_changes_no_result(monkeypatch):
    chain = PostEditor("kk").only("gru", "transformer")
    skipping = [(result.text, result.flags) for result in chain.edit(LINES)]
    monkeypatch.setattr("tuzet.learning.proposers.corrector.may_have", lambda *_: True)
    assert [(result.text, result.flags) for result in chain.edit(LINES)] == skipping
    assert [text for text, _ in skipping] != LINES


WITHOUT_TORCH = """
import os, sys
from tuzet import PostEditor
PostEditor("kk").only("gru", "transformer").edit(sys.argv[1])
PostEditor("en", model=sys.argv[2]).edit("the colour cat")
print(sorted({"onnxruntime", "torch", "transformers"} & sys.modules.keys()), os.environ["ORT_DISABLE_TELEMETRY"])
"""


def test_shipped_and_trained_editors_run_without_torch_or_telemetry(trained, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    command = [sys.executable, "-c", WITHOUT_TORCH, LINES[0], trained("marian")]
    assert subprocess.check_output(command, text=True) == "['onnxruntime'] 1\n"
