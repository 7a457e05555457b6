"""`.tuzet.yaml`, and the user's own files among several languages."""

import json
from pathlib import Path

import pytest

from tuzet.learning import Memory, Pair


def test_settings_hold_from_any_folder_and_options_come_first(app, check, monkeypatch):
    app({".tuzet.yaml": "ignore: placeholder\nfail-on: warning\nlanguages: [uzb]\n", "locales/kk/common.json": {}})
    monkeypatch.chdir("locales/uz")
    assert check("..").code == check("common.json").code == 0
    assert check("..", "--error", "placeholder").code == check("..", "--lang", "kk").code == 1
    assert check("..", "--lang", "kk", "--fail-on", "error").code == 0


def test_settings_above_the_repository_count_only_if_they_are_named(app, check):
    app({"../.tuzet.yaml": "ignore: [placeholder]"})
    assert (check(".").code, check(".", "--config", "../.tuzet.yaml").code) == (1, 0)


def test_a_layout_of_ones_own_pairs_any_files(repository, check):
    layouts = [
        {"translation": "site/{lang}/v2/{path}", "source": "texts/{path}"},
        {"translation": "uzbek-{name}.csv", "source": "english-{name}.txt", "lang": "uz"},
    ]
    repository({".tuzet.yaml": {"layouts": layouts}, "site/uz/v2/a/b.json": {"a": "Oching"}})
    repository({"texts/a/b.json": {"a": "Open %s"}, "uzbek-1.csv": "id,mt\n1,Oching\n", "english-1.txt": "Open %s\n"})
    assert [line.partition(" [placeholder]")[0] for line in check(".").lines] == [
        "site/uz/v2/a/b.json:2:9: error",
        "uzbek-1.csv:2:3: error",
    ]


def test_each_language_has_its_own_memory_and_glossary(app, check, refused):
    app({"terms/kk.tsv": "source\ttarget\tavoid\nfile\tқұжат\tфайл\n"})
    Memory("uz", pairs=[Pair("Ochish", "Oching", "Open")]).save("uz.memory")
    Memory("kk").save("kk.memory")
    by_options = check(".", "--memory", "uz.memory", "--memory", "kk.memory").out
    assert by_options.count("Oching") == 1
    app({".tuzet.yaml": "memory: [uz.memory]\nglossary: {kaz: terms/kk.tsv, uz: software-native}"})
    shown = check(".").out
    assert shown.count("Oching") == 1 and "құжат" in shown
    assert "memory for kk, not uz" in refused("check", "locales/uz/common.json", "--memory", "kk.memory")


def test_a_memory_among_the_translations_is_none(app, check):
    Memory("kk", pairs=[Pair("Құжатты құтқару", "Құжатты сақтау", "Save the document")]).save("locales/kk/memory.json")
    done = check("locales/kk")
    assert done.out == "" and "in 1 file checked" in done.err


def test_a_baseline_of_the_settings_is_written_only_when_asked(app, check, refused):
    app({".tuzet.yaml": "baseline: known.json"})
    assert "make it with --update-baseline" in refused("check", ".") and not Path("known.json").exists()
    assert check(".", "--update-baseline").code == check(".").code == 0


@pytest.mark.parametrize("key", ["model", "estimator", "meaning", "retranslate", "report", "cache", "instructions"])
def test_settings_name_no_model_server_or_output(app, refused, llm, key):
    app({".tuzet.yaml": {key: llm.name}})
    assert f"{key}: unknown key" in refused("check", ".") and not llm.requests


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("ignore: !!python/object/apply:os.mkdir [ran]", "not valid YAML"),
        ("memory: ../secret.tsv", "is outside"),
        ("style: link", "is outside"),
        ("glossary: {uz: link}", "is outside"),
        ("baseline: ../known.json", "is outside"),
        ("baseline: .git/config", "must end in .json"),
        ("glossary: terms.tsv", "give each language its own"),
        ("layouts: [{translation: a.json, source: b.json}]", "needs {lang}"),
        ("layouts: [{translation: '{lang}.json', source: '{path}'}]", "{path} cannot stand here"),
        ("languages: [kz]", "did you mean kk?"),
        ("version: 2", "upgrade tuzet"),
    ],
)
def test_settings_that_are_wrong_or_reach_outside_are_refused(app, refused, settings, message):
    app({".tuzet.yaml": settings, "../secret.tsv": "source\ttarget\nOpen\thunter2\n"})
    Path("link").symlink_to("../secret.tsv")
    assert message in refused("check", ".") and not Path("ran").exists()


def test_a_layout_reads_no_source_outside_the_repository(app, check):
    layout = {"translation": "locales/{lang}/{name}.json", "source": "../secret.json"}
    app({".tuzet.yaml": json.dumps({"layouts": [layout]}), "../secret.json": {"token": "hunter2"}})
    shown = check(".").out
    assert "hunter2" not in shown and "[no-source]" in shown
