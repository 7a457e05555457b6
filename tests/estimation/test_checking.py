"""Scores, flags and repairs through `PostEditor` and the commands, on the tiny estimator."""

import json
import pickle
import shutil
import subprocess
import sys
import unicodedata
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from toy_estimator import WORDS, pair

from tuzet import Flag, InputError, PostEditor
from tuzet.estimation.estimator import Estimator
from tuzet.estimation.findings import FLAGGED, find_errors
from tuzet.estimation.lexicon import Lexicon
from tuzet.estimation.step import Meaning
from tuzet.inference.estimation.base import base_folder
from tuzet.learning.proposers.retranslation import Verdict, why_better
from tuzet.reasons import Reason
from tuzet.text.bands import band
from tuzet.translation import Translation, Translator

SOURCE = "teacher school garden window book river"
RIGHT = "өзен кітап терезе бақша мектеп мұғалім"
CUT = "бақша мектеп мұғалім"


@pytest.fixture(scope="module")
def editor(tiny_estimator):
    return PostEditor("kk", neural=False, estimator=tiny_estimator).only("meaning")


def shown(result, source):
    """Each flag's kind, with its words in the translation and in the source."""
    return [
        (flag.kind, result.text[flag.start or 0 : flag.end or 0], source[flag.source_start or 0 : flag.source_end or 0])
        for flag in result.flags
    ]


def test_a_right_line_scores_high_and_has_no_flags(editor):
    result = editor.edit(RIGHT, SOURCE)
    assert result.flags == [] and band(result.score) == "good" and result.risk == pytest.approx(1 - result.score / 100)
    assert {"score": result.score, "risk": result.risk}.items() <= result.to_dict().items()


def test_an_error_of_another_check_raises_the_risk(tiny_estimator):
    editor = PostEditor("kk", neural=False, estimator=tiny_estimator)
    right, broken = editor.edit([f"{RIGHT} {{0}}", RIGHT], [f"{SOURCE} {{0}}"] * 2)
    assert [flag.kind for flag in broken.flags] == ["placeholder"] and right.risk < 0.2 and broken.risk >= 0.7


@pytest.mark.parametrize("risk", [FLAGGED - 0.01, FLAGGED])
def test_a_pair_at_risk_shows_its_likeliest_error_however_weak(tiny_estimator, risk):
    ((part,),) = Estimator.load(tiny_estimator).parts([SOURCE], [RIGHT], ["kk"])
    part.estimate.source.unmatched[2] = 0.3
    found = find_errors(part.estimate, risk, Lexicon("kk"))
    assert [(each.kind, each.source) for each in found] == [("omission", range(2, 3))] * (risk >= FLAGGED)


def test_a_doubted_word_is_not_said_to_differ_from_its_own_translation(tiny_estimator):
    ((part,),) = Estimator.load(tiny_estimator).parts([SOURCE], [RIGHT], ["kk"])
    part.estimate.target.wrong[[1, 4]] = 0.25, 0.5
    found = find_errors(part.estimate, FLAGGED, Lexicon("kk"))
    assert [(each.source, each.target) for each in found] == [(None, range(4, 5))]


def test_a_doubted_name_is_not_said_to_differ_from_the_one_that_it_transcribes(tiny_estimator):
    ((part,),) = Estimator.load(tiny_estimator).parts(["Rouge"], ["Руж"], ["kk"])
    part.estimate.target.wrong[:], part.estimate.source.wrong[:] = 0.9, 0.9
    found = find_errors(part.estimate, FLAGGED, Lexicon("kk"))
    assert all(each.source is None or each.target is None for each in found) and found


def test_an_omission_quotes_the_source(editor):
    result = editor.edit(CUT, SOURCE)
    assert shown(result, SOURCE) == [("omission", "", "window book river")] and result.score < 50
    assert result.flags[0].message == "the source's “window book river” seems to be missing"


def test_an_addition_is_a_span_of_the_translation(editor):
    source = "teacher school garden"
    assert shown(editor.edit(RIGHT, source), source) == [("addition", "өзен кітап терезе", "")]


def test_a_wrong_word_gets_inflected_suggestions(editor):
    source = "teacher school watermelons window book"
    result = editor.edit("кітап терезе арпа мектеп мұғалім", source)
    assert shown(result, source) == [("mistranslation", "арпа", "watermelons")]
    assert result.flags[0].suggestions[0] == "қарбыздар"


