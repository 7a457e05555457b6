"""What the server answers, without a server and without the neural editors."""

import asyncio
import base64
import io
import json
import re
import threading
import zipfile

import pytest
import view
from config import EXAMPLES, FOLDER, LIMITS, STRINGS
from corrections import collect
from editors import Editors
from lanes import Lane
from lookups import scores, words
from refusals import Refusal
from schemas import Corrections, PostEdit, Review, Score, Upload, Words
from uploads import edit_upload

from tuzet import PostEditor
from tuzet.stages.base import Step

EVERY_EXAMPLE = [(lang, domain) for lang in ("kk", "uz") for domain in ("news", "law", "it")]


@pytest.fixture(scope="module")
def editors(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tuzet.stages.shipped_editors.WEIGHTS", tmp_path_factory.mktemp("no-weights"))
        yield Editors()


@pytest.fixture
def review(editors):
    return lambda mt, **options: view.review(editors, Review(mt=mt, **options))


def text_of(answer, side="after"):
    def piece(part):
        return answer["edits"][part["edit"]][side] if "edit" in part else part["text"]

    lines = ((part for sentence in line["sentences"] for part in sentence["parts"]) for line in answer["lines"])
    return "\n".join("".join(map(piece, parts)) for parts in lines)


def refusal(job):
    with pytest.raises(Exception) as raised:
        job()
    return Refusal.of(raised.value)


@pytest.mark.parametrize(("lang", "domain"), EVERY_EXAMPLE)
def test_an_example_is_detected_flagged_and_brought_closer_to_its_reference(review, lang, domain):
    example = EXAMPLES[lang][domain]
    answer = review(example["mt"], source=example["source"])
    assert answer["lang"] == lang
    assert len(answer["edits"]) >= 4
    assert any(sentence["flags"] for line in answer["lines"] for sentence in line["sentences"])
    before, after = scores(Score(mt=example["mt"], text=text_of(answer), reference=example["reference"], lang=lang))[
        "chrf++"
    ]
    assert after > before


@pytest.mark.parametrize(
    "mt", ["", " \n\n", "🙂 Ол Казахстанда тұрады . Мен  келдім .\n\n\tБiр .  ", EXAMPLES["kk"]["law"]["mt"]]
)
def test_the_parts_give_the_mt_without_the_edits_and_the_result_with_them(review, mt):
    answer = review(mt, lang="kk")
    assert text_of(answer, "before") == mt
    assert text_of(answer) == PostEditor("kk", neural=False).edit(mt).text
    assert sorted(number for group in answer["groups"] for number in group) == list(range(len(answer["edits"])))


def test_a_flag_stands_beside_its_sentence_even_without_a_span(review):
    source = "He came home. They have 12 books in the house. We waited 10 days."
    [line] = review("Ол үйге келді. Олардың үйінде кітаптар бар. Біз 15 күн күттік.", source=source)["lines"]
    flags = [" ".join(flag["message"] for flag in sentence["flags"]) for sentence in line["sentences"]]
    assert not flags[0] and "12" in flags[1] and "10" in flags[2]


def test_edits_that_the_eye_would_miss_are_made_visible_and_grouped(review):
    answer = review("O'zbekiston ma'lumot berdi .")
    first, _, space = answer["edits"]
    assert answer["groups"] == [[0, 1], [2]]
    assert first["subtle"] and first["signs"] == [("'", "ʻ")] and ("ʻ", True) in first["new"]
    assert (space["left"], space["old"], space["right"]) == ("berdi", [("␣", False)], ".")


def test_sources_pair_with_lines_across_blank_ones_or_are_reported_unused(review):
    mt = "Кездесу бейсенбі күні болады.\n\nОл келді."
    paired, unpaired = review(mt, source="The meeting is on Friday.\nHe came."), review(mt, source="He came.")
    assert "жұма" in text_of(paired) and not paired["source_unused"]
    assert unpaired["source_unused"]


@pytest.mark.parametrize("mt", ["Бугин ауа райы оте жаксы.", "Ол Казахстанда тұрады"])
def test_a_short_text_with_errors_is_still_detected(review, mt):
    assert review(mt)["lang"] == "kk"


def test_a_script_is_detected_and_one_that_the_language_lacks_is_passed_over(review):
    answer = review("Улар қишлоққа борди.", script="latin-2026")
    assert (answer["lang"], answer["alphabet"], text_of(answer)) == ("uz", "cyrillic", "Ular qişloqqa bordi.")
    assert text_of(review("Ол келді.", script="latin-2026")) == "Ол келді."


def test_steps_show_each_stage_its_own_work_with_the_models_in_their_place(editors, monkeypatch):
    class Model(Step):
        def __init__(self, level):
            self.stage = self.rule = {"light": "gru", "full": "transformer"}[level]

        def edits(self, segment):
            if found := re.search("жана", segment.text):
                yield segment.edit(*found.span(), "жаңа", "context")

    monkeypatch.setattr("tuzet.stages.assembly.shipped_editor", lambda level, setup: [Model(level)])
    asked = Review(mt="Казахстанда жана мектеп ашылды .")
    steps = view.steps(Editors(), asked)
    changes = {stage: [part["after"] for part in line if "after" in part] for stage, [line] in steps.items()}
    assert changes == {
        "rules": [""],
        "gru": ["жаңа"],
        "transformer": [],
        "dictionaries": ["Қазақстанда"],
        "sentence": [],
    }
    assert view.review(Editors(), asked)["stages"] == list(changes)


def test_a_correction_applies_to_later_text_of_that_request_alone(review):
    pair = {"lang": "kk", "mt": "Ол мектепке барды.", "shown": "Ол мектепке барды.", "pe": "Ол колледжге барды."}
    assert text_of(review("Біз мектепке келдік.", corrections=[pair])) == "Біз колледжге келдік."
    assert text_of(review("Біз мектепке келдік.")) == "Біз мектепке келдік."


def test_the_chains_own_edits_are_not_learned_as_the_visitors(review):
    pair = {
        "lang": "kk",
        "src": "He went to school on Friday.",
        "mt": "Ол бейсенбі күні мектепке барды.",
        "shown": "Ол жұма күні мектепке барды.",
        "pe": "Ол жұма күні колледжге барды.",
    }
    assert text_of(review(pair["mt"], source=pair["src"], corrections=[pair])) == pair["pe"]
    assert text_of(review("Біз бейсенбі күні келдік.", corrections=[pair])) == "Біз бейсенбі күні келдік."


def test_a_saved_rejection_switches_its_rule_off_and_says_so(review):
    mt = 'Ол "Абай жолы" романын оқыды.'
    answer = review(
        'Біз "Көшпенділер" фильмін көрдік.',
        corrections=[{"lang": "kk", "mt": mt, "shown": "Ол «Абай жолы» романын оқыды.", "pe": mt}],
    )
    assert (answer["edits"], answer["rules_off"]) == ([], ["quotes"])


def test_collected_corrections_are_training_pairs_up_to_a_size(tmp_path):
    path, pair = tmp_path / "pairs.jsonl", {"lang": "kk", "src": "", "mt": "а", "pe": "ә"}
    asked = Corrections(corrections=[pair | {"shown": "а"}])
    collect(path, asked)
    assert json.loads(path.read_text("utf-8")) == pair
    with path.open("r+b") as stream:
        stream.truncate(LIMITS.collected + 1)
    assert refusal(lambda: collect(path, asked)).code == "not-collected"


def test_the_api_takes_a_list_with_sources_and_a_glossary(editors):
    glossary = [{"target": "сілтеме", "avoid": "линк"}, "software-native"]
    asked = PostEdit(mt=["Парольді енгізіңіз.", "Линкті ашыңыз."], source=[None, "Open 3 links."], glossary=glossary)
    first, second = editors.post_edit(asked)
    assert (first["text"], second["text"]) == ("Құпиясөзді енгізіңіз.", "Сілтемені ашыңыз.")
    assert first["edits"][0]["stage"] == "glossary" and second["flags"][0]["kind"] == "number"


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"mt": "а", "lang": "kz"}, "input", "did you mean kk"),
        ({"lang": "kk"}, "input", "mt"),
        ({"mt": 5}, "input", "mt"),
        ({"mt": "\ud800", "lang": "kk"}, "input", "mt"),
        ({"mt": "а", "lang": "kk", "levle": "full"}, "input", "levle"),
        ({"mt": "а", "lang": "kk", "script": "greek"}, "input", "script"),
        ({"mt": "а", "lang": "kk", "source": ["a"]}, "input", "both"),
        ({"mt": ["а"], "lang": "kk", "source": []}, "input", "1 sources"),
        ({"mt": "а", "lang": "kk", "glossary": ["README.md"]}, "input", "unknown glossary"),
        ({"mt": "The committee will meet again."}, "no-language", "choose"),
        ({"mt": ["а" * LIMITS.batch, "а"], "lang": "kk"}, "too-long", str(LIMITS.batch)),
        ({"mt": [""] * (LIMITS.segments + 1), "lang": "kk"}, "too-many-segments", str(LIMITS.segments)),
        (
            {"mt": "а", "corrections": [{"lang": "kk", "mt": "а" * LIMITS.corrections_size, "shown": "", "pe": "ә"}]},
            "corrections-full",
            "room",
        ),
    ],
)
def test_bad_input_is_refused_with_its_cause(editors, body, code, cause):
    refused = refusal(lambda: editors.post_edit(PostEdit.model_validate(body)))
    assert refused.code == code and cause in str(refused)


