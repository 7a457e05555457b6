from tuzet.inference.gate import Candidate
from tuzet.inference.gate.calibration import Line, calibrate
from tuzet.text.diff import diff


def line(number, output, pe, kind="repair", evidence=1.0):
    text, output, pe = (f"line {number} has the {word} in it" for word in ("colour", output, pe))
    return Line(text, pe, [Candidate(edit, kind, {kind: 1.0, "evidence": evidence}) for edit in diff(text, output)])


GOOD = [line(number, "color", "color") for number in range(40)]
BAD = [line(number, "collar", "colour", evidence=-1.0) for number in range(40)]


def test_a_model_that_only_harms_is_shut_out():
    assert calibrate(BAD, 1.0).accept == calibrate([], 1.0).accept == "nothing"


def test_evidence_tells_good_edits_from_bad():
    gate = calibrate(GOOD + BAD, 1.0)
    assert [gate.accepts(each.candidates[0]) for each in (GOOD[0], BAD[0])] == [True, False]


def test_a_kind_that_validation_never_showed_stays_shut():
    assert not calibrate(GOOD + BAD, 1.0).accepts(GOOD[0].candidates[0]._replace(kind="deletion"))


def test_deletions_that_only_lower_ter_are_refused():
    text, pe = "we saw a wonderfully remarkables thing", "we saw a wonderfullyremarkable"
    (edit,) = diff(text, "we saw a thing")
    assert calibrate([Line(text, pe, [Candidate(edit, "deletion", {"deletion": 1.0})])] * 40, 1.0).accept == "nothing"


def test_with_noise_the_share_of_clean_lines_that_change_is_bounded():
    good = [line(number, "color", "color", evidence=number / 100) for number in range(200)]
    clean = [line(number, "collar", "colour", evidence=number / 10 - 9) for number in range(100)]
    strict, free = (calibrate(good + clean, share) for share in (0.02, 1.0))
    changed = [sum(gate.accepts(each.candidates[0]) for each in clean) for gate in (strict, free)]
    assert changed[0] == 2 < changed[1]
