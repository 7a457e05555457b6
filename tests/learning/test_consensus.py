import json

import pytest

from tuzet import InputError, PostEditor, apply_edits
from tuzet.learning import Memory, Pair
from tuzet.rules.style import Style

EDITOR = PostEditor("uz", neural=False)
SOURCE = "The school bought 5 new books."
GOOD, NEAR, ODD = (
    "Maktab 5 ta yangi kitob sotib oldi.",
    "Maktab 5 yangi kitobni xarid qildi.",
    "Litsey 5 ta asar sotib oldi.",
)


def test_the_line_that_agrees_best_is_taken_explained_and_then_post_edited():
    result = EDITOR.edit(f" {ODD}", SOURCE, also=[GOOD.replace(".", " ."), NEAR])
    assert result.text == apply_edits(result.mt, result.edits) == f" {GOOD}"
    assert result.edits[0].stage == "consensus+orthography" and "second opinion 1" in result.edits[0].reason


@pytest.mark.parametrize(
    "also",
    [
        [GOOD],
        ["", ""],
        [GOOD.replace("5", "7")] * 2,
        [f"{GOOD} {{name}}"] * 2,
        ["Школа купила 5 новых книг для своих учеников."] * 2,
    ],
)
def test_a_tie_and_unsound_candidates_leave_the_mt(also):
    assert EDITOR.edit(ODD, SOURCE, also=also).edits == []


def test_an_empty_mt_takes_any_sound_opinion():
    assert EDITOR.edit(["", NEAR], [SOURCE] * 2, also=[[GOOD, ""]])[0].text == GOOD


def test_a_style_switches_it_off():
    editor = PostEditor("uz", neural=False, style=Style(rules={"consensus": False}))
    assert editor.edit(ODD, SOURCE, also=[GOOD, GOOD]).text == ODD


def test_a_short_second_opinion_never_cuts_a_stream_short():
    with pytest.raises(ValueError, match="shorter"):
        list(EDITOR.stream([ODD, NEAR], also=[[GOOD]]))


def test_the_users_own_correction_comes_first():
    editor = PostEditor("uz", neural=False, memory=Memory("uz", pairs=[Pair(ODD, NEAR)]))
    assert editor.edit(ODD, SOURCE, also=[GOOD, GOOD]).text == NEAR


def test_validation_data_teaches_it_to_trust_a_stronger_system(tmp_path, tuzet, refused, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"mt": ODD, "weak": ODD.replace("ta ", ""), "strong": NEAR}.items():
        (tmp_path / name).write_text(f"{text}\n" * 12, "utf-8")
    also = ["--lang", "uz", "--also", "weak", "--also", "strong"]
    assert tuzet("learn", "--mt", "mt", "--pe", "strong", *also, "-o", "memory.json").code == 0
    editor = PostEditor(
        "uz", neural=False, memory=Memory("uz", trust=json.loads((tmp_path / "memory.json").read_text())["trust"])
    )
    assert editor.edit(ODD, also=[ODD.replace("ta ", ""), NEAR]).text == NEAR
    assert NEAR not in tuzet("edit", "mt", "--no-neural", *also).out
    with pytest.raises(InputError, match="weigh 3 systems, but 2"):
        editor.edit(ODD, also=[NEAR])
    (tmp_path / "weak").write_text("one line\n")
    assert "weak has 1" in refused("edit", "mt", *also)
