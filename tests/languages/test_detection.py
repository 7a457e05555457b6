import pytest

from tuzet.languages.identification import detect_language


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("Комитет келесі аптада қайта жиналады.", "kk"),
        ("Qo'mita kelasi hafta yana yig'iladi.", "uz"),
        ("Қўмита келаси ҳафта яна йиғилади.", "uz"),
        ("The committee will meet again next week.", "en"),
        ("Привет, как твои дела сегодня?", "ru"),
        ("Komite gelecek hafta yeniden toplanacak.", "tr"),
        ("12345", None),
        ("Телефон.", None),
        ("Ular qishloqga bordi.", "uz"),
        ("Бұл телефон жақсы.", "kk"),
        ("Apple iPhone 16 Pro Max смартфоны қымбат.", "kk"),
        ("Бугин ауа райы оте жаксы.", "kk"),
        ("Сегодня хорошая погода.", None),
        ("Бул телефон жакшы.", None),
        ("Бүгүн аба ырайы абдан жакшы болуп жатат.", "ky"),
    ],
)
def test_detection(text, lang):
    assert detect_language(text) == lang
