"""A sentence that runs over several subtitles."""

import pytest

from tuzet.editing import open_file


@pytest.fixture(params=["vtt", "srt"])
def suffix(request):
    return request.param


def subtitles(suffix, cues, pause=0):
    mark, head = (".", "WEBVTT\n\n") if suffix == "vtt" else (",", "")
    times = (f"00:00:{at * (1 + pause):02}{mark}000 --> 00:00:{at * (1 + pause) + 1:02}{mark}000" for at in range(99))
    return head + "".join(f"{number}\n{next(times)}\n{cue}\n\n" for number, cue in enumerate(cues.split("|"), 1))


@pytest.mark.parametrize(
    ("source", "mt", "edited"),
    [
        (
            "I told him that we would see|Alex at the station.|I think so.",
            "Мен оған Алексті вокзалда|көретінімізді айттым.|солай ойлаймын",
            "Мен оған Алексті вокзалда|көретінімізді айттым.|Солай ойлаймын.",
        ),
        (
            "We will see|Alex and|Anna at the station.",
            "біз Алексті|және Аннаны|вокзалда көреміз",
            "Біз Алексті|және Аннаны|вокзалда көреміз.",
        ),
        ("I came home.|Then I slept.", "Мен үйге келдім де,|сосын ұйықтадым.", None),
        ("I think that...|I should go.", "Менің ойымша...|кетуім керек.", "Менің ойымша...|Кетуім керек."),
        ("I came home.|Then I slept.", "мен үйге келдім|сосын ұйықтадым", "Мен үйге келдім.|Сосын ұйықтадым."),
        (
            "The exam was moved|from Monday to|Friday at 10.",
            "Емтихан сағат 10-ға,|дүйсенбіден жұмаға|ауыстырылды.",
            None,
        ),
    ],
)
def test_a_sentence_is_edited_and_checked_whole(folder, suffix, source, mt, edited):
    source = folder.save(f"en.{suffix}", subtitles(suffix, source))
    assert folder.edit(f"a.{suffix}", subtitles(suffix, mt), "kk", source) == subtitles(suffix, edited or mt)
    assert not folder.flags


def test_a_source_that_is_cut_elsewhere(folder, suffix):
    source = folder.save(f"en.{suffix}", subtitles(suffix, "I told him|that we would see|Alex at the station.|Good."))
    text = subtitles(suffix, "Мен оған Алексті вокзалда|көретінімізді айттым.|Жақсы.")
    assert folder.edit(f"a.{suffix}", text, "kk", source) == text


@pytest.mark.parametrize(
    ("cues", "pause", "lengths"),
    [
        ("We will see|Alex there.", 0, [5]),
        ("Meanwhile in the city|Hello there.", 5, [4, 2]),
        ("If it rains,|I will stay.", 5, [6]),
        ("I thought...|...you knew.", 0, [4]),
        ("I thought that|- no, you did not.", 0, [3, 5]),
        ("[door opens]|who is it?|(laughs)|nobody", 0, [2, 3, 1, 1]),
        ("The night is long|And I am far", 0, [4, 4]),
        ("|".join(["and so on"] * 8), 0, [18, 6]),
    ],
)
def test_which_cues_share_a_sentence(folder, suffix, cues, pause, lengths):
    file = open_file(folder.save(f"a.{suffix}", subtitles(suffix, cues, pause)))
    assert [len(segment.text.split()) for segment in file] == lengths


def test_a_voice_goes_on_with_its_own_sentence(folder):
    file = open_file(folder.save("a.vtt", subtitles("vtt", "<v Ann>I thought|<v Ann>that you|<v Bob>knew it")))
    assert [segment.text for segment in file] == ["I thought that you", "knew it"]


def test_a_sentence_is_translated_whole_if_it_has_words_for_all_its_lines(folder, suffix):
    answers = {"I told him that we would see Alex at the station.": "Мен оған Алексті вокзалда көретінімізді айттым."}
    text = subtitles(suffix, "I told him that we would see|Alex at the station.|We will|see.")
    translated = subtitles(suffix, "Мен оған Алексті вокзалда|көретінімізді айттым.|WE WILL|SEE.")
    assert folder.translate(f"a.{suffix}", text, "kk", answers) == translated


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_one_word_takes_the_place_of_two_lines(folder, suffix, newline):
    text, translated = (
        subtitles(suffix, cues).replace("\n", newline) for cues in ("Thank you\nso much.|Go.", "Рақмет.|GO.")
    )
    assert folder.translate(f"a.{suffix}", text, "kk", {"Thank you so much.": "Рақмет."}) == translated
