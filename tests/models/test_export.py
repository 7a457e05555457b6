import shutil
import subprocess
import sys
from dataclasses import asdict, replace

import onnx
import pytest
import torch
from safetensors.torch import load_file, save_file

from tuzet import InputError, PostEditor
from tuzet.inference.folders import WEIGHTS
from tuzet.inference.onnx_backend import OnnxBackend
from tuzet.learning.editor import Editor
from tuzet.learning.gate.gate import OPEN
from tuzet.models.backends import Int8Backend, TorchBackend
from tuzet.models.int8 import export

LINES = ["Үкімет жаңа заң жобасын талқылады және халық оның жумысына риза емес.", "Иә"]


def ungated(editor, lines):
    chain = PostEditor(
        editor.manifest.lang, model=Editor(editor.proposer, replace(editor.manifest, gate=asdict(OPEN)))
    ).only("model")
    return [result.text for result in chain.edit(lines)]


@pytest.mark.parametrize("arch", ["gru", "marian"])
def test_a_trained_editor_is_exported_and_edits_the_same_without_its_export(trained, toy, tmp_path, arch):
    shutil.copytree(trained(arch), tmp_path / "plain", ignore=shutil.ignore_patterns("*onnx*"))
    exported, plain = Editor.load(trained(arch)), Editor.load(tmp_path / "plain")
    assert (type(exported.proposer.backend), type(plain.proposer.backend)) == (OnnxBackend, TorchBackend)
    lines = [row["mt"] for row in toy.pairs(20, seed=9)]
    assert ungated(exported, lines) == ungated(plain, lines) != lines


def test_the_graphs_hold_no_weights_so_they_follow_the_safetensors(tmp_path):
    folder = shutil.copytree(WEIGHTS / "kk-full", tmp_path / "model")
    for path in folder.glob("*.onnx"):
        graph = onnx.load(path, load_external_data=False).graph
        assert {weight.data_location for weight in graph.initializer} == {onnx.TensorProto.EXTERNAL}
        assert path.stat().st_size < (folder / "model.safetensors").stat().st_size / 50
    before = OnnxBackend(folder).score([[5, 6, 0]], [[5, 6, 0]])
    weights = load_file(folder / "model.safetensors")
    weights["final_logits_bias"][0, 5] -= 50
    save_file(weights, folder / "model.safetensors")
    assert OnnxBackend(folder).score([[5, 6, 0]], [[5, 6, 0]])[0] < before[0] - 20


@pytest.mark.skipif(torch.cuda.is_available(), reason="a GPU takes the place of int8")
def test_an_int8_export_is_used_and_edits_alike(tmp_path):
    export(WEIGHTS / "kk-full", tmp_path / "int8")
    int8 = Editor.load(tmp_path / "int8")
    assert isinstance(int8.proposer.backend, Int8Backend)
    assert ungated(int8, LINES) == ungated(Editor.load("kk-full"), LINES) != LINES
    (tmp_path / "int8" / "ctranslate2" / "model.bin").write_bytes(b"")
    with pytest.raises(InputError, match="export it again"):
        Editor.load(tmp_path / "int8")


def test_only_a_transformer_is_exported_to_int8_and_never_over_a_folder(tmp_path):
    with pytest.raises(InputError, match="only a whole Marian"):
        export(WEIGHTS / "kk-light", tmp_path / "new")
    with pytest.raises(InputError, match="exists"):
        export(WEIGHTS / "kk-full", tmp_path)


@pytest.mark.slow
def test_the_export_script(toy, trained, tmp_path):
    script = [sys.executable, toy.root / "infer/export.py"]
    subprocess.run([*script, "kk-full", "-o", tmp_path / "int8"], check=True)
    assert (tmp_path / "int8" / "ctranslate2" / "model.bin").is_file()
    older = shutil.copytree(trained("gru"), tmp_path / "older", ignore=shutil.ignore_patterns("*onnx*"))
    subprocess.run([*script, older, "--onnx"], check=True)
    assert isinstance(Editor.load(older).proposer.backend, OnnxBackend)
