import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tuzet import PostEditor
from tuzet.inference.chunks import Chunk, cut
from tuzet.languages.pack import load_pack
from tuzet.learning.editor import Editor
from tuzet.learning.gate.kinds import kind_of, may_have
from tuzet.models.codec import Codec
from tuzet.models.tokenizer import train_tokenizer
from tuzet.text.diff import diff


@pytest.mark.parametrize("arch", ["gru", "marian"])
def test_a_trained_editor_makes_its_edit_with_a_reason_and_a_probability(trained, arch):
    result = PostEditor("en", model=Editor.load(trained(arch))).edit(
        "  the colour dog likes the tree\t", "tree the likes dog colour the"
    )
    (edit,) = result.edits
    assert (result.text, edit.stage) == ("  the color dog likes the tree\t", "model")
    assert edit.reason and 0.5 < edit.confidence <= 1


def test_the_guard_holds_against_a_model_that_garbles_what_it_never_saw(trained):
    text = PostEditor("en", model=trained("marian")).edit("the colour {colour} sees 1947 <b>cat</b>").text
    assert all(part in text for part in ("{colour}", "1947", "<b>", "</b>"))


@pytest.mark.parametrize(
    ("before", "after", "kind"),
    [
        ("жаңа багдарлама", "жаңа бағдарлама", "repair"),
        ("ол барды", "ол барады", "respelling"),
        ("ол CNN-де айтты", "ол CN-де айтты", "name"),
        ("бұл жана үй", "бұл жаңа үй", "restoration"),
        ("бұл жаңа үй", "бұл жана үй", "respelling"),
        ("Багдарлама жаңа", "Бағдарлама жаңа", "restoration"),
        ("Бағдрлама жаңа", "Бағдарлама жаңа", "respelling"),
        ("ол үйге үйге келді", "ол үйге келді", "repeat"),
        ("бұл адам адам емес", "бұл адам емес", "doubling"),
        ("ол кеше келді", "ол келді", "deletion"),
        ("ол келді", "ол кеше келді", "insertion"),
        ("ол келді", "ол жүгірмеген", "rewrite"),
        ("ол келді", "Ол келді", "case"),
        ("ол келді", "ол, келді", "punctuation"),
        ("ол  келді", "ол келді", "spacing"),
    ],
)
def test_kinds_of_edit(before, after, kind):
    (edit,) = diff(before, after)
    assert kind_of(edit, before, load_pack("kk")) == kind


LINES = st.lists(
    st.sampled_from(["үйге", "багдарлама", "бағдарлама", "Багдарлама", "келді", "үйге,", "жана", "жаңа"]), max_size=4
).map(" ".join)


@given(LINES, LINES)
def test_a_piece_skips_the_model_only_if_the_gate_could_accept_nothing_in_it(text, output):
    kinds, pack = {"repair", "restoration", "repeat"}, load_pack("kk")
    assert may_have(kinds, text, pack) or not any(kind_of(edit, text, pack) in kinds for edit in diff(text, output))
    assert not may_have(kinds, "Ол үйге келді.", pack)


def test_pieces_cover_every_word_and_fit_the_model():
    codec = Codec(train_tokenizer(["one two three"] * 3, 300))
    text = "One two. " + "three " * 100 + "one."
    pieces = cut([Chunk(0, 0, text, "A. B.")], codec, 16)
    assert [
        word for piece in sorted(pieces, key=lambda piece: piece.start) for word in piece.text.split()
    ] == text.split()
    assert all(
        text.startswith(piece.text, piece.start) and len(codec.inputs([piece.text])[0]) <= 16 for piece in pieces
    )


def cut_short(folder):
    (folder / "model.safetensors").write_bytes((folder / "model.safetensors").read_bytes()[:999])


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (shutil.rmtree, "no such model folder"),
        (lambda folder: (folder / "tuzet.json").unlink(), "holds no tuzet model"),
        (lambda folder: (folder / "tuzet.json").write_text("{"), "not valid JSON"),
        (lambda folder: (folder / "tuzet.json").write_text('{"version": 9}'), "version 9 is newer"),
        (lambda folder: (folder / "config.json").write_text('{"model_type": "bert"}'), "no model that can be loaded"),
        (lambda folder: (folder / "decoder.onnx").write_text("{"), "no model that can be loaded"),
        (lambda folder: (folder / "tokenizer.json").write_text("{"), "no tokenizer that can be loaded"),
        (cut_short, "no model that can be loaded"),
        (
            lambda folder: (folder / "model.safetensors").rename(folder / "pytorch_model.bin"),
            "pickled weights are not loaded",
        ),
    ],
)
def test_a_damaged_model_folder_gets_one_line_and_the_output_stays(trained, tmp_path, refused, damage, message):
    damage(shutil.copytree(trained("gru"), tmp_path / "model"))
    (mt := tmp_path / "mt.txt").write_text("the colour cat\n")
    assert message in refused("edit", mt, "--lang", "en", "--model", tmp_path / "model", "-o", mt)
    assert mt.read_text() == "the colour cat\n"


def test_a_model_of_another_language_is_refused(trained, tmp_path, refused):
    (mt := tmp_path / "mt.txt").write_text("мәтін\n", "utf-8")
    assert "edits en, not kk" in refused("edit", mt, "--lang", "kk", "--model", trained("gru"))
