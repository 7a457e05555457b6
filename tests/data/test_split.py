import pytest
from hypothesis import given
from hypothesis import strategies as st

from tuzet.data.split import TEST, TRAIN, VALIDATION, source_key, split
from tuzet.errors import InputError


def rows(count, **labels):
    return [{"src": f"sentence {n}", **{key: label(n) for key, label in labels.items()}} for n in range(count)]


def test_sources_that_differ_only_in_form_are_one():
    assert len({source_key({"src": text}) for text in ("Don't save, OK?", "don’t  SAVE ok", "Donʼt save — ok.")}) == 1


def test_a_split_is_seeded_and_has_its_sizes():
    first, again, other = (split(rows(200), seed, validation=30, test=0.2) for seed in (1, 1, 2))
    assert [len(first.rows(side)) for side in (TRAIN, VALIDATION, TEST)] == [130, 30, 40]
    assert first.sides.tolist() == again.sides.tolist() != other.sides.tolist()


def test_documents_stay_whole():
    made = split(rows(200, document=lambda n: f"file {n // 10}"))
    assert made.by == "document" and all(len(set(made.sides[n : n + 10])) == 1 for n in range(0, 200, 10))


@pytest.mark.parametrize("form", ["{}-03-01", "01.03.{} 10:00", "{}0301T100000Z"])
def test_the_latest_dates_are_held_out(form):
    made = split(rows(20, date=lambda n: form.format(2000 + n)))
    assert made.sides.tolist() == [TRAIN] * 16 + [VALIDATION] * 2 + [TEST] * 2


def test_an_ambiguous_date_and_too_few_rows_are_refused():
    with pytest.raises(InputError, match="row 1: the date '01/02/2000'"):
        split(rows(20, date=lambda n: f"01/02/{2000 + n}"), by="date")
    with pytest.raises(InputError, match="leave none to train on"):
        split(rows(2))


@given(st.lists(st.integers(0, 40), min_size=60, max_size=60), st.integers(0, 9))
def test_no_source_is_on_two_sides(sources, seed):
    made = split([{"src": f"s {source}", "document": str(n // 3)} for n, source in enumerate(sources)], seed)
    sides = [{sources[row] for row in made.rows(side)} for side in (TRAIN, VALIDATION, TEST)]
    assert sum(map(len, sides)) == len(set().union(*sides))
