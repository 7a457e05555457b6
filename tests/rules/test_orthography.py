from functools import cache

import pytest

from tuzet import PostEditor
from tuzet.errors import InputError
from tuzet.rules.style import Style


@cache
def editor(lang):
    return PostEditor(lang, neural=False).only("orthography")


@pytest.mark.parametrize(
    ("lang", "source", "mt", "text"),
    [
        ("kk", None, "Бұл әлеуметтiк мәселе.", "Бұл әлеуметтік мәселе."),
        ("uz", None, "Biz Tоshkentga keldik.", "Biz Toshkentga keldik."),
        ("uz", None, "O'zbekiston ma`lumot berdi.", "Oʻzbekiston maʼlumot berdi."),
        ("uz", None, "O‘zbekiston ma’lumot berdi.", "Oʻzbekiston maʼlumot berdi."),
        ("uz", None, "Oldimizda baland tog' turardi.", "Oldimizda baland togʻ turardi."),
        ("uz", None, "`t('logo')` qiymati bo'sh.", "`t('logo')` qiymati boʻsh."),
        ("kk", None, "Ол кеше үйге үйге үйге үйге келді.", "Ол кеше үйге келді."),
        ("kk", None, "Ол ерте келді, ерте келді, ерте келді, ерте келді, ерте", "Ол ерте келді"),
        ("kk", None, "Ол кеше кеше кеше кеше келді кеше келді кеше келді.", "Ол кеше келді."),
        (
            "kk",
            "They sang about the river and the steppe.",
            "Олар өзен мен дала"
            + " өзен дала мен дала өзен мен өзен мен дала дала өзен мен мен дала өзен өзен дала мен"
            " өзен дала өзен мен дала мен өзен мен дала өзен дал",
            "Олар өзен мен дала",
        ),
        ("kk", None, "Бұл сен үшін үшін жасалды.", "Бұл сен үшін жасалды."),
        (
            "kk",
            "The students opened their new books and began.",
            "Оқушылар жаңа кітаптарын ашып жаңа кітаптарын ашып бастады.",
            "Оқушылар жаңа кітаптарын ашып бастады.",
        ),
        ("kk", None, 'Ол "Абай жолы" романын оқыды .', "Ол «Абай жолы» романын оқыды."),
        ("uz", None, 'U "Mehrobdan chayon" romanini oʻqidi.', "U “Mehrobdan chayon” romanini oʻqidi."),
        ("uz", None, 'Bugun " Paxtakor " ning oʻyini bor .', "Bugun “Paxtakor”ning oʻyini bor."),
        ("kk", None, "Ол келді,біз кеттік ( кешке ) деді.", "Ол келді, біз кеттік (кешке) деді."),
        ("uz", None, "Majlis 2018 yil 4 oktyabrda tugadi.", "Majlis 2018-yil 4-oktabrda tugadi."),
        ("uz", None, "Majlis 2018 yil 4 martgaça davom etişi kerak.", "Majlis 2018-yil 4-martgaça davom etişi kerak."),
        ("uz", None, "U 14 mart, 1995 kuni tugʻilgan.", "U 1995-yil 14-mart kuni tugʻilgan."),
        ("uz", "The plant opened in 2012.", "Zavod 2012da ochildi.", "Zavod 2012-yilda ochildi."),
        ("uz", None, "U 2014 dan beri ishlaydi.", "U 2014-yildan beri ishlaydi."),
        ("uz", "It was in June 2009.", "Bu 2009 iyun oyida boʻldi.", "Bu 2009-yil iyun oyida boʻldi."),
        ("uz", "It will open by 2030.", "U 2030ga qadar ochiladi.", "U 2030-yilga qadar ochiladi."),
        ("uz", "He won the 2016 election.", "U 2016 saylovida yutdi.", "U 2016-yilgi saylovida yutdi."),
        ("uz", "They gave us $250.", "Ular bizga $250 berishdi.", "Ular bizga 250 dollar berishdi."),
        (
            "uz",
            "The project got £2.8bn, he said.",
            "Loyihaga £2.8bn ajratildi, dedi u.",
            "Loyihaga 2,8 milliard funt sterling ajratildi, dedi u.",
        ),
        ("uz", "Цена превысила 40 долларов.", "Narx endi $40 dan oshdi.", "Narx endi 40 dollardan oshdi."),
        ("uz", None, "Oʻyin soat 15: 30 da boshlanadi.", "Oʻyin soat 15:30 da boshlanadi."),
        ("uz", "They won 2-0.", "Ular 2: 0 hisobida yutdi.", "Ular 2:0 hisobida yutdi."),
        ("uz", None, "Bu BMT-ga yuborildi.", "Bu BMTga yuborildi."),
        ("uz", None, "Biz Toshkent ga bordik.", "Biz Toshkentga bordik."),
        ("uz", None, "Zalda 300-dan ortiq odam bor.", "Zalda 300 dan ortiq odam bor."),
        ("kk", None, "Көлде 135 - ден астам құс бар.", "Көлде 135-ден астам құс бар."),
        ("kk", None, "Залда 40 тан астам адам бар.", "Залда 40-тан астам адам бар."),
        ("kk", None, "Ол АҚШ - қа кетті.", "Ол АҚШ-қа кетті."),
        ("kk", "Дом № 7 занимает 90 м².", "No 7 үй 90 м2 жерді алады.", "№ 7 үй 90 м² жерді алады."),
        ("kk", "It took 2½ hours.", "Оған 21⁄2 сағат кетті.", "Оған 2½ сағат кетті."),
        ("kk", None, "Баға 3.5 пайызға өсті.", "Баға 3,5 пайызға өсті."),
        ("kk", "It has 77,000 readers.", "Оның 77,000 оқырманы бар.", "Оның 77 000 оқырманы бар."),
        ("uz", "It has 7,000 readers.", "Uning 7,000 oʻquvchisi bor.", "Uning 7000 oʻquvchisi bor."),
        ("uz", None, "Нарх 3.5 фоизга ошди.", "Нарх 3,5 фоизга ошди."),
    ],
)
def test_corrects(lang, source, mt, text):
    assert editor(lang).edit(mt, source).text == text
    assert editor(lang).edit(text, source).text == text


