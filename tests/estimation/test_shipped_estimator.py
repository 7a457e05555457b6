"""The shipped estimator on the real encoder, which these tests download."""

import pytest

from tuzet import PostEditor
from tuzet.estimation.step import Meaning
from tuzet.inference.estimation.base import LABSE, LABSE_REVISION
from tuzet.inference.estimation.config import SHIPPED
from tuzet.inference.folders import WEIGHTS
from tuzet.inference.manifest import Base, Manifest
from tuzet.text.bands import band
from tuzet.text.segment import Segment

ENGLISH = "The council approved the new budget on Monday, although several members had asked for more time."
RUSSIAN = "Совет утвердил новый бюджет в понедельник, хотя несколько депутатов просили дать им больше времени."
KAZAKH = "Бірнеше мүшесі қосымша уақыт сұрағанымен, кеңес дүйсенбіде жаңа бюджетті бекітті."
UZBEK = "Bir necha aʼzo qoʻshimcha vaqt soʻragan boʻlsa-da, kengash dushanba kuni yangi byudjetni tasdiqladi."
CYRILLIC = "Бир неча аъзо қўшимча вақт сўраган бўлса-да, кенгаш душанба куни янги бюджетни тасдиқлади."
GERMAN = "Mehrere Mitglieder hatten um mehr Zeit gebeten, dennoch billigte der Rat am Montag den neuen Haushalt."


def judged(lang, text, source):
    return PostEditor(lang, neural=False, meaning=True).only("meaning").edit(text, source)


def test_it_is_small_and_names_its_base_and_its_data():
    folder = WEIGHTS / SHIPPED
    assert sum(path.stat().st_size for path in folder.iterdir()) < 20_000_000
    assert Manifest.load(folder).base == Base(LABSE, LABSE_REVISION)
    assert "MLQE-PE" in (folder / "README.md").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("source", [ENGLISH, RUSSIAN])
@pytest.mark.parametrize(("lang", "text"), [("kk", KAZAKH), ("uz", UZBEK), ("uz", CYRILLIC), ("de", GERMAN)])
def test_a_lost_clause_is_quoted(lang, text, source):
    rest = text.partition(", ")[2]
    whole, cut = judged(lang, text, source), judged(lang, rest[0].upper() + rest[1:], source)
    assert whole.flags == [] and band(whole.score) != "poor" == band(cut.score)
    (lost,) = (source[flag.source_start : flag.source_end] for flag in cut.flags if flag.kind == "omission")
    assert lost in source.partition(", ")[2] and len(lost.split()) >= 5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "text", "verb", "negated"),
    [("kk", KAZAKH, "бекітті", "бекітпеді"), ("uz", CYRILLIC, "тасдиқлади", "тасдиқламади")],
)
def test_a_negation_is_flagged(lang, text, verb, negated):
    result = judged(lang, text.replace(verb, negated), ENGLISH)
    assert [flag.message for flag in result.flags] == [f"“{negated}” may not mean “approved”"]


@pytest.mark.slow
def test_a_lost_negation_is_quoted_with_its_verb():
    (flag,) = judged("uz", "Dam olish kunlari poliklinika ishlaydi.", "В выходные поликлиника не работает.").flags
    assert flag.message == "“ishlaydi” may not mean “не работает”"


@pytest.mark.slow
def test_a_wrong_crop_gets_the_right_one_suggested():
    (flag,) = judged("kk", "Фермерлер бас алаңда арпа сатты.", "Farmers sold watermelons on the main square.").flags
    assert (flag.message, flag.suggestions) == ("“арпа” may not mean “watermelons”", ("қарбыздар",))


@pytest.mark.slow
def test_a_line_that_was_not_translated_is_poor():
    assert judged("kk", RUSSIAN, RUSSIAN).score <= 10


@pytest.mark.slow
def test_labels_left_in_english_are_the_worst_lines(tmp_path, tuzet):
    rows = [("src", "mt"), ("Upgrade Required",) * 2, ("Edit Profile",) * 2, ("Save the file", "Faylni saqlash")]
    (table := tmp_path / "copied.uz.tsv").write_text("".join(f"{src}\t{mt}\n" for src, mt in rows), "utf-8")
    out = tuzet("check", table, "--lang", "uz", "--meaning", "--worst", 2).out
    assert "Upgrade Required" in out and "Edit Profile" in out and "Faylni" not in out


@pytest.mark.slow
def test_a_paragraph_is_not_at_risk_for_its_length():
    one, many = (judged("kk", " ".join([KAZAKH] * count), " ".join([ENGLISH] * count)) for count in (1, 8))
    assert many.risk == pytest.approx(one.risk, abs=0.05)


@pytest.mark.slow
def test_a_poor_translation_is_told_from_that_of_another_source():
    texts = ["Кеңес дүйсенбіде жаңа бюджетті бекітпеді.", "Фермерлер бас алаңда арпа сатты."]
    poor, other = Meaning("kk", None, None).judge([Segment(text, ENGLISH) for text in texts])
    assert band(poor.score) == "poor" and not poor.is_unrelated and other.is_unrelated
