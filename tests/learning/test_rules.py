"""Each rule of safety stops a change that no other does, and matches are repaired whole or not at all."""

import pytest

from tuzet import Memory, Pair, PostEditor, Unit, learn
from tuzet.learning import Sentence, safety
from tuzet.learning.index import MemoryIndex
from tuzet.learning.repair import Repair
from tuzet.learning.terms import Terms
from tuzet.text.segment import Segment

UNITS = [
    Unit("Open the invoice.", "Шотты ашыңыз."),
    Unit("The invoice has a number.", "Шоттың нөмірі бар."),
    Unit("Add a line to the invoice.", "Шотқа жол қосыңыз."),
    Unit("Close the project.", "Жобаны жабыңыз."),
    Unit("The project has a budget.", "Жобаның бюджеті бар."),
    Unit("One invoice", "Бір шот"),
    Unit("A new project", "Жаңа жоба"),
]
INDEX = MemoryIndex("kk", [], UNITS)
STOPPED = {
    safety.negation: ("He came.", "Ол келді.", "Ол келмеді."),
    safety.dates: ("It is in spring.", "Ол көктемде болады.", "Ол көктемде сәуірде болады."),
    safety.numerals: ("They took five.", "Олар бес алды.", "Олар бес мың алды."),
    safety.alphabet: ("It is good.", "Бұл жақсы.", "Бұл жақсы 1st."),
    safety.spelling: ("It is here.", "Ол осында.", "Ол осында тұрғнадыңғ."),
    safety.capitals: ("Open it.", "Оны ашыңыз.", "оны ашыңыз."),
    safety.person: ("He came.", "Ол келді.", "Ол келдім."),
    safety.names: ("He came.", "Ол келді.", "Ол Астанаға келді."),
    safety.repetition: ("Open it.", "Оны ашыңыз.", "Оны оны ашыңыз."),
    safety.omission: ("Delete this folder.", "Осы қалтаны жойыңыз.", "Осыны жойыңыз."),
    safety.addition: ("Open the window.", "Терезені ашыңыз.", "Терезені жобада ашыңыз."),
    safety.next_word: ("", "Бұл аккаунт пен желі", "Бұл тіркелгі пен желі"),
    safety.word_class: ("Home.", "Ол үй үшін.", "Ол үй келіңіз."),
}


@pytest.mark.parametrize("rule", STOPPED, ids=lambda rule: rule.__name__)
def test_each_rule_is_the_only_one_against_some_change(rule):
    source, mt, text = STOPPED[rule]
    sentence = Sentence(Segment(mt, source), INDEX)
    assert [each for each in safety.RULES if each(sentence, sentence.change(0, len(mt), text))] == [rule]


def repaired(match, source, mt):
    return Repair(Sentence(Segment(mt, source), INDEX), Unit(*match), Terms(INDEX)).text()


@pytest.mark.parametrize(
    ("match", "source", "mt", "text"),
    [
        (
            ("Save the project in folder 12.", "Жобаны 12-қалтада сақтаңыз."),
            "Save the invoice in folder 7.",
            "Фактура 7 папкада.",
            "Шотты 7-қалтада сақтаңыз.",
        ),
        (("Raise it to 5.", "Оны 5-ке көтеріңіз."), "Raise it to 6.", "6 дейін көтеру.", "Оны 6-ға көтеріңіз."),
        (
            ("Go on using Edge", "Edge-ді пайдалана беру"),
            "Go on using Opera",
            "Opera-ны қолдану",
            "Opera-ны пайдалана беру",
        ),
        (("Open %1$s now.", "%1$s файлын ашыңыз."), "Open {name} now:", "{name} ашу:", "{name} файлын ашыңыз:"),
    ],
)
def test_each_difference_is_repaired_with_its_endings(match, source, mt, text):
    assert repaired(match, source, mt) == text


@pytest.mark.parametrize(
    "source",
    [
        "Turn off the light in plan B.",
        "Turn on the light in plan A.",
        "Turn on the light in plan B?",
        "Do not turn on the light in plan B.",
        "Turn on the lights in plan B.",
        "Turn on the big light in plan B.",
        "Turn on the light in plan.",
        "Turn on the zorb in plan B.",
        "TURN ON THE LIGHT IN PLAN B.",
    ],
)
def test_a_difference_that_cannot_be_repaired_leaves_the_match_whole(source):
    assert repaired(("Turn on the light in plan B.", "Б жоспарында шамды қосыңыз."), source, "Шамды өшіру.") is None


