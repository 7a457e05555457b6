"""What the server answers, without a server and without the neural editors."""

import base64
import io
import json
import re
import zipfile

import pytest
import view
from config import EXAMPLES, LIMITS, Config
from corrections import collect
from editors import Editors
from estimation import Estimation
from hypothesis import given, settings
from hypothesis import strategies as st
from judging import judge
from lookups import convert, scores, words
from refusals import Refusal
from schemas import Convert, Corrections, Judge, Recheck, Review, Score, Upload, Words
from uploads import edit_upload

from tuzet import PostEditor
from tuzet.reasons import Reason
from tuzet.rules.base import Step

EVERY_EXAMPLE = [(lang, name) for lang, examples in EXAMPLES.items() for name in examples]
THURSDAY = "Кездесу бейсенбі күні болады."


@pytest.fixture(scope="module")
def editors(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tuzet.learning.shipped_editors.WEIGHTS", tmp_path_factory.mktemp("no-weights"))
        yield Editors()


@pytest.fixture(scope="module")
def review(editors):
    return lambda mt, **options: view.review(editors, Review(mt=mt, **options))


def units(text, span=(None, None)):
    """A slice as JavaScript takes it."""
    start, end = (edge and 2 * edge for edge in span)
    return text.encode("utf-16-le")[start:end].decode("utf-16-le")


def applied(text, edits):
    for edit in reversed(edits):
        text = units(text, (0, edit["span"][0])) + edit["after"] + units(text, (edit["span"][1], None))
    return text


def text_of(answer):
    return "".join(applied(row["mt"], row["edits"]) for row in answer["rows"])


def refusal(job):
    with pytest.raises(Exception) as raised:
        job()
    return Refusal.of(raised.value)


def test_by_default_meaning_is_checked_nllb_translates_under_its_licence_and_nothing_is_stored():
    assert Config.from_environment({}) == Config((), "facebook/nllb-200-distilled-600M", "CC BY-NC 4.0", None, True)
    settings = {"TUZET_TRANSLATOR": "", "TUZET_MODEL": "a, b", "TUZET_ESTIMATOR": ""}
    assert Config.from_environment(settings) == Config(("a", "b"), meaning=False)


@pytest.mark.parametrize(("lang", "name"), EVERY_EXAMPLE)
def test_an_example_is_detected_and_brought_closer_to_its_reference(review, lang, name):
    example = EXAMPLES[lang][name]
    answer = review(example["mt"], source=example["source"], memory=name)
    assert answer["lang"] == lang and all(row["source"] for row in answer["rows"]) and not answer["unrelated"]
    asked = Score(mt=example["mt"], text=text_of(answer), reference=example["reference"], lang=lang)
    before, after = scores(asked)["chrf++"]
    assert after > before


@pytest.mark.parametrize("lang", EXAMPLES)
def test_the_teams_example_is_changed_by_its_memory_alone(review, lang):
    example = EXAMPLES[lang]["team"]
    assert text_of(review(example["mt"], source=example["source"])) == example["mt"]


SENTENCES = [THURSDAY, "🙂 Ол Казахстанда тұрады .", "Бiр  күн өтті", "Ол келді. Ол келді. Ол келді.", "25", "…"]
ORIGINALS = ["The meeting is on Friday.", "🙂 He lives in Kazakhstan.", "Twelve of 30 schools were closed."]
GAPS = [" ", "  ", "\n", "\n\n\t"]


@settings(max_examples=25)
@given(*(st.lists(st.sampled_from(parts + GAPS), max_size=9).map("".join) for parts in (SENTENCES, ORIGINALS)))
def test_the_rows_give_the_mt_without_their_edits_and_the_librarys_result_with_them(review, mt, source):
    answer = review(mt, source=source, lang="kk", level="light")
    result = PostEditor("kk", level="light").edit(mt, source or None)
    assert "".join(row["mt"] for row in answer["rows"]) == mt
    assert all(units(mt, (row["start"], None)).startswith(row["mt"]) for row in answer["rows"])
    assert text_of(answer) == result.text
    assert answer["unrelated"] or sum(len(row["flags"]) for row in answer["rows"]) == len(result.flags)


def test_an_article_is_aligned_whatever_its_paragraphs(review):
    source = (
        "Council approves budget\nThe council met on Monday.\nThe next meeting is on Friday. 25 schools will be built."
    )
    answer = review("Кеңес дүйсенбі күні жиналды. Келесі отырыс жұма күні өтеді.\n\n35 мектеп салынады.", source=source)
    assert [(row["source"], row["mt"]) for row in answer["rows"]] == [
        ("Council approves budget", ""),
        ("The council met on Monday.", "Кеңес дүйсенбі күні жиналды. "),
        ("The next meeting is on Friday.", "Келесі отырыс жұма күні өтеді.\n\n"),
        ("25 schools will be built.", "35 мектеп салынады."),
    ]
    [heading], [], [], [number] = (row["flags"] for row in answer["rows"])
    assert (heading["kind"], heading["source_span"]) == ("alignment", (0, 23))
    assert (number["kind"], number["span"]) == ("number", (0, 2)) and "25" in number["why"]["en"]


def test_a_flag_stands_beside_its_sentence_even_without_a_span(review):
    source = "He came home. They have 12 books in the house. We waited 10 days."
    answer = review("Ол үйге келді. Олардың үйінде кітаптар бар. Біз 15 күн күттік.", source=source)
    flags = [" ".join(flag["why"]["en"] for flag in row["flags"]) for row in answer["rows"]]
    assert not flags[0] and "12" in flags[1] and "10" in flags[2]


def test_an_original_of_another_text_is_noticed_once(review):
    source = (
        "In 2019, 45 of the 300 banks in Germany closed on a Friday in March, as Reuters wrote.\nNASA had 7 in 1998."
    )
    answer = review(f"{THURSDAY}\nОл Алматыға кеше кешке ұшақпен келді де, бірден үйіне қарай тартты.", source=source)
    assert answer["unrelated"] and THURSDAY in text_of(answer)
    assert not any(flag["kind"] == "alignment" for row in answer["rows"] for flag in row["flags"])


def test_edits_that_the_eye_would_miss_are_made_visible(review):
    [row] = review("O'zbekiston ma'lumot berdi .")["rows"]
    first, _, space = row["edits"]
    assert first["subtle"] and first["signs"] == [("'", "ʻ")] and ("ʻ", True) in first["new"]
    assert (space["context"], space["old"]) == (("berdi", "."), [("␣", False)])


@pytest.mark.parametrize("mt", ["Бугин ауа райы оте жаксы.", "Ол Казахстанда тұрады"])
def test_a_short_text_with_errors_is_still_detected(review, mt):
    assert review(mt)["lang"] == "kk"


def test_converting_after_editing_gives_what_the_library_gives_in_one_go(review):
    mt = "Улар 2018 йил 4 октябрда Google ҳақида гапирди ."
    text = text_of(review(mt))
    [edits] = convert(Convert(lang="uz", script="latin-2026", sentences=[{"text": text}]))
    assert applied(text, edits) == PostEditor("uz", script="latin-2026").edit(mt).text != text


def test_steps_show_each_stage_its_own_work_with_the_models_in_their_place(editors, monkeypatch):
    class Model(Step):
        def __init__(self, level):
            self.stage = self.rule = {"light": "gru", "full": "transformer"}[level]

        def edits(self, segment):
            if found := re.search("жана", segment.text):
                yield segment.edit(*found.span(), "жаңа", Reason("not-a-word"))

    monkeypatch.setattr("tuzet.chain.assembly.shipped_editor", lambda level, setup: [Model(level)])
    asked = Review(mt="Казахстанда жана мектеп ашылды .")
    steps = view.steps(Editors(), asked)
    changes = {stage: [part["after"] for part in parts if "after" in part] for stage, parts in steps.items()}
    assert {stage: found for stage, found in changes.items() if found} == {
        "rules": [""],
        "gru": ["жаңа"],
        "dictionaries": ["Қазақстанда"],
    }
    assert view.review(Editors(), asked)["stages"] == list(changes)


def test_a_corrected_sentence_is_recalled_inside_a_paragraph_and_is_no_edit_elsewhere(review):
    pair = {"lang": "kk", "src": "He went to school.", "mt": "Ол мектепке барды.", "pe": "Ол колледжге барды."}
    answer = review(f"Күн суық болды. {pair['mt']}", source=f"The day was cold. {pair['src']}", corrections=[pair])
    assert text_of(answer) == f"Күн суық болды. {pair['pe']}"
    assert text_of(review("Біз мектепке келдік.", corrections=[pair])) == "Біз мектепке келдік."
    assert text_of(review(pair["mt"])) == pair["mt"]


@pytest.mark.parametrize(
    ("mt", "source", "number", "pe", "expected"),
    [
        ("Файлды аш.\nФайлды аш.", "Open the file.\nUnpack the file.", 1, "Шығар.", "Файлды аш.\nШығар."),
        ("Ол үйге барды.Біз келдік.", "", 0, "Олар кетті.", "Олар кетті. Біз келдік."),
        ("Ол үйге барды.Біз келдік.", "He went home. We came.", 1, "Олар кетті.", "Ол үйге барды. Олар кетті."),
        ("Ол үйге барды. Біз келдік.", "", 0, "Ол үйге\nкетті.", "Ол үйге\nкетті. Біз келдік."),
        ("Ол 5 үйге барды. Біз келдік.", "", 0, "Ол 7 үйге бармады.", "Ол 7 үйге бармады. Біз келдік."),
        ("Біз келдік.", "", 0, "Ол кетті. Біз келдік.", "Ол кетті. Біз келдік."),
    ],
    ids=range(6),
)
def test_a_corrected_row_reads_as_typed(review, mt, source, number, pe, expected):
    row = review(mt, source=source, lang="kk")["rows"][number]
    pair = {"lang": "kk", "src": row["source"], "mt": row["mt"].strip(), "pe": pe}
    assert text_of(review(mt, source=source, lang="kk", corrections=[pair])) == expected


def test_a_correction_does_not_carry_the_chains_own_edit_into_other_sentences(review):
    pair = {"lang": "kk", "src": "The meeting is on Friday.", "mt": THURSDAY, "pe": "Жиын жұма күні болады."}
    assert text_of(review(THURSDAY, source=pair["src"], corrections=[pair])) == pair["pe"]
    assert text_of(review("Біз бейсенбі күні келдік.", corrections=[pair])) == "Біз бейсенбі күні келдік."


def test_a_glossary_row_that_cannot_be_used_is_named_and_the_others_work(review):
    rows = [
        {},
        {"avoid": "линк"},
        {"avoid": "линк", "target": "сілтеме"},
        {"avoid": "?", "target": "үй"},
        {"source": "a"},
    ]
    answer = review("Линкті ашыңыз.", lang="kk", glossary=rows)
    assert (text_of(answer), answer["unusable_terms"]) == ("Сілтемені ашыңыз.", [2, 4, 5])


def test_meaning_is_refused_until_the_estimator_has_loaded_and_then_marks_both_sides(tiny_estimator):
    editors = Editors(estimation=Estimation(str(tiny_estimator)))
    source, text = "watermelon apple bread milk horse", "жылқы сүт нан алма қарбыз"
    asked = Judge(lang="kk", sentences=[{"source": source, "text": text}, {"source": source, "text": text[10:]}])
    assert refusal(lambda: judge(editors, asked)).code == "meaning-loading"
    editors.estimation.start().join()
    whole, cut = judge(editors, asked)
    assert (whole["band"], whole["flags"]) == ("good", [])
    assert ("milk", "сүт") in [(units(source, theirs), units(text, ours)) for theirs, ours in whole["links"]]
    [flag] = cut["flags"]
    assert flag["kind"] == "omission" and units(source, flag["source_span"]) in ("milk horse", "horse")
    assert cut["band"] != "good" and "horse" in flag["why"]["kk"]


def test_an_estimator_that_cannot_load_is_logged_and_refused(tmp_path, caplog):
    estimation = Estimation(str(tmp_path))
    estimation.start().join()
    assert refusal(estimation.arguments).code == "no-meaning" and str(tmp_path) in caplog.text


def test_collected_corrections_are_training_pairs_up_to_a_size(tmp_path):
    path, pair = tmp_path / "pairs.jsonl", {"lang": "kk", "src": "", "mt": "а", "pe": "ә"}
    asked = Corrections(corrections=[pair])
    collect(path, asked)
    assert json.loads(path.read_text("utf-8")) == pair
    with path.open("r+b") as stream:
        stream.truncate(LIMITS.collected + 1)
    assert refusal(lambda: collect(path, asked)).code == "not-collected"


def test_a_visitors_corrections_have_a_limit():
    corrections = [{"lang": "kk", "mt": "а" * LIMITS.corrections_size, "pe": "ә"}]
    refused = refusal(lambda: Review(mt="а", corrections=corrections))
    assert (refused.code, refused.status) == ("corrections-full", 413) and "room" in str(refused)


def attached(name, content):
    return {"name": name, "content": base64.b64encode(content).decode()}


def upload(editors, name, content, **options):
    answer = edit_upload(editors, Upload(file=attached(name, content), **options))
    return answer | {each["kind"]: base64.b64decode(each["content"]) for each in answer["downloads"]}


def test_an_upload_is_edited_in_its_format_and_leaves_nothing_behind(editors, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    answer = upload(editors, "../news.MD", "# Ол **Казахстанда** тұрады\r\n".encode(), locale="ru")
    assert answer["document"].decode() == "# Ол **Қазақстанда** тұрады\r\n"
    assert (answer["lang"], answer["edits"]) == ("kk", 1) and "назван" in answer["report"].decode()
    assert not list(tmp_path.iterdir())


def test_an_upload_can_have_its_original_in_a_second_file(editors):
    original = attached("en.json", b'{"when": "The meeting is on Friday."}')
    answer = upload(editors, "kk.json", f'{{"when": "{THURSDAY}"}}'.encode(), original=original)
    assert answer["document"].decode() == '{"when": "Кездесу жұма күні болады."}'


def archive(size):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr("word/document.xml", b" " * size)
    return content.getvalue()


PO = f'msgid ""\nmsgstr "Language: kk\\n"\n\nmsgid "Soon"\nmsgstr "{THURSDAY}"\n'


@pytest.mark.parametrize(
    ("name", "content", "options", "code"),
    [
        ("a.pdf", lambda: b"%PDF", {}, "format"),
        ("a.txt", lambda: b"a" * (LIMITS.upload + 1), {}, "file-too-large"),
        ("a.docx", lambda: archive(LIMITS.unpacked + 1), {}, "file-too-large"),
        ("a.txt", lambda: b"a" * (LIMITS.batch + 1), {}, "too-long"),
        ("a.txt", lambda: b"", {}, "empty-file"),
        ("a.txt", lambda: b"The committee will meet again.", {}, "no-language"),
        ("a.txt", lambda: THURSDAY.encode("kz1048"), {}, "encoding"),
        ("a.docx", lambda: b"not an archive", {}, "unreadable"),
        ("a.po", PO.encode, {"lang": "uz"}, "other-language"),
        ("a.csv", f"x,y\n{THURSDAY},{THURSDAY}\n".encode, {}, "columns"),
        ("a.json", f'{{"a": "{THURSDAY}"}}'.encode, {"original": attached("b.docx", b"?")}, "original-file"),
    ],
)
def test_a_bad_upload_is_refused_by_its_cause_and_without_a_path(editors, name, content, options, code):
    refused = refusal(lambda: upload(editors, name, content(), **options))
    assert refused.code == code and "tuzet-" not in str(refused)


def test_a_sheet_whose_source_has_slipped_is_refused_at_that_row(editors):
    rows = [
        f"They built {number + 1} of {number * 7} schools.,Олар {number} мектептің {number * 7 - 7} салды."
        for number in range(20, 40)
    ]
    refused = refusal(lambda: upload(editors, "a.csv", "\n".join(["src,mt", *rows]).encode()))
    assert (refused.code, refused.values) == ("slipped", {"place": "2"})


def test_kazakh_in_latin_letters_is_scored_against_a_cyrillic_reference():
    latin, reference = "Ol mektepke bardy.", "Ол мектепке барды."
    assert scores(Score(mt="Ol üige bardy.", text=latin, reference=reference, lang="kk"))["chrf++"][1] == 100
    assert scores(Score(mt=reference, text=reference, reference=latin, lang="kk"))["wer"] == [0, 0]


def test_a_word_is_taken_apart_in_its_own_language_or_the_chosen_one():
    answer = words(Words(text="kitoblarda"))
    [[reading, *_]] = answer["words"]
    assert (answer["lang"], reading["stem"], reading["endings"]) == ("uz", "kitob", ("lar", "da"))
    assert [words(Words(text="китобларда", lang=lang))["lang"] for lang in (None, "kk")] == ["uz", "kk"]


@pytest.mark.parametrize(
    ("word", "lang", "known"),
    [
        *((word, "uz", False) for word in ("hello", "world", "zxcvb")),
        *((word, "uz", True) for word in ("bank", "test", "BMTga", "va")),
        *((word, "kk", True) for word in ("АҚШ-қа", "БҰҰ-ға", "компьютер", "банк", "не")),
        *((word, "kk", False) for word in ("спасибо", "ЖЖЖ-ға")),
    ],
)
def test_a_word_needs_no_question_about_its_language_and_a_foreign_one_is_a_guess(word, lang, known):
    answer = words(Words(text=word))
    assert (answer["lang"], answer["words"][0][0]["known"]) == (lang, known)


@pytest.mark.parametrize(("word", "verb"), [("алма", "ал"), ("olma", "ol")])
def test_a_word_has_all_its_likely_readings(word, verb):
    [readings] = words(Words(text=word))["words"]
    assert {(word, ""), (verb, "verb")} <= {(each["stem"], each["word_class"]) for each in readings}


PARAGRAPHS = {
    "The council met on Monday. It approved the budget.": "Кеңес дүйсенбі күні жиналды. Ол бюджетті бекітті.",
    "Twenty schools will be built. Work starts in spring.": "Жиырма мектеп салынады. Жұмыс көктемде басталады.",
    "The mayor thanked the builders for their patience.": "Әкім құрылысшыларға шыдамдылығы үшін алғыс айтты.",
}


@pytest.mark.parametrize("kept", [(0,), (0, 1), (1,), (0, 2)], ids=str)
@pytest.mark.parametrize("gap", ["\n", "\n\n"], ids=repr)
def test_a_paragraph_that_the_mt_lacks_is_marked_as_missing_and_no_other_is_blamed(review, kept, gap):
    mt = gap.join(list(PARAGRAPHS.values())[number] for number in kept)
    rows = review(mt, source=gap.join(PARAGRAPHS), lang="kk")["rows"]
    flagged = [(row["source"], row["mt"], flag["kind"]) for row in rows for flag in row["flags"]]
    assert flagged == [(source, "", "alignment") for number, source in enumerate(PARAGRAPHS) if number not in kept]


CODE = "```python\nОл Казахстанда тұрады .\n```\n"


@pytest.mark.parametrize(
    ("mt", "lang", "expected"),
    [
        (f"Ол **Казахстанда** тұрады .\n\n{CODE}", "kk", f"Ол **Қазақстанда** тұрады.\n\n{CODE}"),
        ("# Ол __Казахстанда__ тұрады\n\n    Ол келді .\n", "kk", "# Ол __Қазақстанда__ тұрады\n\n    Ол келді .\n"),
        (
            "- Ular [qishloqga](qishloqga.md) `qishloqga` bordi.",
            "uz",
            "- Ular [qishloqqa](qishloqga.md) `qishloqga` bordi.",
        ),
        ("Ular **qishloq**ga bordi.\n~~~\nqishloqga\n~~~", "uz", "Ular **qishloq**qa bordi.\n~~~\nqishloqga\n~~~"),
        ("    Ол Казахстанда тұрады.\n2 * 3", "kk", "    Ол Қазақстанда тұрады.\n2 * 3"),
    ],
    ids=range(5),
)
def test_in_markdown_the_prose_is_edited_and_code_is_not(review, mt, lang, expected):
    assert text_of(review(mt, lang=lang)) == expected


def test_in_markdown_flags_stand_at_their_words_and_code_is_neither_judged_nor_converted(review):
    answer = review(f"{CODE}\n**Бiз** үйде *15* күн күттік.", source=f"{CODE}\nWe waited at home for **10** days.")
    *code, row = answer["rows"]
    assert all(each["is_code"] and not each["flags"] for each in code) and not row["is_code"]
    [flag], text = row["flags"], applied(row["mt"], row["edits"])
    assert units(text, flag["span"]) == "15" and "**Біз**" in text
    [edits] = convert(Convert(lang="kk", script="latin", sentences=[{"text": "Ол **келді**."}]))
    assert applied("Ол **келді**.", edits) == "Ol **keldı**."


MARKUP = ["**", "*", "`", "[", "](a.md)", "\n```\n", "\n# ", "\n- ", "\n> ", "&amp;", "\\*", "<b>", "\r\n"]


@settings(max_examples=15)
@given(st.lists(st.sampled_from(SENTENCES + GAPS + MARKUP), max_size=10).map("".join))
def test_no_edit_of_markdown_touches_its_markup(review, mt):
    answer = review(f"# Сәлем\n{mt}", source="# Hello\n**He** came in 2019.", lang="kk")
    assert "".join(row["mt"] for row in answer["rows"]) == f"# Сәлем\n{mt}"
    assert re.findall(r"[*`\[\]#>&<]", text_of(answer)) == re.findall(r"[*`\[\]#>&<]", f"#{mt}")


KAZAKH, UZBEK = "Кеңес дүйсенбі күні жиналды.", "Kengash dushanba kuni yigʻildi."
ENGLISH, RUSSIAN = "The council met on Monday.", "Совет собрался в понедельник и утвердил бюджет."


@pytest.mark.parametrize(
    ("mt", "source", "lang", "expected"),
    [
        (ENGLISH, KAZAKH, "kk", {"kind": "swapped"}),
        (RUSSIAN, UZBEK, "uz", {"kind": "swapped"}),
        (UZBEK, ENGLISH, "kk", {"kind": "other-language", "lang": "uz"}),
        (KAZAKH, "", "uz", {"kind": "other-language", "lang": "kk"}),
        (RUSSIAN, ENGLISH, "kk", {"kind": "foreign"}),
        (KAZAKH, UZBEK, "kk", None),
        ("Банк.", "A bank.", "kk", None),
        ("Keñes düisenbı künı jinaldy.", ENGLISH, "kk", None),
    ],
)
def test_swapped_boxes_and_a_wrong_language_are_named(review, mt, source, lang, expected):
    assert review(mt, source=source, lang=lang)["mistake"] == expected


def test_swapped_boxes_are_named_without_a_language_and_a_wrong_one_in_a_document(review, editors):
    assert refusal(lambda: review(ENGLISH, source=KAZAKH)).code == "swapped"
    assert upload(editors, "a.txt", UZBEK.encode(), lang="kk")["mistake"]["lang"] == "uz"


@pytest.mark.parametrize(
    ("source", "edited", "text", "gained", "lost"),
    [
        ("The meeting is on Friday.", "Кездесу жұма күні болады.", THURSDAY, ["weekday"], 0),
        ("It opens in May.", "Ол мамыр айында ашылады.", "Ол наурыз айында ашылады.", ["month"], 0),
        ("We waited 10 days.", "Біз 10 күн күттік.", "Біз 15 күн күттік.", ["number"], 0),
        ("We waited 10 days.", "Біз 15 күн күттік.", "Біз 10 күн күттік.", [], 1),
        ("He lives in Kazakhstan.", "Ол Қазақстанда тұрады.", "Ол Казахстанда тұрады .", [], 0),
    ],
)
def test_a_row_that_the_visitor_changed_is_checked_against_its_original(editors, source, edited, text, gained, lost):
    [answer] = view.recheck(editors, Recheck(lang="kk", sentences=[{"source": source, "edited": edited, "text": text}]))
    assert [(flag["kind"], flag["severity"]) for flag in answer["gained"]] == [(kind, "error") for kind in gained]
    assert len(answer["lost"]) == lost


def test_steps_show_a_saved_correction(editors):
    pair = {"lang": "kk", "src": "He went to school.", "mt": "Ол мектепке барды.", "pe": "Ол колледжге барды."}
    steps = view.steps(editors, Review(mt=pair["mt"], source=pair["src"], corrections=[pair]))
    assert [part["after"] for part in steps["memory"] if "after" in part] == ["колледжге"]