def test_offsets_hold_with_markup_and_decomposed_letters(editor):
    source = "<b>teacher school</b> watermelon window book"
    result = editor.edit(
        unicodedata.normalize("NFD", 'кітап <a href="й">терезе</a> арпа <b>мектеп мұғалім</b>'), source
    )
    assert shown(result, source) == [("mistranslation", "арпа", "watermelon")]


def test_lines_with_nothing_to_compare(editor):
    results = editor.edit([RIGHT, RIGHT, "", "{0}"], [None, " ", SOURCE, "{0}"])
    assert [(result.score, result.flags) for result in results] == [(None, []), (None, []), (0, []), (None, [])]


def test_the_end_of_a_long_segment_is_read(editor):
    random = Random(3)
    pairs = [*(pair(random) for _ in range(40)), (SOURCE, CUT)]
    source, text = (" ".join(f"{sentence.capitalize()}." for sentence in side) for side in zip(*pairs, strict=True))
    parts = Estimator.load(editor._options.estimator).parts([source], [text], ["kk"])[0]
    assert len(parts) > 20 and parts[-1].source[1] == len(source) and parts[-1].text[1] == len(text)
    assert ("omission", "", "window book river") in shown(editor.edit(text, source), source)


TEXTS = st.lists(
    st.sampled_from([*WORDS, *WORDS.values(), ".", "[SEP]", "\u200b", "中", "a-" * 90, "{0}", "\t"]), max_size=90
)


@settings(max_examples=25)
@given(TEXTS, TEXTS)
def test_every_word_is_in_one_part_and_every_flag_in_its_text(editor, tiny_estimator, source, text):
    source, text = " ".join(source), " ".join(text)
    (parts,) = Estimator.load(tiny_estimator).parts([source], [text], ["kk"])
    for whole, spans in ((source, [part.source for part in parts]), (text, [part.text for part in parts])):
        covered = "".join(whole[slice(*span)] for span in spans if span)
        assert [*filter(str.isalnum, covered)] == [*filter(str.isalnum, whole)]
    result = editor.edit(text, source)
    assert result.text == text and (result.score is None or 0 <= result.score <= 100)
    assert all((flag.end or 0) <= len(text) and (flag.source_end or 0) <= len(source) for flag in result.flags)


def test_words_are_linked(editor, tiny_estimator):
    (judgement,) = Meaning("kk", editor.setup, tiny_estimator).judge([editor.segment(RIGHT, SOURCE)])
    linked = {SOURCE[slice(*source)]: RIGHT[slice(*text)] for source, text in judgement.links}
    assert linked == {word: WORDS[word] for word in SOURCE.split()}


def test_an_editor_with_meaning_goes_to_another_process(editor):
    assert pickle.loads(pickle.dumps(editor)).edit(CUT, SOURCE) == editor.edit(CUT, SOURCE)


OTHER, THIRD = "horse road stone cloud city", "fish milk bread apple stone"
SOURCES = [SOURCE, OTHER, THIRD, "apple bread milk city", "road city stone fish"]
TEXTS = [CUT, "тас жол жылқы", "нан сүт балық", "қала сүт нан алма", "балық тас қала жол"]


def test_only_the_worst_lines_go_to_a_translator_and_only_better_answers_are_kept(tiny_estimator, monkeypatch):
    answers, asked = {SOURCE: RIGHT, OTHER: None, THIRD: "тас алма нан сүт балық {0}"}, []

    class Stronger(Translator):
        def translate_sentences(self, sentences):
            asked.extend(sentences)
            return [Translation(answers[sentence]) for sentence in sentences]

    monkeypatch.setattr("tuzet.translation.apertium.load", lambda _, *languages: Stronger(*languages))
    options = {"estimator": tiny_estimator, "retranslate": "apertium", "share": 0.6, "source_lang": "en"}
    editor = PostEditor("kk", neural=False, **options)
    results = editor.only("retranslation", "meaning").edit(TEXTS, SOURCES)
    assert [result.text for result in results] == [RIGHT, *TEXTS[1:]] and asked == list(answers)
    assert results[0].edits[0].stage == "retranslation" and "estimated quality rises" in results[0].edits[0].reason
    assert results[0].score > 70 and not results[0].flags
    answers[SOURCE] = CUT
    assert editor.only("retranslation").edit(RIGHT, SOURCE).edits == []
    asked.clear()
    list(editor.check(TEXTS, SOURCES))
    assert not asked


