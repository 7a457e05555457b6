"""A source gives edits only to the text that it belongs to."""

import pytest

from tuzet import InputError, PostEditor
from tuzet.rules.style import Style

EDITOR = PostEditor("kk", neural=False)
PAIRS = [
    ("Кеңес дүйсенбі күні жиналды.", "The council met on Monday."),
    ("Иә.", "Yes."),
    (
        "Астанада 25 жаңа мектеп пен 14 балабақша салынады, деді әкім.",
        "Astana will get 25 new schools and 14 nurseries, the mayor said.",
    ),
    ("Келесі отырыс жұма күні өтеді.", "The next meeting is on Friday."),
    ("Кім төлейді?", "Who will pay?"),
    (
        "Жобаға 2027 жылы 300 миллион теңге бөлінеді, ал қалған қаражатты Алматы береді.",
        "The project gets 300 million tenge in 2027, and Almaty will give the rest.",
    ),
    ("Бұл аз.", "That is little."),
    ("Тараз тұрғындары жаңа жолды сәрсенбі күні көре алады.", "People in Taraz can see the new road on Wednesday."),
]
TEXTS, SOURCES = map(list, zip(*PAIRS, strict=True))
SLIPPED = [*SOURCES[1:], "The end."]


def kinds(result):
    return [flag.kind for flag in result.flags]


def test_a_source_that_has_slipped_is_refused():
    assert not any(result.edits or result.flags for result in EDITOR.edit(TEXTS, SOURCES))
    with pytest.raises(InputError, match=r"shifted: from about line [12], .* 1 earlier"):
        EDITOR.edit(TEXTS, SLIPPED)


def test_a_stream_takes_nothing_from_a_slipped_source():
    results = list(EDITOR.stream(TEXTS, SLIPPED))
    assert [result.text for result in results] == TEXTS
    assert all("alignment" in kinds(result) for result in results[1:])


def test_a_style_can_vouch_for_the_source():
    trusting = PostEditor("kk", neural=False, style=Style(rules={"alignment": False}))
    assert not any("alignment" in kinds(result) for result in trusting.edit(TEXTS, SLIPPED))


def test_a_text_is_aligned_with_a_source_that_breaks_elsewhere():
    source = "Council approves budget\nThe council met on Monday.\n"
    source += "The next meeting is on Friday. 25 schools will be built."
    text = "Кеңес дүйсенбі күні жиналды.\nКелесі отырыс жұма күні өтеді.\n35 мектеп салынады."
    result = EDITOR.edit(text, source)
    number, omission = result.flags
    assert result.text == text
    assert (number.kind, text[number.start : number.end]) == ("number", "35")
    assert (omission.kind, source[omission.source_start : omission.source_end]) == ("alignment", source[:23])
    assert next(EDITOR.check([text], [source]))[0].span == number.span


def test_one_paragraph_of_source_serves_several_lines():
    text = "\r\n\r\n".join(TEXTS).replace("жұма", "сенбі")
    result = EDITOR.edit(text, " ".join(SOURCES))
    assert (result.text, result.flags) == ("\r\n\r\n".join(TEXTS), [])


def test_nothing_is_taken_from_the_source_of_another_text():
    source = (
        "Rain fell on Boston for 17 hours on Saturday, flooding the homes of many people along the Charles River.\n"
        "Governor Healey sent 900 soldiers, who reached Cambridge, Newton and Waltham before the roads were closed.\n"
        "On Sunday some 4,000 houses in Worcester and Springfield were still without power, the company reported."
    )
    result = EDITOR.edit("\n".join(TEXTS), source)
    assert result.edits == [] and kinds(result) == ["alignment"] * len(TEXTS)
    assert result.text[slice(*result.flags[1].span)] == TEXTS[1]


def test_a_line_that_is_not_of_its_source_is_still_checked():
    source = "On Friday Mr Brown of London sold 25 houses, which nobody in the town had ever expected of him."
    result = EDITOR.edit("Ол бейсенбі күні Таразда 7 үй көрді", source)
    assert result.edits == [] and {"alignment", "number"} <= set(kinds(result))


LESSONS = ["Математика сабағы дүйсенбі", "Физика сабағы сейсенбі", "Тарих сабағы сәрсенбі", "Биология сабағы бейсенбі"]
TIMETABLE = [f"{lesson} күні болады." for lesson in LESSONS]
DAYS = {"maths": "Monday", "physics": "Tuesday", "history": "Wednesday", "biology": "Thursday"}
ENGLISH = [f"The {subject} lesson is on {day}." for subject, day in DAYS.items()]


@pytest.mark.parametrize(
    ("lang", "mt", "source"),
    [
        ("kk", TIMETABLE[:3], ENGLISH[1:]),
        ("kk", TIMETABLE[:2], ENGLISH[1:3]),
        ("kk", TIMETABLE[1:3], ENGLISH[:2]),
        ("kk", TIMETABLE[:2], ENGLISH[2:]),
        ("kk", TIMETABLE, ENGLISH[::-1]),
        ("kk", TIMETABLE[:2], ["Урок физики будет во вторник.", "Урок истории будет в среду."]),
        ("kk", ["Мектеп дүйсенбі күні жабық."], ["The bank is closed on Tuesday."]),
        (
            "uz",
            ["Imtihon iyun oyida boʻladi.", "", "Bayram iyul oyida boʻladi."],
            ["The party is in July.", "", "The trip is in August."],
        ),
    ],
)
def test_a_short_source_that_has_slipped_rewrites_no_date(lang, mt, source):
    results = PostEditor(lang, neural=False).edit(mt, source)
    assert [result.text for result in results] == mt
    assert all("alignment" in {flag.kind for flag in result.flags} for result in results if result.mt)


def test_a_wrong_day_in_a_timetable_that_has_not_slipped_is_corrected():
    mt = [TIMETABLE[0], TIMETABLE[1].replace("сейсенбі", "сәрсенбі"), *TIMETABLE[2:]]
    assert [result.text for result in PostEditor("kk", neural=False).edit(mt, ENGLISH)] == TIMETABLE
