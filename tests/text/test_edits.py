from hypothesis import given
from hypothesis import strategies as st

from tuzet.text.diff import diff
from tuzet.text.edits import Edit, apply_edits, compose, grouped

TEXTS = st.text("ab ,ә\t", max_size=16)


@given(TEXTS, TEXTS)
def test_a_diff_gives_the_other_text(before, after):
    assert apply_edits(before, diff(before, after)) == after


@given(TEXTS, TEXTS, TEXTS)
def test_composed_edits_do_what_both_rounds_did(first, second, third):
    composed = compose(first, diff(first, second), diff(second, third))
    assert apply_edits(first, composed) == third
    assert all(edit.before != edit.after for edit in composed)


def test_two_respelt_neighbours_are_two_edits_and_a_reworded_phrase_is_one():
    assert [edit.after for edit in diff("a colour centre", "a color center")] == ["color", "center"]
    assert [edit.after for edit in diff("a big dog ran", "a small cat ran")] == ["small cat"]


def test_a_later_edit_across_two_groups_makes_them_one():
    text = "a b c d e"
    first = grouped([Edit(0, 1, "a", "A"), Edit(2, 3, "b", "B")])
    second = grouped([Edit(4, 5, "c", "C"), Edit(6, 7, "d", "D")])
    apart = compose(text, first, [*second, Edit(8, 9, "e", "E")])
    assert [edit.group for edit in apart] == [0, 0, 4, 4, None]
    assert [edit.group for edit in compose(text, apart, [Edit(2, 5, "B C", "x")])] == [0, 0, 0, None]