@pytest.mark.parametrize(
    ("lang", "source", "mt"),
    [
        ("kk", None, ""),
        ("kk", None, "\tБірінші баған\tЕкінші баған  "),
        ("kk", None, "Ол  келді."),
        ("kk", None, "Ол Google-ға хат жазды."),
        ("kk", None, "Ол қайта-қайта қоңырау шалды."),
        ("kk", None, "Жоқ, жоқ, жоқ, мен бармаймын."),
        ("kk", "Go go go go!", "Алға алға алға алға!"),
        ("kk", None, "Оған 5 те, 6 да жетеді."),
        ("kk", None, "Жиналыс 2.1-тармақ бойынша сағат 9.00-де басталады."),
        ("kk", None, "Жобаға 12,345 млрд теңге бөлінді."),
        ("kk", "Выделено 12,345 млрд тенге.", "Жобаға 12,345 млрд теңге бөлінді."),
        ("kk", None, '"%1$s" қалтасы жойылды.'),
        ("kk", None, '{"name": "Абай жолы", "year": 1942}'),
        ("kk", None, "Басты бет » Жаңалықтар"),
        ("uz", None, "Kecha O'Brien McDonald's restoraniga keldi."),
        ("uz", None, "Ular Buffalo'dan keldi."),
        ("uz", None, "Bu shahar 1500 yil davomida 5 marta qayta qurilgan."),
        ("uz", None, "Bu xususiyat Office 2016da mavjud."),
        ("uz", "The number rose to 2015 people.", "Odamlar soni 2015 ga yetdi."),
        ("uz", None, "Zalda 1950 dan ortiq odam bor."),
        ("uz", None, "Sahifa $1 ga koʻchirildi va saqlandi."),
        ("uz", None, "Narxi: $250"),
        ("uz", None, "Jami 2010: 45 ta holat."),
        ("uz", None, "Мажлис 2018 йил 4 октябрда тугади."),
        ("uz", None, "Özbekiston poytaxti Toşkent şahridir."),
    ],
)
def test_leaves(lang, source, mt):
    assert editor(lang).edit(mt, source).text == mt


@pytest.mark.parametrize(
    ("rules", "mt", "text"),
    [
        ({"apostrophes": "ascii"}, "Oʻzbek maʼlumoti", "O'zbek ma'lumoti"),
        ({"apostrophes": "keep"}, "O'zbek ma`lumoti", "O'zbek ma`lumoti"),
        ({"quotes": "«»"}, 'U "Sarob" dedi.', "U «Sarob» dedi."),
        ({"spacing": "single"}, "U  keldi.", "U keldi."),
        ({"year-word": False}, "U 2014 dan beri ishlaydi.", "U 2014 dan beri ishlaydi."),
    ],
)
def test_settings(rules, mt, text):
    assert PostEditor("uz", neural=False, style=Style(rules=rules)).only("orthography").edit(mt).text == text


@pytest.mark.parametrize("rule", ["apostrophes", "quotes", "spacing", "thousands-mark"])
def test_a_wrong_setting_is_refused(rule):
    with pytest.raises(InputError):
        PostEditor("uz", neural=False, style=Style(rules={rule: "nonsense"}))


@pytest.mark.parametrize(
    ("mt", "text"),
    [
        ("Davlat mablag 'ajratdi.", "Davlat mablagʻ ajratdi."),
        ("Bu mablag 'ni qaytaring.", "Bu mablagʻni qaytaring."),
        ("Yangi blog 'Sarob' deb ataladi.", "Yangi blog 'Sarob' deb ataladi."),
    ],
)
def test_a_mark_that_was_taken_for_an_opening_quote_returns_to_its_letter(mt, text):
    assert PostEditor("uz", neural=False).edit(mt).text == text