def test_a_crash_is_logged_without_the_text_in_its_message(caplog):
    text = "құпия"
    refused = refusal(lambda: {}[text])
    assert refused.status == 500 and "KeyError" in caplog.text
    assert text not in caplog.text + str(refused)


def upload(editors, name, content):
    return edit_upload(editors, Upload(name=name, content=base64.b64encode(content).decode()))


def test_an_upload_is_edited_in_its_format_and_leaves_nothing_behind(editors, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    answer = upload(editors, "../news.MD", "# Ол **Казахстанда** тұрады\r\n".encode())
    assert base64.b64decode(answer["content"]).decode() == "# Ол **Қазақстанда** тұрады\r\n"
    assert (answer["lang"], answer["edits"]) == ("kk", 1) and "Қазақстанда" in answer["report"]
    assert not list(tmp_path.iterdir())


def archive(size):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr("word/document.xml", b" " * size)
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.pdf", lambda: b"%PDF", "format"),
        ("a.txt", lambda: b"a" * (LIMITS.upload + 1), "file-too-large"),
        ("a.docx", lambda: archive(LIMITS.unpacked + 1), "file-too-large"),
        ("a.txt", lambda: b"a" * (LIMITS.batch + 1), "too-long"),
        ("a.txt", lambda: b"", "no-language"),
        ("a.docx", lambda: b"not an archive", "input"),
    ],
)
def test_a_bad_upload_is_refused_without_naming_a_path(editors, name, content, code):
    refused = refusal(lambda: upload(editors, name, content()))
    assert refused.code == code and "tuzet-" not in str(refused)


