import pytest
from planted import plant_errors, share_caught, share_removed

from tuzet.text.results import Flag, Result


@pytest.mark.parametrize(("lang", "line"), [("kk", "Балалар мектепке ерте барды."), ("uz", "Ular qishloqqa bordi.")])
def test_one_word_of_a_line_is_misspelt_and_the_seed_decides_how(lang, line):
    planted = plant_errors([line] * 30, lang, seed=3)
    assert planted == plant_errors([line] * 30, lang, seed=3) and len(set(planted)) > 10
    changed = [sum(a != b for a, b in zip(line.split(), other.split(), strict=True)) for other in planted]
    assert max(changed) == 1 and sum(changed) > 15


def test_errors_removed_are_counted_net():
    assert share_removed(["a b", "c d"], ["a x", "x d"], ["a b", "c d"]) == 100
    assert share_removed(["a b", "c d"], ["a x", "x d"], ["a b", "x y"]) == 0


@pytest.mark.parametrize(
    ("text", "flags", "share"),
    [
        ("a b.", [], 100),
        ("a x.", [Flag("spelling", "warning", "", 2, 3, ("c", "b"))], 100),
        ("a x.", [Flag("spelling", "warning", "", 2, 3, ("c",))], 0),
        ("a x.", [Flag("spelling", "warning", "", 0, 1, ("b",))], 0),
        ("a c.", [], 0),
    ],
)
def test_an_error_is_caught_if_it_is_removed_or_its_flag_suggests_the_right_word(text, flags, share):
    assert share_caught(["a b."], ["a x."], [Result("a x.", text, flags=flags)]) == share
