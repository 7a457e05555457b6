from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tuzet.languages.aligner import aligner_for
from tuzet.text.alignment import Mismatch, find_mismatched_versions, find_mismatches

ALIGNER = aligner_for("kk")


def pieces(links, text, source):
    return [(link.text and text[slice(*link.text)], link.source and source[slice(*link.source)]) for link in links]


def test_two_sentences_that_became_one():
    source = "It rained. The match was stopped. Astana won 3 games in 2019 and reached the final."
    text = "Жаңбыр жауып, ойын тоқтатылды. Астана 2019 жылы 3 ойында жеңіп, финалға шықты."
    assert pieces(ALIGNER.sentences(text, source), text, source) == [
        ("Жаңбыр жауып, ойын тоқтатылды.", "It rained. The match was stopped."),
        ("Астана 2019 жылы 3 ойында жеңіп, финалға шықты.", "Astana won 3 games in 2019 and reached the final."),
    ]


def test_as_many_lines_that_break_elsewhere():
    source = (
        "Council approves budget\nThe council met on Monday.\nThe next meeting is on Friday. 25 schools will be built."
    )
    text = "Кеңес дүйсенбі күні жиналды.\nКелесі отырыс жұма күні өтеді.\n35 мектеп салынады."
    assert pieces(ALIGNER.blocks(text, source), text, source) == [
        (None, "Council approves budget"),
        ("Кеңес дүйсенбі күні жиналды.", "The council met on Monday."),
        ("Келесі отырыс жұма күні өтеді.", "The next meeting is on Friday."),
        ("35 мектеп салынады.", "25 schools will be built."),
    ]


def test_a_wrapped_sentence_is_one_block():
    source, text = "Astana will build 25 new schools next year.", " Астана келесі жылы 25\r\nжаңа мектеп салады. "
    assert pieces(ALIGNER.blocks(text, source), text, source) == [(text, source)]


def test_a_dropped_sentence_stays_with_its_paragraph():
    source = "Almaty has 12 parks. Nobody who lives there has been able to say why that should be so.\nTaraz has 5."
    text = "Алматыда 12 саябақ бар.\nТаразда 5 бар."
    assert [part for _, part in pieces(ALIGNER.blocks(text, source), text, source)] == source.split("\n")


TEXTS = st.lists(st.sampled_from(["Ол келді. ", "Astana 25 ", "бар", "\n", "\r\n", " ", "Why? "]), max_size=14).map(
    "".join
)


@given(TEXTS, TEXTS)
def test_blocks_hold_every_word_of_both_sides_once_and_in_order(text, source):
    found = pieces(ALIGNER.blocks(text, source), text, source)
    for side, whole in enumerate([text, source]):
        assert " ".join(pair[side] or "" for pair in found).split() == whole.split()


def profiles(count):
    random = Random(0)
    lengths = [random.randint(4, 40) for _ in range(count)]
    texts = [ALIGNER.profile("бала " * round(length * random.uniform(0.9, 1.2))) for length in lengths]
    return texts, [ALIGNER.profile("word " * length) for length in lengths]


@pytest.mark.parametrize("offset", [1, 2, 9, -1, -3])
def test_a_slip_is_found_with_its_size(offset):
    texts, sources = profiles(200)
    assert find_mismatches(texts, sources) == []
    slipped = sources[:80] + [sources[80 - abs(offset)]] * max(offset, 0) + sources[80 + max(-offset, 0) :]
    (found,) = find_mismatches(texts[:180], slipped[:180])
    assert found.offset == offset and abs(found.start - 80) <= 3 and found.end >= 175


def test_another_text_is_unrelated_and_no_slip():
    texts, sources = profiles(200)
    found = find_mismatches(texts[:100], sources[100:])
    assert {mismatch.offset for mismatch in found} == {None}
    assert sum(end - start for start, end, _ in found) > 70


def test_one_line_needs_more_than_its_length_against_it():
    source = ALIGNER.profile("In 2019 Mr Brown of London sold 25 houses, which nobody in the town had expected.")
    assert find_mismatches([ALIGNER.profile("2019 жылы.")], [source]) == []
    assert find_mismatches([ALIGNER.profile("Ол Таразда 7 күн болды.")], [source]) == [Mismatch(0, 1, None)]


@pytest.mark.parametrize("days", [3, 5])
@pytest.mark.parametrize("shift", [1, -1])
def test_a_short_timetable_that_is_off_by_a_line_is_distrusted_whole(days, shift):
    ours = ["дүйсенбі", "сейсенбі", "сәрсенбі", "бейсенбі", "жұма", "сенбі", "жексенбі"]
    theirs = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    profile = aligner_for("kk").profile
    texts = [profile(f"Келесі сабақ {day} күні болады.") for day in ours]
    sources = [profile(f"The next lesson is on {day}.") for day in theirs]
    assert find_mismatches(texts[1 : days + 1], sources[1 : days + 1]) == []
    found = find_mismatches(texts[1 : days + 1], sources[1 + shift : days + 1 + shift])
    assert {line for start, end, _ in found for line in range(start, end)} == set(range(days))


def test_a_slip_between_versions_in_one_language_is_found_in_three_lines():
    lines = ["Бүгін ауа райы өте жақсы.", "Поезд кешке қарай келеді.", "Кітап үстелдің үстінде жатыр.", "Дүкен жабық."]
    assert find_mismatched_versions(lines, [line.lower() for line in lines]) == []
    assert [found.offset for found in find_mismatched_versions(lines[1:], lines[:3])] == [1]


def test_sentences_pair_up_one_to_one_only_if_they_are_as_many_and_alike():
    pair = aligner_for("kk").one_to_one
    source, text = "Dr. Smith came. He paid 500 tenge for the tickets.", "Смит келді. Ол билеттерге 500 теңге төледі."
    assert pair(text, source, "") == [((0, 11), (0, 15), (0, 0)), ((12, 43), (16, 50), (0, 0))]
    assert pair("Иә", "Yes, of course it is so.") == [((0, 2), (0, 24))]
    assert pair(text.replace(". Ол", ", ол"), source) is None
    assert pair("Ол билеттерге 500 теңге төледі. Смит келді.", source) is None
    assert pair("", " ") == []
