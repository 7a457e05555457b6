import json
import math
import subprocess
import sys
from random import Random

import jiwer
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics.lib_ter import translation_edit_rate

from tuzet.evaluation import compare as comparing
from tuzet.evaluation.metrics import get_metric, metric_kinds
from tuzet.evaluation.metrics.ter import count_edits

HYPOTHESES = ["The cat sat on the mat, twice.", "", "a b c d e f g h i j k l m n o p q r s t u v w x y z"]
REFERENCES = [["The cat sat on a mat.", "Nothing was said", "a b"], ["A cat sat on the mat twice.", "No word", "b c"]]


def scored(name, hypothesis, *references, lang=None):
    return get_metric(name, lang).corpus_score([hypothesis], [[reference] for reference in references])


@pytest.mark.parametrize("count", [1, 2])
def test_scores_and_signatures_equal_the_sacrebleu_command(tmp_path, count):
    paths = [tmp_path / name for name in ("hyp", "ref1", "ref2")][: count + 1]
    for path, lines in zip(paths, [HYPOTHESES, *REFERENCES], strict=False):
        path.write_text("\n".join(lines) + "\n")
    command = [
        sys.executable,
        "-m",
        "sacrebleu",
        *paths[1:],
        "-i",
        paths[0],
        "-m",
        "bleu",
        "chrf",
        "ter",
        "-w",
        "6",
        "--chrf-word-order",
        "2",
    ]
    for name, theirs in zip(["bleu", "chrf++", "ter"], json.loads(subprocess.check_output(command)), strict=True):
        metric = get_metric(name)
        assert metric.corpus_score(HYPOTHESES, REFERENCES[:count]) == pytest.approx(theirs["score"], abs=1e-6)
        assert metric.signature(count) == theirs["signature"]
    assert theirs["score"] > 100


WORDS = st.lists(st.sampled_from("abcdefg"), max_size=12)


@given(WORDS, WORDS)
def test_the_quicker_count_of_edits_is_sacrebleus(hypothesis, reference):
    assert count_edits(hypothesis, reference) == translation_edit_rate(hypothesis, reference)[0]


@pytest.mark.parametrize("seed", range(4))
def test_it_is_so_too_where_the_best_alignment_leaves_sacrebleus_band(seed):
    random = Random(seed)
    common, ours, theirs = ([f"{kind}{random.randrange(40)}" for _ in range(32)] for kind in "abc")
    hypothesis, reference = ours + common, common[:9] + common[15:] + common[9:15] + theirs
    assert count_edits(hypothesis, reference) == translation_edit_rate(hypothesis, reference)[0]


def test_wer_equals_jiwer():
    assert get_metric("wer").corpus_score(HYPOTHESES, REFERENCES[:1]) == pytest.approx(
        100 * jiwer.wer(REFERENCES[0], HYPOTHESES)
    )


@pytest.mark.parametrize(
    ("name", "hypothesis", "reference", "value"),
    [
        ("atec", "a b c d", "A b c d.", 1),
        # F is 1. Two words are each 1/4 from their place: PosDiff = (1/4 + 1/4) / 4, and the factor is 1/2.
        ("atec", "b a c d", "a b c d", 1 / 2),
        # F = 2·3 / (3 + 4). PosDiff = (|1/3 − 1/4| + |2/3 − 2/4| + |1 − 3/4|) / 3 = 1/6, and the factor is 1/3.
        ("atec", "a b c", "a b c d", 6 / 7 / 3),
        # PosDiff = 1/2, which is past 1/4.
        ("atec", "d c b a", "a b c d", 0),
        # The lone a is matched with the nearer one, so PosDiff is 0 and F = 2·2 / 6.
        ("atec", "x b a", "a b a", 2 / 3),
        ("atec", "", "a", 0),
        ("precision", "a a b", "a b c d", 2 / 3),
        ("recall", "a a b", "a b c d", 2 / 4),
        ("f", "a a b", "a b c d", 4 / 7),
        ("jaccard", "a a b", "a b c d", 2 / 4),
        ("cosine", "a a b", "a b c d", 3 / (math.sqrt(5) * 2)),
    ],
)
def test_worked_examples(name, hypothesis, reference, value):
    assert scored(name, hypothesis, reference) == pytest.approx(100 * value)


def test_the_best_reference_counts():
    assert (scored("atec", "a b", "x y", "a b"), scored("wer", "a b", "x y", "a b")) == (100, 0)


def test_a_right_stem_with_a_wrong_ending_earns_half():
    scores = [scored(name, "бала мектепте", "бала мектепке", lang="kk") for name in ("f", "stem-f")]
    assert scores == [50, 75]


@given(st.text("ab .", max_size=12), st.text("ab .", max_size=12), st.sampled_from(sorted(metric_kinds())))
def test_any_pair_has_a_score_in_range(hypothesis, reference, name):
    score = scored(name, hypothesis, reference, lang="uz")
    assert score >= 0 and (score <= 100.001 or metric_kinds()[name].lower_is_better)


def test_the_evaluate_module_works_offline_with_an_empty_cache(tmp_path):
    from tuzet.evaluation.module import load

    one = load(cache_dir=str(tmp_path)).compute(predictions=HYPOTHESES, references=REFERENCES[0])
    two = load("ter", "cosine", cache_dir=str(tmp_path)).compute(
        predictions=HYPOTHESES, references=list(map(list, zip(*REFERENCES, strict=True)))
    )
    assert one["chrf++"] == get_metric("chrf++").corpus_score(HYPOTHESES, REFERENCES[:1])
    assert (
        two["ter"] == get_metric("ter").corpus_score(HYPOTHESES, REFERENCES)
        and "nrefs:2" in two["signatures"]["cosine"]
    )


@pytest.mark.parametrize(("lines", "p_value"), [(1, 1), (5, 1 / 16), (6, 1 / 32), (20, 1 / 1001)])
def test_a_handful_of_lines_proves_nothing(lines, p_value):
    references = ["bola uyga keldi"] * lines
    systems = {"mt": ["kitob yo'q"] * lines, "edited": references}
    found = comparing.compare(comparing.Test([references]), systems, ["chrf++"])
    assert found["systems"][1]["p_values"]["chrf++"] == pytest.approx(p_value)
