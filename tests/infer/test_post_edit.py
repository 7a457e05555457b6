import json
from random import Random

import pytest
import toy_estimator

from tuzet import PostEditor


@pytest.mark.slow
def test_two_ranks_give_what_one_process_gives_in_order(toy, trained, tmp_path, two_ranks):
    rows, report = toy.pairs(13, seed=7), tmp_path / "report.jsonl"
    table = toy.write(tmp_path / "rows.jsonl", rows)
    two_ranks("infer/post_edit.py", table, "--lang", "en", "--model", trained("gru"), "--chunk", "3", "-o", report)
    alone = PostEditor("en", model=trained("gru")).edit([row["mt"] for row in rows], [row["src"] for row in rows])
    assert [json.loads(line)["text"] for line in report.read_text().splitlines()] == [result.text for result in alone]
    assert any(result.edits for result in alone)


@pytest.mark.slow
def test_two_ranks_check_meaning(toy, tiny_estimator, tmp_path, two_ranks):
    pairs, report = [toy_estimator.pair(Random(seed)) for seed in range(5)], tmp_path / "report.jsonl"
    table = toy.write(tmp_path / "rows.jsonl", [{"src": src, "mt": mt} for src, mt in pairs])
    two_ranks("infer/post_edit.py", table, "--lang", "kk", "--estimator", tiny_estimator, "--chunk", "2", "-o", report)
    editor = PostEditor("kk", estimator=tiny_estimator)
    scores = [json.loads(line)["score"] for line in report.read_text().splitlines()]
    assert scores == pytest.approx([editor.edit(mt, src).score for src, mt in pairs], abs=0.2)
