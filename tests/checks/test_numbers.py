"""The check of numbers: where a wrong number is flagged, and what is suggested for it."""

from functools import cache

import pytest

from tuzet import PostEditor
from tuzet.languages.numerals import numerals_of, source_numerals
from tuzet.languages.pack import load_pack


@cache
def editor(lang):
    return PostEditor(lang, neural=False).only("checks")


def number_flags(lang, source, mt):
    return [flag for flag in editor(lang).edit(mt, source).flags if flag.kind == "number"]


@pytest.mark.parametrize(
    ("lang", "source", "mt", "found"),
    [
        ("kk", "25 schools will be built.", "35 мектеп салынады.", [("35", "25", "25")]),
        (
            "kk",
            "The school has 200 pupils. The college has 300 students.",
            "Мектепте 300 оқушы бар. Колледжде 200 студент бар.",
            [("300", "200", "200"), ("200", "300", "300")],
        ),
        (
            "uz",
            "В школе 200 учеников. В колледже 300 студентов.",
            "Maktabda 200 oʻquvchi bor. Kollejda 200 talaba bor.",
            [("200", "300", "300")],
        ),
        ("uz", "A hundred guests came.", "1000 mehmon keldi.", [("1000", "hundred", "100")]),
        ("uz", "Fifty people came.", "15 kishi keldi.", [("15", "Fifty", "50")]),
        ("kk", "Пришли двадцать пять человек.", "52 адам келді.", [("52", "двадцать пять", "25")]),
        ("kk", "Fifty people came in 2019.", "2019 жылы он бес адам келді.", [("он бес", "Fifty", "50")]),
        ("kk", "There are 25 pupils.", "Онда отыз бес оқушы бар.", [("отыз бес", "25", "25")]),
        ("uz", "Two hundred and five died.", "250 kishi halok boʻldi.", [("250", "Two hundred and five", "205")]),
        ("uz", "Over 360,000 died.", "260 000 dan ortiq kishi halok boʻldi.", [("260 000", "360,000", "360 000")]),
        ("kk", "It cost $350,000.", "Ол 250 мың доллар тұрды.", [("250", "350,000", "350")]),
        ("uz", "It has 2.4 billion users.", "Unda 2,5 milliard foydalanuvchi bor.", [("2,5", "2.4", "2,4")]),
        ("kk", "In 1996, 40 came.", "1966 жылы 14 адам келді.", [("1966", "1996", "1996"), ("14", "40", "40")]),
    ],
)
def test_a_wrong_number_is_flagged_at_its_place_with_the_sources(lang, source, mt, found):
    flags = number_flags(lang, source, mt)
    assert [(mt[f.start : f.end], source[f.source_start : f.source_end], *f.suggestions) for f in flags] == found


@pytest.mark.parametrize(
    ("lang", "source", "mt"),
    [
        ("kk", "Fifty people came.", "50 адам келді."),
        ("uz", "Fifty people came.", "Ellik kishi keldi."),
        ("kk", "Two hundred and five people came.", "Екі жүз бес адам келді."),
        ("uz", "It cost two million dollars.", "U 2 million dollar turdi."),
        ("uz", "It cost one and a half million.", "U 1,5 million turdi."),
        ("kk", "Two or three came.", "Екі-үш адам келді."),
        ("uz", "{n, plural, =0{0 files} =1{1 file} other{# files}}", "{n, plural, other{# ta fayl}}"),
        ("kk", "It took two weeks.", "Оған 14 күн кетті."),
        ("kk", "It lasted two decades.", "Ол 20 жылға созылды."),
        ("uz", "Two dozen eggs.", "24 ta tuxum."),
        ("kk", "It starts at three in the afternoon.", "Ол сағат 15:00-де басталады."),
        ("kk", "He ran five miles.", "Ол 8 шақырым жүгірді."),
        ("kk", "The two men saw hundreds of birds.", "Ер адамдар жүздеген құс көрді."),
        ("kk", "In 2019 it had 200 pupils and 30 teachers.", "Онда 30 мұғалім мен 200 оқушы 2019 жылы болды."),
        ("uz", "We had 200 books. Then we bought 300.", "Bizda 200 kitob bor edi, keyin 300 ta sotib oldik."),
        ("kk", "It covers 2.2 million km2.", "Ол 2,2 миллион шаршы километрді алып жатыр."),
    ],
)
def test_a_right_number_is_not_flagged(lang, source, mt):
    assert number_flags(lang, source, mt) == []


def test_a_missing_number_points_into_the_source():
    source = "They are 21, 25 and 30 years old."
    [flag] = number_flags("kk", source, "Олар 21 және 25 жаста.")
    assert (flag.message, source[flag.source_start : flag.source_end]) == ("the source's 30 is missing", "30")


@pytest.mark.parametrize("expected", ["5 billion", "five billion"])
@pytest.mark.parametrize("written", ["5 миллион", "бес миллион"])
def test_another_magnitude_is_flagged_at_its_number(expected, written):
    mt = f"Ол {written} доллар тұрды."
    [flag] = number_flags("kk", f"It cost {expected} dollars.", mt)
    assert flag.message == f"the source has {expected}, and the translation another magnitude"
    assert mt[flag.start :].startswith(written)


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("en", "two thousand three hundred and twenty-one", [2321]),
        ("en", "five twenty, and six", [5, 20, 6]),
        ("ru", "сто двадцать три тысячи", [123_000]),
        ("kk", "екі мың он сегізінші жылы", [2018]),
        ("uz", "bir yarim million", [1_500_000]),
        ("uz", "ўттиз бешта", [35]),
    ],
)
def test_numerals_are_read(language, text, values):
    pack = load_pack(language)
    numerals = numerals_of(pack) if pack else source_numerals(language)
    assert [numeral.value for numeral in numerals.find(text)] == values
