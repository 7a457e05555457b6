"""`tuzet train --task estimate`."""

import json
from random import Random
from types import SimpleNamespace

import numpy as np
import openpyxl
import pytest
import torch
from safetensors.numpy import load_file
from toy_estimator import WORDS, pair, write_recipe

from tuzet import InputError, PostEditor
from tuzet.data.pairs import Table
from tuzet.data.quality import RATINGS, compare_with_post_edit, with_ratings
from tuzet.hub.card import model_card
from tuzet.inference.estimation.estimates import PairEstimate
from tuzet.inference.estimation.network import Network
from tuzet.inference.estimation.risk import UNFITTED, fit_risk, risk
from tuzet.models.estimator_network import TorchNetwork
from tuzet.training import budget


def test_it_learns_more_than_lengths_tell(tiny_estimator):
    systems = json.loads((tiny_estimator / "results.json").read_text())["systems"]
    assert systems["this estimator"]["score_pearson"] > max(0.9, systems["length alone"]["score_pearson"])
    card = model_card(tiny_estimator, "me/estimator")
    assert 'estimator="me/estimator"' in card and "Pearson with the scores" in card
    assert "library_name: tuzet" in card and "AutoModel" not in card


def test_the_8_bit_graph_gives_what_torch_gives_whatever_the_batch(tiny_estimator):
    network, random = Network(tiny_estimator), Random(1)
    pairs = [tuple(map(network.encoder.sentence, (pair(random)[0], pair(random)[1]))) for _ in range(12)]
    for sentences, together, exact in zip(
        pairs, network.run(pairs), TorchNetwork(tiny_estimator).run(pairs), strict=True
    ):
        assert together.assessment == pytest.approx(exact.assessment, abs=0.03)
        assert together.source.unmatched == pytest.approx(exact.source.unmatched, abs=0.06)
        assert together.target.similarity == pytest.approx(exact.target.similarity, abs=0.01)
        assert together.assessment == pytest.approx(network.run([sentences])[0].assessment, abs=1e-3)


def test_it_learns_from_the_report_of_a_language_model(tiny_estimator, llm, tmp_path, tuzet):
    """This reader finds every horse wrong, which the first estimator has no reason to mind."""
    random = Random(5)
    pairs = dict(pair(random) for _ in range(300))
    error = {"words": WORDS["horse"], "source": "horse", "kind": "meaning", "serious": True}

    def answer(source):
        revision = pairs[source].replace(WORDS["horse"], "ат")
        return json.dumps({"errors": [error], "post_edit": revision}) if "horse" in source else "OK"

    llm.by_source(answer)
    for name, lines in (("en", pairs), ("kk", pairs.values())):
        (tmp_path / name).write_text("\n".join(lines), "utf-8")
    report, own = tmp_path / "report.jsonl", tmp_path / "own"
    reading = ["--source", tmp_path / "en", "--lang", "kk", "--model", llm.name]
    checked = tuzet("check", tmp_path / "kk", *reading, "--report", report)
    assert checked.code == 1, checked.err
    options = ["--from", tiny_estimator, "--set", "learning_rate=0.01", "--set", "steps=40", "--set", "evaluations=1"]
    assert tuzet("train", "--task", "estimate", "--data", report, "-o", own, *options).code == 0
    systems = json.loads((own / "results.json").read_text())["systems"]
    assert systems["this estimator"]["serious_auc"] > 0.95 > systems["the one it started from"]["serious_auc"]
    editor, source = PostEditor("kk", neural=False, estimator=own), "{} road bread mountain city"
    horse, stone = (editor.edit(f"қала тау нан жол {WORDS[word]}", source.format(word)) for word in ("horse", "stone"))
    assert horse.risk > 0.7 and stone.risk < 0.3


def test_the_fitted_risk_is_the_share_that_is_serious():
    random, words = Random(6), SimpleNamespace(edited=np.array([0.5]))
    estimates = [PairEstimate(words, words, 0.7, 0.0, error) for error in (0.1, 0.9)]
    shares = (0.3, 0.5)
    verdicts = [random.random() < share for _ in range(2000) for share in shares]
    weights = fit_risk(estimates * 2000, verdicts, UNFITTED)
    assert [risk(estimate, weights) for estimate in estimates] == pytest.approx(shares, abs=0.03)


@pytest.mark.slow
def test_xlm_r_works_as_the_encoder(tmp_path, tuzet):
    from transformers import AutoModel, AutoTokenizer

    name, sentences = "FacebookAI/xlm-roberta-base", ("The road is closed.", "Жол бүгін жабық.")
    assert tuzet("train", write_recipe(tmp_path, name, steps=2)).code == 0
    network = TorchNetwork(tmp_path / "estimator")
    encoded = tuple(map(network.encoder.sentence, sentences))
    batch = {key: torch.from_numpy(values) for key, values in network.encoder.batch([encoded]).items()}
    reference, tokenizer = AutoModel.from_pretrained(name, num_hidden_layers=2), AutoTokenizer.from_pretrained(name)
    with torch.no_grad():
        ours = network._model.align(**batch)[1][0]
        theirs = torch.cat([reference(**tokenizer(text, return_tensors="pt"))[0][0] for text in sentences])
    assert torch.cosine_similarity(ours, theirs).min() > 0.999
    assert 0 <= PostEditor("kk", estimator=tmp_path / "estimator").edit(*sentences[::-1]).risk <= 1


