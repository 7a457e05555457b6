"""The source decides where a learned edit applies."""

import pytest

from tuzet import PostEditor, learn
from tuzet.learning import Memory, Pair, Unit
from tuzet.learning.lessons.patterns import Lesson
from tuzet.rules.style import Style

NAMES = {"Асан": "Asan", "Үсен": "Usen", "Болат": "Bolat"}


def editor_from(pairs, lang="kk", **options):
    memory, _ = learn(Memory(lang), [Pair(*pair) for pair in pairs])
    return PostEditor(lang, neural=False, memory=memory, **options)


def thrice(mt, pe, src):
    return [(f"{name} {mt}", f"{name} {pe}", f"{english} {src}") for name, english in NAMES.items()]


def suggested(result):
    return [text for flag in result.flags if flag.kind == "learned-edits" for text in flag.suggestions]


NEGATION = thrice("кеше келді.", "кеше келмеді.", "did not come.")


def test_a_negation_needs_one_in_the_source():
    editor, mt = editor_from(NEGATION), "Пойыз уақытында келді."
    contradicted, unknown = editor.edit(mt, "The train came on time."), editor.edit(mt)
    assert (contradicted.text, suggested(contradicted)) == (mt, [])
    assert (unknown.text, suggested(unknown)) == (mt, ["келмеді"])
    assert editor.edit(mt, "The train did not come on time.").text == "Пойыз уақытында келмеді."


def test_a_negation_that_the_line_already_has_supports_no_second_one():
    mt = "Ол қоңырау шалмады, бірақ келді."
    assert editor_from(NEGATION).edit(mt, "He did not call, but he did come.").text == mt


def test_a_version_1_memory_gets_the_same_rules(tmp_path):
    edits = [Lesson("phrase", "келді", "келмеді", helped=3), Lesson("phrase", "Пойыз", "Поезд", helped=3)]
    pairs = [Pair(*pair) for pair in [*NEGATION, ("пойыз", "поезд", "train")]]
    Memory("kk", version=1, edits=edits, pairs=pairs).save(tmp_path / "old.json")
    editor = PostEditor("kk", neural=False, memory=tmp_path / "old.json").only("memory")
    assert editor.edit("Пойыз уақытында келді.", "The train came on time.").text == "Поезд уақытында келді."


@pytest.mark.parametrize("source", ["The meeting is on Thursday.", None])
def test_a_weekday_does_not_carry_over(source):
    editor = editor_from(thrice("бейсенбі күні келеді.", "жұма күні келеді.", "comes on Friday."))
    assert editor.edit("Жиын бейсенбі күні болады.", source).text == "Жиын бейсенбі күні болады."


CORRECTIONS = {
    "place": (("Алматыға барды.", "Астанаға барды.", "went to Astana."), "Қонақ Алматыға барды.", "went to Almaty."),
    "pronoun": (("оны көрді.", "мені көрді.", "saw me."), "Қонақ оны көрді.", "saw him."),
    "case": (("үйге келді.", "үйден келді.", "came from the house."), "Қонақ үйге келді.", "came to the house."),
    "plural": (("кітап алды.", "кітаптар алды.", "took the books."), "Қонақ кітап алды.", "took the book."),
    "tense": (("үйге келді.", "үйге келеді.", "will come home."), "Қонақ үйге келді.", "came home."),
    "numeral": (("бес алма алды.", "алты алма алды.", "took six apples."), "Қонақ бес алма алды.", "took five apples."),
    "antonym": (("үлкен үй алды.", "кіші үй алды.", "got a small house."), "Қонақ үлкен үй алды.", "got a big house."),
}


@pytest.mark.parametrize("fact", CORRECTIONS)
def test_one_correction_of_a_fact_is_recalled_and_elsewhere_at_most_suggested(fact):
    correction, mt, source = CORRECTIONS[fact]
    pair = thrice(*correction)[0]
    editor = editor_from([pair])
    assert editor.edit(pair[0], pair[2]).text == pair[1]
    for each in (None, f"The guest {source}", f"The guest {correction[2]}"):
        assert editor.edit(mt, each).text == mt


@pytest.mark.parametrize("fact", CORRECTIONS)
def test_a_repeated_correction_of_a_fact_applies_only_where_the_source_says_the_same(fact):
    correction, mt, source = CORRECTIONS[fact]
    editor = editor_from(thrice(*correction))
    assert editor.edit(mt, f"The guest {source}").text == mt
    supported, right = editor.edit(mt, f"The guest {correction[2]}"), f"Қонақ {correction[1]}"
    if fact == "pronoun":  # It reads as another word with another ending, which no habit may write.
        assert (supported.text, suggested(supported)) == (mt, [right])
    else:
        assert supported.text == right
    if fact != "antonym":
        assert editor.edit(mt).text == mt


@pytest.mark.parametrize("lang", ["uz", "tr"])
def test_an_opening_and_a_closing_quote_are_learned_apart(lang):
    words = ["rahmat", "xayr", "yaxshi", "albatta", "tayyor", "kel"]
    pairs = [(f'Ota "{word}" deb yozdi.', f"Ota “{word}” deb yozdi.") for word in words]
    assert editor_from(pairs, lang).edit('U "salom" dedi.').text == "U “salom” dedi."


def test_no_edit_leaves_a_quote_without_its_partner():
    memory = Memory("tr", edits=[Lesson("phrase", "‟", "“", helped=9, places=9, gain=9)])
    assert PostEditor("tr", memory=memory).edit('U "salom" dedi.').text == 'U "salom" dedi.'


def test_no_edit_doubles_a_word():
    pairs = [
        (f"{club} klubi yutdi.", f"{club} jamoasi yutdi.")
        for club in ("Nasaf", "Paxtakor", "Navbahor", "Andijon", "Buxoro")
    ]
    editor = editor_from(pairs, "uz")
    assert editor.edit("Bizning klubi keldi.").text == "Bizning jamoasi keldi."
    assert editor.edit("Futbol klubi jamoasi keldi.").text == "Futbol klubi jamoasi keldi."


@pytest.mark.parametrize(("form", "text"), [(True, "Oʻsha koʻcha"), ("ascii", "O'sha ko'cha"), (False, "O`sha ko`cha")])
def test_what_is_learned_has_the_apostrophes_of_the_rest_of_the_line(form, text):
    pairs = [(f"{word} ulitsa", f"{word} ko‘cha") for word in ("katta", "tor", "yangi")]
    assert editor_from(pairs, "uz", style=Style(rules={"apostrophes": form})).edit("O`sha ulitsa").text == text


def test_a_singular_in_s_does_not_take_the_plural_of_the_word_that_it_replaces():
    units = [
        Unit("Open the invoice to see its details.", "Мәліметтерін көру үшін есепшотты ашыңыз."),
        Unit("Open the project to see its status.", "Күйін көру үшін жобаны ашыңыз."),
    ]
    memory, _ = learn(Memory("kk"), [], units=units)
    editor = PostEditor("kk", neural=False, memory=memory)
    result = editor.edit("Күйін көру үшін шот-фактураны ашыңыз.", "Open the invoice to see its status.")
    assert result.text.startswith("Күйін көру")