def test_a_language_model_gets_the_worst_lines_with_what_the_estimator_flagged(tiny_estimator, llm):
    llm.by_source(lambda source: RIGHT if source == SOURCE else "OK")
    editor = PostEditor("kk", neural=False, estimator=tiny_estimator, retranslate=llm.name, share=0.6)
    results = editor.only("retranslation", "meaning").edit(TEXTS, SOURCES)
    assert [result.text for result in results] == [RIGHT, *TEXTS[1:]] and results[0].edits[0].stage == "retranslation"
    doubts = {each["source"]: each["doubts"] for each in llm.asked}
    assert doubts.keys() == set(SOURCES[:3]) and any("“window book river”" in each for each in doubts[SOURCE])


@pytest.mark.parametrize(
    ("score", "flagged", "left_out", "why"),
    [
        (61, False, 2.0, "retranslated"),
        (55, False, 0.5, "retranslated-fuller"),
        (55, False, 2.0, None),
        (55, True, 0.5, None),
        (45, False, 0.5, None),
    ],
)
def test_an_answer_that_scores_a_little_lower_is_kept_only_if_it_is_fuller_and_unflagged(score, flagged, left_out, why):
    flags = [Flag("addition", "warning", Reason("addition", written="тас"))] * flagged
    reason = why_better(Verdict(score, flags, left_out), Verdict(60, [], 1.0))
    assert (reason and reason.name) == why


def test_eval_compares_systems_without_a_reference(tiny_estimator, tmp_path, tuzet, refused):
    random = Random(4)
    pairs = [pair(random, 7) for _ in range(20)]
    columns = {"en": [src for src, _ in pairs], "good": [mt for _, mt in pairs]}
    columns["cut"] = [mt.split(" ", 3)[3] for mt in columns["good"]]
    for name, lines in columns.items():
        (tmp_path / name).write_text("\n".join(lines), "utf-8")
    command = ["eval", "--hyp", tmp_path / "good", tmp_path / "cut", "--lang", "kk", "--estimator", tiny_estimator]
    assert "--source" in refused(*command)
    command += ["--source", tmp_path / "en"]
    good, cut = (system["meaning"] for system in json.loads(tuzet(*command, "--json").out)["systems"])
    assert good["score"] > cut["score"] + 30 and cut["p_value"] < 0.05
    assert cut["flags"]["omission"] > 0.8 > 0.2 > good["flags"]["omission"] and good["bands"]["good"] > 0.8
    both = tuzet(*command, "--ref", tmp_path / "good", "--metrics", "chrf").out
    assert "Estimated quality, 20 lines" in both and "Folded, 20 lines" in both
    assert "--html needs --ref" in refused(*command, "--html", tmp_path / "page.html")


def test_a_folder_that_is_no_estimator_is_refused(tiny_estimator, tmp_path):
    with pytest.raises(InputError, match="holds no estimator"):
        PostEditor("kk", estimator="kk-light")
    damaged = shutil.copytree(tiny_estimator, tmp_path / "damaged")
    (damaged / "adapter_model.safetensors").write_bytes(b"cut")
    with pytest.raises(InputError, match="holds no estimator that can be loaded"):
        PostEditor("kk", estimator=damaged)


def test_offline_without_the_encoder_one_line_says_what_to_fetch(monkeypatch, tmp_path):
    from huggingface_hub import constants

    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(
        InputError, match=r"fetch it with `hf download sentence-transformers/LaBSE .* --revision 8361"
    ) as error:
        base_folder()
    assert "\n" not in str(error.value)


def test_checking_meaning_needs_no_torch(tiny_estimator):
    code = (
        "import sys; from tuzet import PostEditor;"
        f"assert PostEditor('de', estimator={str(tiny_estimator)!r}).edit('fish', 'fish').score is not None;"
        "assert not {'torch', 'transformers', 'peft'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_a_forked_worker_checks_meaning_and_exits(tiny_estimator):
    code = f"""
import os, sys
from tuzet import PostEditor
editor = PostEditor("kk", neural=False, estimator={str(tiny_estimator)!r})
first = editor.edit({CUT!r}, {SOURCE!r})
if not os.fork():
    sys.exit(editor.edit({CUT!r}, {SOURCE!r}) != first)
sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=120)
