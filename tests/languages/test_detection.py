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
    ],
)
def test_detection(text, lang):
    assert detect_language(text) == lang
