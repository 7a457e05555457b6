import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet import PostEditor
from tuzet.errors import InputError
from tuzet.models import decoding, editor
from tuzet.models.architectures import gru
from tuzet.models.editor import Editor, output_limit
from tuzet.models.gate import Gate
from tuzet.models.int8 import export
from tuzet.stages.neural import WEIGHTS

LINES = [
    "Үкімет жаңа заң жобасын талқылады және халық оның жумысына риза емес.",
    "Ол ол кеше кеше Алматыга келді келді.",
    "Бұл мектептің оқушылары жарыста бірінші орынды жеңіп алды.",
    "Президент елдің экономкасы туралы сойледі.",
    "Иә",
]
WORDS = st.sampled_from(" ".join(LINES).split()) | st.text(st.characters(exclude_categories=["Cs"]), max_size=5)
TEXTS = st.lists(WORDS, min_size=1, max_size=8).map(" ".join)
LEVELS = pytest.mark.parametrize("level", ["light", "full"])


@cache
def shipped(level):
    return Editor.load(WEIGHTS / f"kk-{level}")


def both_ways(level, texts, drafts, limits=None):
    model, codec = shipped(level).model, shipped(level).codec
    inputs = codec.inputs(texts)
    limits = limits or list(map(output_limit, inputs))
    return decoding.rewrite(model, codec, inputs, codec.targets(drafts), limits), inputs, limits


@LEVELS
@settings(max_examples=12)
@given(st.lists(st.tuples(TEXTS, st.none() | TEXTS), min_size=1, max_size=4))
def test_fast_decoding_equals_plain_greedy_whatever_the_draft(level, rows):
    fast, inputs, limits = both_ways(level, [text for text, _ in rows], [draft or text for text, draft in rows])
    assert fast == decoding.generate(shipped(level).model, shipped(level).codec, inputs, limits)


@LEVELS
def test_an_output_over_its_limit_is_none(level):
    (whole, cut), inputs, _ = both_ways(
        level, [LINES[2]] * 2, [LINES[2]] * 2, [len(shipped(level).codec.inputs(LINES)[2]), 5]
    )
    assert (whole, cut) == (inputs[0], None)


def test_a_copy_takes_one_pass_and_an_edit_few_more(monkeypatch):
    passes, logits = [], gru.Steps.logits
    monkeypatch.setattr(gru.Steps, "logits", lambda *arguments: passes.append(1) or logits(*arguments))
    both_ways("light", LINES[2:3], LINES[2:3])
    assert len(passes) == 1
    both_ways("light", LINES[2:3], [LINES[2].replace("мектептің", "үй")])
    assert 2 < len(passes) < 9


@LEVELS
def test_half_precision_gives_the_text_of_full_precision(level, monkeypatch):
    exact = both_ways(level, LINES, LINES)[0]
    monkeypatch.setattr(decoding, "half_type", lambda _: torch.bfloat16)
    assert both_ways(level, LINES, LINES)[0] == exact
    monkeypatch.setattr(decoding, "CLOSE_CALL", 100)
    assert both_ways(level, LINES, LINES)[0] == exact


def test_skipping_the_model_changes_no_result(monkeypatch):
    chain = PostEditor("kk").only("gru", "transformer")
    skipping = [(result.text, result.flags) for result in chain.edit(LINES)]
    monkeypatch.setattr(editor, "may_have", lambda *_: True)
    assert [(result.text, result.flags) for result in chain.edit(LINES)] == skipping
    assert [text for text, _ in skipping] != LINES


def test_an_int8_export_is_used_and_edits_alike(tmp_path):
    export(WEIGHTS / "kk-full", tmp_path / "int8")
    editors = [Editor.load(tmp_path / "int8"), shipped("full")]
    assert (editors[0].int8 is None) == torch.cuda.is_available()
    ungated = [replace(each, manifest=replace(each.manifest, gate=Gate("all"))) for each in editors]
    fast, exact = (
        [result.text for result in PostEditor("kk", model=each).only("model").edit(LINES[::2])] for each in ungated
    )
    assert fast == exact != LINES[::2]
    (tmp_path / "int8" / "ctranslate2" / "model.bin").write_bytes(b"")
    if not torch.cuda.is_available():
        with pytest.raises(InputError, match="export it again"):
            Editor.load(tmp_path / "int8")


def test_only_a_transformer_is_exported_and_never_over_a_folder(tmp_path):
    with pytest.raises(InputError, match="only a whole Marian"):
        export(WEIGHTS / "kk-light", tmp_path / "new")
    with pytest.raises(InputError, match="exists"):
        export(WEIGHTS / "kk-full", tmp_path)


@pytest.mark.slow
def test_the_export_script(toy, tmp_path, tuzet):
    subprocess.run([sys.executable, toy.root / "infer/export.py", "kk-full", "-o", tmp_path / "int8"], check=True)
    (path := tmp_path / "mt.txt").write_text(LINES[2], "utf-8")
    assert tuzet("edit", path, "--lang", "kk", "--model", tmp_path / "int8").out == LINES[2]
