"""LibreTranslate's and APy's protocols, with the requests that Weblate's and OmegaT's connectors make."""

import pytest

from tuzet import Memory, Unit, learn
from tuzet.translation import Translation, Translator
from tuzet.translation.base import CUT_OFF

TOKEN = "0123456789abcdef"
SOURCE, FIXED = "He lives in Kazakhstan.", "Ол Қазақстанда тұрады."
MT = {
    SOURCE: "Ол Казахстанда тұрады.",
    "Он живёт в Казахстане.": "Ол Казахстанда тұрады.",
    "Open the link.": "Линкті ашыңыз.",
    "Open the invoice now.": "Фактураны қазір ашыңыз.",
    "Delete {1} files now.": "{1} файлды қазір өшір.",
    "He has 5 books.": "Оның 7 кітабы бар.",
    "They came.": "Ular keldi.",
}


class Phrasebook(Translator):
    def translate_sentences(self, sentences):
        return [Translation(MT[sentence]) if sentence in MT else CUT_OFF for sentence in sentences]


@pytest.fixture
def start(serve, monkeypatch):
    monkeypatch.setattr("tuzet.server.translators.load_translator", lambda _, *languages: Phrasebook(*languages))
    return lambda *options, lang="kk", **more: serve("--lang", lang, "--translator", "phrasebook", *options, **more)


def libre(client, q, source="en", target="kk", **more):
    return client.post("/translate", json={"q": q, "source": source, "target": target, **more})


def apy(client, q, langpair="en|kk", **more):
    return client.get("/translate", params={"q": q, "langpair": langpair, "markUnknown": "no", **more})


def test_weblate_can_save_either_service_and_gets_the_users_memory_and_glossary(start, tmp_path):
    units = [
        Unit("Open the invoice now.", "Шотты қазір ашыңыз."),
        Unit("Delete %d files now.", "%d файлды қазір жойыңыз."),
    ]
    learn(Memory("kk"), units=units)[0].save(tmp_path / "memory.json")
    (tmp_path / "terms.tsv").write_text("source\ttarget\tavoid\nlink\tсілтеме\tлинк\n", "utf-8")
    client = start("--memory", tmp_path / "memory.json", "--glossary", tmp_path / "terms.tsv", token=TOKEN)

    assert {"en", "ru", "kk"} <= {language["code"] for language in client.get("/languages").json()}
    assert libre(client, ["test"], "en", "de", api_key=TOKEN).json() == {"translatedText": ["test"]}
    # Weblate has put its own placeholder in the place of %d.
    texts = [SOURCE, "Open the link.", "Open the invoice now.", "Delete [X7X] files now."]
    expected = [FIXED, "Сілтемені ашыңыз.", units[0].tgt, "[X7X] файлды қазір жойыңыз."]
    assert libre(client, texts, api_key=TOKEN).json()["translatedText"] == expected

    pairs = [tuple(pair.values()) for pair in client.get("/listPairs").json()["responseData"]]
    assert pairs[0] == ("eng", "kaz") and ("en", "kk") in pairs
    assert apy(client, SOURCE, "eng|kaz", key=TOKEN).json()["responseData"]["translatedText"] == FIXED


@pytest.mark.parametrize("langpair", ["en|kk", "en_US|kk_KZ", "eng|kaz"])
def test_omegat_is_answered_whatever_the_projects_locales(start, langpair):
    answer = apy(start(), f"<b0>{SOURCE}</b0>", langpair, key="").json()
    data = {"translatedText": f"<b0>{FIXED}</b0>", "flags": []}
    assert answer == {"responseData": data, "responseDetails": None, "responseStatus": 200}


def test_a_form_is_read_as_json_is_and_the_token_may_be_in_it(start):
    client, fields = start(token=TOKEN), {"q": SOURCE, "source": "en", "target": "kk", "api_key": TOKEN}
    multipart = {name: (None, value) for name, value in fields.items()}
    for request in ({"data": fields}, {"files": multipart}, {"params": fields}):
        assert client.post("/translate", **request).json()["translatedText"] == FIXED
    assert libre(client, SOURCE).status_code == apy(client, SOURCE, key="wrong").status_code == 401


def test_the_source_is_detected_and_the_checks_flags_come_along(start):
    client = start()
    assert libre(client, "Он живёт в Казахстане.", "auto").json()["detectedLanguage"]["language"] == "ru"
    assert [flag["kind"] for flag in libre(client, "He has 5 books.").json()["flags"]] == ["number"]


def test_the_targets_tag_chooses_the_alphabet(start):
    client = start(lang="uz")
    assert "uz-Cyrl" in {language["code"] for language in client.get("/languages").json()}
    assert libre(client, "They came.", target="uz-Cyrl").json()["translatedText"] == "Улар келди."
    assert apy(client, "They came.", "en|uz_Latn").json()["responseData"]["translatedText"] == "Ular keldi."
    assert (
        apy(start(lang="uz-Cyrl"), "They came.", "en|uz_UZ").json()["responseData"]["translatedText"] == "Улар келди."
    )


def test_a_source_is_never_given_as_its_own_translation(start):
    client = start()
    assert libre(client, [SOURCE, "Something else.", "", "42"]).json()["translatedText"] == [FIXED, "", "", "42"]
    assert libre(client, "Something else.").status_code == apy(client, "Something else.").status_code == 502


@pytest.mark.parametrize(("source", "target"), [("en", "de"), ("kk", "kk"), ("ru", "kk"), ("en", "kz"), ("en", "auto")])
def test_a_direction_that_is_not_served_is_refused_in_each_protocols_way(start, source, target):
    client = start("--source-lang", "en")
    first, second = libre(client, SOURCE, source, target), apy(client, SOURCE, f"{source}|{target}")
    assert first.status_code == second.status_code == second.json()["code"] == 400
    assert first.json()["error"] == second.json()["explanation"]


def test_a_correction_of_what_a_cat_tool_showed_is_the_next_translation(start, tmp_path):
    client, pe = start("--memory", tmp_path / "memory.json"), "Ол Қазақ елінде тұрады."
    client.post("/corrections", json={"source": SOURCE, "mt": libre(client, SOURCE).json()["translatedText"], "pe": pe})
    assert libre(client, [f" {SOURCE}\n", "Open the link."]).json()["translatedText"] == [f" {pe}\n", "Линкті ашыңыз."]


def test_a_language_model_translates_with_the_glossary_in_its_prompt(serve, llm):
    llm.answer = lambda _: "Парольді енгізіңіз."
    client = serve("--lang", "kk", "--translator", llm.name, "--glossary", "software-native")
    assert libre(client, "Enter the password.").json()["translatedText"] == "Құпиясөзді енгізіңіз."
    assert "құпиясөз" in llm.requests[0]["messages"][-1]["content"]
    assert client.get("/openapi.json").json()["paths"]["/translate"].keys() == {"get", "post"}
