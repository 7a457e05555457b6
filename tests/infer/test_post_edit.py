import json

import pytest

from tuzet import PostEditor


@pytest.mark.slow
def test_two_ranks_give_what_one_process_gives_in_order(toy, trained, tmp_path, two_ranks):
    rows, report = toy.pairs(13, seed=7), tmp_path / "report.jsonl"
    table = toy.write(tmp_path / "rows.jsonl", rows)
    two_ranks("infer/post_edit.py", table, "--lang", "en", "--model", trained("gru"), "--chunk", "3", "-o", report)
    alone = PostEditor("en", model=trained("gru")).edit([row["mt"] for row in rows], [row["src"] for row in rows])
    assert [json.loads(line)["text"] for line in report.read_text().splitlines()] == [result.text for result in alone]
    assert any(result.edits for result in alone)
