import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet.translation import Pivot, Translation, Translator
from tuzet.translation.base import CUT_OFF


class Toy(Translator):
    def __init__(self, change):
        super().__init__("en", "kk")
        self.change, self.seen = change, []

    def translate_sentences(self, sentences):
        self.seen += sentences
        return [CUT_OFF if "endless" in sentence else Translation(self.change(sentence)) for sentence in sentences]


def test_sentences_are_translated_one_by_one_and_the_layout_stays():
    translator = Toy(lambda sentence: f"[{sentence.upper()}]")
    texts = [" Mr. One. Two!  Three?\n", "", "12", "Fine. This is endless."]
    assert translator.translate(texts) == [" [MR. ONE.] [TWO!]  [THREE?]\n", "", "12", None]
    assert translator.cut_off == 1


def test_markup_never_reaches_the_translator_and_may_change_places():
    translator = Toy(lambda sentence: " ".join(reversed(sentence.upper().split())))
    assert translator.translate(["<p>copy %1$s to {folder} now</p>"]) == ["<p>NOW {folder} TO %1$s COPY</p>"]
    assert translator.seen == ["copy {1} to {2} now"]


@pytest.mark.parametrize(
    "change", [lambda text: text.upper().replace("{2}", ""), lambda text: " ".join(text.upper().split()[::-1])]
)
def test_markup_that_is_lost_or_no_longer_nests_is_kept_in_place_and_flagged(change):
    (translation,) = Toy(change).translations(["a <b> bold </b> word"])
    assert (translation.text, [flag.kind for flag in translation.flags]) == ("A <b> BOLD </b> WORD", ["word-order"])


def test_the_branches_of_a_message_reach_the_translator_and_its_keywords_do_not():
    translator = Toy(lambda sentence: " ".join(reversed(sentence.upper().split())))
    source = "Open {n, plural,\n  one {# book}\n  other {{g, select, male {his # books} other {# books}}}\n}"
    expected = "{n, plural,\n  one {BOOK #}\n  other {{g, select, male {BOOKS # HIS} other {BOOKS #}}}\n} OPEN"
    assert translator.translate([source]) == [expected]
    assert translator.seen == ["Open {1}", "{1} book", "his {1} books", "{1} books"]


@pytest.mark.parametrize("apostrophe", ["\\'", "''"])
def test_apostrophes_are_escaped_as_in_the_source(apostrophe):
    translator = Toy(lambda sentence: "{1} yo'q")
    assert translator.translate([f"{{0}} isn{apostrophe}t here"]) == [f"{{0}} yo{apostrophe}q"]
    assert translator.seen == ["{1} isn't here"]


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(["{n, plural, ", "one {", "other {", "}", "{", "#", "a ", "{x}", "\n"]), max_size=12))
def test_a_translator_that_changes_nothing_gives_any_message_back(parts):
    text = "".join(parts)
    assert Toy(str).translate([text]) == [text]


def test_a_pivot_fails_where_either_half_does():
    pivot = Pivot(Toy(lambda text: text.replace("long", "endless")), Toy(str.upper))
    assert (pivot.translate(["short", "long", "endless"]), pivot.cut_off) == (["SHORT", None, None], 2)
