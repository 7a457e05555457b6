from functools import cache

import pytest

from tuzet import PostEditor


@cache
def editor(lang):
    return PostEditor(lang, neural=False).only("sentence")


@pytest.mark.parametrize(
    ("lang", "source", "mt", "text"),
    [
        ("kk", None, "Күн суық болды бірақ біз далаға шықтық.", "Күн суық болды, бірақ біз далаға шықтық."),
        ("kk", None, "Мен бармаймын өйткені ауырып тұрмын.", "Мен бармаймын, өйткені ауырып тұрмын."),
        ("kk", None, "Ол келген жоқ себебі жол жабық еді.", "Ол келген жоқ, себебі жол жабық еді."),
        ("kk", None, "Мен оқыдым ал ол жазды.", "Мен оқыдым, ал ол жазды."),
        ("kk", None, "Жаңбыр жауды сондықтан біз үйде қалдық.", "Жаңбыр жауды, сондықтан біз үйде қалдық."),
        ("kk", None, "Бұл кітап өте қызық бірақ ол қымбат.", "Бұл кітап өте қызық, бірақ ол қымбат."),
        ("kk", None, "Егер жаңбыр жауса біз үйде қаламыз.", "Егер жаңбыр жауса, біз үйде қаламыз."),
        ("uz", None, "U kelmadi chunki kasal edi.", "U kelmadi, chunki kasal edi."),
        ("uz", None, "Havo sovuq edi lekin biz chiqdik.", "Havo sovuq edi, lekin biz chiqdik."),
        ("uz", None, "Men juda xursandman chunki u keldi.", "Men juda xursandman, chunki u keldi."),
        ("uz", None, "Bugun havo sovuq ammo biz chiqamiz.", "Bugun havo sovuq, ammo biz chiqamiz."),
        ("uz", None, "У келмади чунки касал эди.", "У келмади, чунки касал эди."),
        ("uz", None, "Agar vaqtingiz boʻlsa bizga keling.", "Agar vaqtingiz boʻlsa, bizga keling."),
        ("kk", "The file was saved.", "файл сақталды", "Файл сақталды."),
        ("uz", "Файл был сохранён!", "fayl saqlandi", "Fayl saqlandi!"),
        ("kk", "Are you coming?", "Сіз келесіз бе.", "Сіз келесіз бе?"),
        ("uz", "Are you coming?", "Siz kelasizmi.", "Siz kelasizmi?"),
        ("kk", "The meeting is on Friday.", "Кездесу бейсенбі күні болады.", "Кездесу жұма күні болады."),
        ("kk", "Он приедет в пятницу.", "Ол сәрсенбіде келеді.", "Ол жұмада келеді."),
        ("kk", "Он приедет в среду.", "Ол жұма күні келеді.", "Ол сәрсенбі күні келеді."),
        ("uz", "It opens on Thursday.", "Seshanba kuni ochiladi.", "Payshanba kuni ochiladi."),
        ("uz", "It opens on Thursday.", "У сешанба куни очилади.", "У пайшанба куни очилади."),
        ("kk", "She left on 5 September.", "Ол 5 қазанда кетті.", "Ол 5 қыркүйекте кетті."),
        ("kk", "She left in July.", "Ол тамызда кетті.", "Ол шілдеде кетті."),
        ("uz", "Она уехала в июле.", "U iyun oyida ketdi.", "U iyul oyida ketdi."),
    ],
)
def test_corrects(lang, source, mt, text):
    assert editor(lang).edit(mt, source).text == text
    assert editor(lang).edit(text, source).text == text


@pytest.mark.parametrize(
    ("lang", "source", "mt"),
    [
        ("kk", None, "Ол бірақ келмеді."),
        ("kk", None, "Мен оны бірақ көрмедім."),
        ("kk", None, "Оның кешіккен себебі белгісіз."),
        ("kk", None, "Нан сатып ал да қайт."),
        ("kk", None, "Егер ол келсе де мен бармаймын."),
        ("uz", None, "Men ammo bormadim."),
        ("uz", None, "U shuning uchun keldi."),
        ("uz", None, "Biz uyga shuning uchun qaytdik."),
        ("kk", None, "файл сақталды"),
        ("kk", "saved files", "сақталған файлдар"),
        ("uz", "January", "yanvar"),
        ("uz", "The iPhone was charged.", "iPhone quvvatlandi."),
        ("uz", "Open the file.", "Faylni ochish"),
        ("kk", "Pens, books, etc.", "Қаламдар, кітаптар және басқалар"),
        ("kk", "Read the news", "Жаңалықтарды оқыңыз"),
        ("kk", "On Monday it was gone for a week.", "Ол бір жұма бойы жоқ болды."),
        ("kk", "The season starts in July.", "Жаңа маусым жазда басталады."),
        ("uz", "He came five times in June.", "U yozda 5 marta keldi."),
        ("uz", "On Friday he spoke of the weekend.", "U shanba haqida gapirdi."),
        ("kk", "Среда разработки обновлена.", "Жұма күні әзірлеу ортасы жаңартылды."),
        ("kk", "The meeting is today.", "Кездесу бейсенбі күні болады."),
    ],
)
def test_leaves(lang, source, mt):
    assert editor(lang).edit(mt, source).text == mt


def test_an_ambiguous_weekday_is_flagged_and_left():
    result = editor("uz").edit("Doʻkon seshanba kuni yopiq.", "The shop is closed on Monday and Friday.")
    assert not result.edits
    assert [(flag.kind, result.text[flag.start : flag.end]) for flag in result.flags] == [("weekday", "seshanba")]