def test_a_word_is_taken_apart_in_its_own_language():
    answer = words(Words(text="kitoblarda", lang="kk"))
    assert (answer["lang"], answer["words"][0]["stem"], answer["words"][0]["endings"]) == ("uz", "kitob", ("lar", "da"))


def test_a_lane_runs_in_order_and_refuses_beyond_its_size():
    async def crowd():
        lane, opened = Lane(2), threading.Event()
        jobs = [asyncio.create_task(lane.run(lambda number: opened.wait(10) and number, n)) for n in (1, 2, 3)]
        await asyncio.sleep(0)
        opened.set()
        return *await asyncio.gather(*jobs, return_exceptions=True), await lane.run(abs, -4)

    first, second, third, later = asyncio.run(crowd())
    assert (first, second, third.code, later) == (1, 2, "busy", 4)


def test_every_string_is_in_every_language_with_the_same_blanks():
    entries = {(group, key): texts for group in STRINGS.keys() - {"locales"} for key, texts in STRINGS[group].items()}
    for key, texts in entries.items():
        assert len(texts) == len(STRINGS["locales"]) and all(isinstance(text, str) for text in texts), key
        assert len({frozenset(re.findall(r"{\w+}", text)) for text in texts}) == 1, key


def test_every_string_that_the_code_names_exists():
    code = "".join(path.read_text("utf-8") for kind in ("html", "js", "py") for path in FOLDER.glob(f"*.{kind}"))
    assert set(re.findall(r'(?:data-(?:text|label|placeholder)=|\bt\()"([\w-]+)"', code)) <= STRINGS["page"].keys()
    assert set(re.findall(r'Refusal\("([\w-]+)"', code)) <= STRINGS["error"].keys()


@pytest.mark.parametrize("lang", ["kk", "uz"])
def test_every_rule_and_stage_has_a_name_on_the_page(lang):
    steps = PostEditor(lang, script="latin", expand_abbreviations=True, document=True).steps
    editing = [step for step in steps if step.stage != "checks" and step.rule != "doubtful-words"]
    assert {step.rule for step in editing} <= STRINGS["rule"].keys()
    assert {view.SHOWN_AS.get(step.stage, step.stage) for step in editing} <= STRINGS["stage"].keys()
    assert STRINGS["stage"].keys() == STRINGS["about"].keys()
