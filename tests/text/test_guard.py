import pytest

from tuzet.text.guard import admit, allows
from tuzet.text.protected import find_protected
from tuzet.text.segment import Segment


@pytest.mark.parametrize(
    ("text", "source", "before", "after", "allowed"),
    [
        ("Fayl %sga bordi", None, "Fayl", "Xat", True),
        ("Fayl %sga bordi", None, "ga", "da", False),
        ("Fayl bordi", None, "Fayl", "<b>Fayl", False),
        ("Fayl bordi", None, " ", "\n", False),
        ("Narx 3.5 foiz", None, ".", ",", True),
        ("Narx 3.5 foiz", None, ".", "", False),
        ("Narx 35 foiz", None, "35", "36", False),
        ("Narx 35 foiz", "It is 36 percent", "35", "36", True),
        ("Narx 35 foiz", None, " 35", "", False),
        ("Narx 35, 35 foiz", None, ", 35", "", True),
        ("Narx 1 , 5 foiz", None, " , ", ",", False),
    ],
)
def test_allows(text, source, before, after, allowed):
    segment, start = Segment(text, source, protected=find_protected(text)), text.index(before)
    assert allows(segment, segment.edit(start, start + len(before), after, "")) is allowed


def test_an_insertion_may_border_a_protected_span():
    segment = Segment("<b></b>", protected=find_protected("<b></b>"))
    assert [at for at in range(8) if allows(segment, segment.edit(at, at, "a", ""))] == [0, 3, 7]


def test_of_two_overlapping_edits_the_first_is_kept():
    segment = Segment("abcd")
    first, second = segment.edit(0, 2, "x", ""), segment.edit(1, 3, "y", "")
    assert admit(segment, [second, first]) == [first]