def test_it_is_tuned_on_a_sheet_of_post_edits(tiny_estimator, tmp_path, tuzet):
    """This post-editor rewrites every line about a horse, which the first estimator has no reason to mind."""
    random, book = Random(2), openpyxl.Workbook()
    book.active.append(["Source", "MT", "Post-edit"])
    for _ in range(400):
        src, mt = pair(random)
        book.active.append([src, mt, "ат келді" if WORDS["horse"] in mt else mt])
    book.save(tmp_path / "edits.xlsx")
    options = ["--from", tiny_estimator, "--set", "learning_rate=0.01", "--set", "steps=60", "--set", "evaluations=1"]
    done = tuzet("train", "--task", "estimate", "--data", tmp_path / "edits.xlsx", "-o", tmp_path / "own", *options)
    assert done.code == 0 and "the one it started from" in done.out and "--estimator" in done.err
    systems = json.loads((tmp_path / "own" / "results.json").read_text())["systems"]
    assert systems["this estimator"]["hter_spearman"] > systems["the one it started from"]["hter_spearman"] + 0.3
    editor = PostEditor("kk", neural=False, estimator=tmp_path / "own")
    horse, fish = editor.edit(
        ["тау нан жол жылқы", "тау нан жол балық"], [f"{x} road bread mountain" for x in ("horse", "fish")]
    )
    assert horse.score < fish.score - 20


@pytest.mark.slow
def test_an_interrupted_run_resumes_to_the_same_weights(tiny_encoder, tmp_path, tuzet, monkeypatch):
    recipe = write_recipe(tmp_path, tiny_encoder, steps=6)
    assert tuzet("train", recipe, "-o", tmp_path / "whole").code == 0

    def interrupt(self, args, state, control, **_):
        if state.global_step == 4:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(budget.Budget, "on_step_begin", interrupt)
        assert tuzet("train", recipe).code == 130
    assert tuzet("train", recipe).code == 0
    whole, resumed = (load_file(tmp_path / name / "adapter_model.safetensors") for name in ("whole", "estimator"))
    assert all(np.array_equal(whole[name], resumed[name]) for name in whole)


@pytest.mark.slow
def test_it_trains_on_two_processes(tiny_encoder, tmp_path, two_ranks):
    two_ranks("train/train.py", write_recipe(tmp_path, tiny_encoder, steps=100))
    systems = json.loads((tmp_path / "estimator" / "results.json").read_text())["systems"]
    assert systems["this estimator"]["score_pearson"] > 0.85


def test_a_table_of_scores_is_read_by_its_languages(tmp_path):
    (path := tmp_path / "scores.csv").write_text("English;Kazakh;Mark\nbread;нан;87,5\n", "utf-8")
    table = Table(path, ["src", "mt"], {"score": "Mark"}, {"src": "en", "pe": "kk"}, extra=RATINGS)
    assert list(table) == [{"src": "bread", "mt": "нан", "score": "87,5"}]


def test_a_post_edit_gives_the_hter_and_the_tags():
    assert compare_with_post_edit("Ол қызыл алма жеді.", "ол алма жеді ғой.") == (0.4, [(3, 8)])
    assert compare_with_post_edit("бір екі үш", "төрт")[0] == 1


@pytest.mark.parametrize(
    ("given", "taken"),
    [(["20", "87,5", "100%"], ["20", "87,5", "100%"]), (["1", "4", "5"], ["0.0", "75.0", "100.0"])],
)
def test_scores_on_another_scale_are_stretched(given, taken):
    rows = [{"src": "a", "mt": "b", "score": score} for score in given]
    assert [row["score"] for row in with_ratings(rows, "table", "kk")] == taken


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"score": "good"}, "table, row 1: the score 'good' is not a number"),
        ({"score": "nan"}, "is not a number"),
        ({"spans": "[1]"}, "spans must be JSON"),
        ({}, "table has no post-edits and no scores"),
    ],
)
def test_bad_labels_are_refused(row, message):
    with pytest.raises(InputError, match=message):
        with_ratings([{"src": "a", "mt": "b", **row}], "table", "kk")


def test_a_further_run_counts_effort_in_the_score_if_its_recipe_says_so(tiny_estimator, tmp_path, tuzet):
    random = Random(3)
    rows = [json.dumps(dict(zip(("src", "mt"), pair(random), strict=True), score=number)) for number in range(60)]
    (table := tmp_path / "scores.jsonl").write_text("\n".join(rows))
    options = ["--from", tiny_estimator, "--set", "model.effort=1", "--set", "steps=1"]
    assert tuzet("train", "--task", "estimate", "--data", table, "-o", tmp_path / "own", *options).code == 0
    assert json.loads((tmp_path / "own" / "estimator.json").read_text())["effort"] is True