def test_a_match_that_cannot_be_repaired_is_one_suggestion_which_outlives_other_edits():
    match = Unit("Turn on the device and press the left button.", "Құрылғыны қосып, сол жақ түймені басыңыз.")
    editor = PostEditor("kk", neural=False, memory=learn(Memory("kk"), units=[match])[0])
    result = editor.edit(
        "Құрылғыны өшіріп , сол жақ түймені басыңыз.", "Turn off the device and press the left button."
    )
    (flag,) = result.flags
    assert result.text == "Құрылғыны өшіріп, сол жақ түймені басыңыз."
    assert (flag.span, flag.suggestions) == ((0, len(result.text)), (match.tgt,))
    assert "a 90% match" in flag.message and flag.message.endswith("on → off")


def test_a_whole_match_is_one_group_and_one_suggestion_of_check():
    match = Unit("Select the invoice that you want to confirm.", "Растағыңыз келетін шотты таңдаңыз.")
    editor = PostEditor("kk", neural=False, memory=learn(Memory("kk"), units=[match])[0])
    mt, source = "Растау керек шотты белгілеңіз.", "Select an invoice that you want to confirm."
    assert [edit.group for edit in editor.edit(mt, source).edits] == [0, 0]
    (flag,) = next(editor.check([mt], [source]))
    assert mt[: flag.start] + flag.suggestions[0] + mt[flag.end :] == match.tgt


def test_a_term_of_several_words_is_replaced_whole_and_inflected():
    pairs = [
        Pair("Құпия сөздерді экспорттау", "Парольдерді экспорттау", "Export passwords"),
        Pair("Құпия сөзді көшіру", "Парольді көшіру", "Copy password"),
        Pair("Сақталған құпия сөздер", "Сақталған парольдер", "Saved passwords"),
    ]
    editor = PostEditor("kk", neural=False, memory=learn(Memory("kk"), pairs)[0])
    assert editor.edit("Құпия сөзден шығу", "Sign out of the password").text == "Парольден шығу"
    assert editor.edit("Бұл құпия сөз еді.", "It was a secret word.").edits == []


def test_a_term_changes_everywhere_in_a_segment_or_nowhere():
    pairs = [
        Pair(f"{kk} буманы ашыңыз.", f"{kk} қалтаны ашыңыз.", f"Open the {en} folder.")
        for en, kk in (("new", "Жаңа"), ("old", "Ескі"), ("empty", "Бос"))
    ]
    editor = PostEditor("kk", neural=False, memory=learn(Memory("kk"), pairs)[0])
    assert (
        editor.edit("Буманы бумаға көшіріңіз.", "Copy the folder to the folder.").text == "Қалтаны қалтаға көшіріңіз."
    )
    assert editor.edit("Буманы бумаға көшіріңіз.", "Copy the folder to the pack.").edits == []
    two = "Буманы көшіріңіз. Буманы жабыңыз."
    assert editor.edit(two, "Copy the folder. Close the folder.").text == "Қалтаны көшіріңіз. Қалтаны жабыңыз."
    assert editor.edit(two, "Copy the folder. Close the pack.").edits == []


def test_a_correction_stays_out_of_a_clause_whose_source_word_is_elsewhere():
    goods = {"bread": "Non", "milk": "Sut", "gold": "Oltin"}
    pairs = [Pair(f"{uz} narxi oshdi.", f"{uz} narxi tushdi.", f"The price of {en} fell.") for en, uz in goods.items()]
    editor = PostEditor("uz", neural=False, memory=learn(Memory("uz"), pairs)[0])
    source = "The price of oil rose and the price of gas fell."
    for mt in ("Neft narxi oshdi, gaz narxi pasaydi.", "Neft narxi oshdi, gaz narxi oshdi."):
        assert editor.edit(mt, source).text.startswith("Neft narxi oshdi")
    assert editor.edit("Neft narxi oshdi.", "The price of oil fell.").text == "Neft narxi tushdi."
