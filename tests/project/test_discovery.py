"""Which files are translations, in which language, and of what."""

from pathlib import Path

import pytest

from tuzet.project.discovery import Discovery
from tuzet.project.settings import Project, shown

LOST = "locales/uz/common.json:3:12: error [placeholder] left: the source's {count} is missing"


def found(*names, lang=None):
    translations = Discovery(Project.around(Path()), lang).all(names)
    return {
        shown(each.path).as_posix(): (each.lang, each.source and shown(each.source).as_posix()) for each in translations
    }


@pytest.mark.parametrize(
    ("name", "lang", "source"),
    [
        ("public/locales/kk/common.json", "kk", "public/locales/en/common.json"),
        ("locales/uz-Cyrl-UZ/admin/users.json", "uz", "locales/en-US/admin/users.json"),
        ("locales/kk/id.json", "kk", "locales/en/id.json"),
        ("locales/kk/sign_in.json", "kk", "locales/en/sign_in.json"),
        ("locales/kz/kz.json", "kk", "locales/en/en.json"),
        ("_locales/kk_KZ/messages.json", "kk", "_locales/en_US/messages.json"),
        ("src/texts/KK.JSON", "kk", "src/texts/EN.JSON"),
        ("i18n/uzb.json", "uz", "i18n/en.json"),
        ("i18n/common.uz-latn.json", "uz", "i18n/common.en.json"),
        ("i18n/kk.common.json", "kk", "i18n/en.common.json"),
        ("l10n/bundle.l10n.kk.json", "kk", "l10n/bundle.l10n.json"),
        ("res/values-uz/strings.xml", "uz", "res/values/strings.xml"),
        ("res/values-kk-rKZ/strings.xml", "kk", "res/values/strings.xml"),
        ("res/values-b+uz+Cyrl/strings.xml", "uz", "res/values/strings.xml"),
        ("res/values-mcc434-uz-night/strings.xml", "uz", "res/values-mcc434-night/strings.xml"),
        ("res/values-iw/strings.xml", "he", "res/values/strings.xml"),
        ("resources/kk/strings.xml", "kk", "resources/base/strings.xml"),
        ("be/src/po/kk.po", "kk", "be/src/po/app.pot"),
        ("data/uzn_Latn/app.json", "uz", "data/en/app.json"),
        ("lib/l10n/app_kk.arb", "kk", "lib/l10n/app_en.arb"),
        ("lib/my_uz.arb", "uz", "lib/my_en.arb"),
        ("lib/intl_uz_Cyrl.arb", "uz", "lib/intl_en.arb"),
        ("po/kk.po", "kk", "po/app.pot"),
        ("po/uz@cyrillic.po", "uz", "po/app.pot"),
        ("locale/kk/LC_MESSAGES/django.po", "kk", "locale/django.pot"),
        ("docs/kk/guide/start.md", "kk", "docs/en/guide/start.md"),
        ("README.kk.md", "kk", "README.md"),
        ("kk.lproj/help.html", "kk", "Base.lproj/help.html"),
        ("talk.uz.vtt", "uz", "talk.en.vtt"),
        ("fastlane/metadata/android/kk/title.txt", "kk", "fastlane/metadata/android/en-US/title.txt"),
    ],
)
def test_a_layout_gives_the_language_and_the_source_which_is_no_translation(repository, name, lang, source):
    repository({name: "", source: ""})
    assert found(".") == {name: (lang, source)}


def test_what_is_no_translation_is_left_alone(app, check):
    app(
        {
            "package.json": {"name": "my app ,", "description": "Ishlaydi"},
            "tsconfig.json": {"target": "es2020"},
            "tsconfig.es.json": {"extends": "./tsconfig.json"},
            "src/it/config.json": {"user": "An integration test that signs in"},
            "data/uz.json": '[{"id": 1}]',
            "locales/uz/list.json": "[1, 2]",
            "locales/uz/pom.xml": "<project/>",
            "res/values-night/colors.xml": "<resources/>",
            "res/values-v21/styles.xml": "broken",
            "src/messages.xlf": '<xliff><file source-language="en"><trans-unit id="a"><source>Open</source>'
            "</trans-unit></file></xliff>",
            "corpus/kk/pairs.csv": "a,b",
            "README.md": "# The app",
        }
    )
    done = check(".")
    assert (done.code, done.lines) == (1, [LOST]) and "4 segments in 2 files checked: 1 error" in done.err


def test_a_file_that_only_looks_like_a_translation_is_one_if_its_text_says_so(repository, check):
    repository({"texts/kk.json": {"hello": "Сәлеметсіз бе, бүгін қалыңыз қалай?"}})
    assert [line.partition(" no source")[0] for line in check(".").lines] == ["texts/kk.json: warning [no-source]"]


def test_ignored_vendored_and_excluded_folders_are_left_alone_unless_they_are_named(repository):
    left = ["node_modules/x", "vendor", "ios/Pods", ".cache", "out", "web/tmp", "env", "module", "legacy"]
    repository({f"{folder}/locales/kk.json": "" for folder in [*left, "web", "web/out"]})
    repository({".gitignore": "\ufeffout/\r\n!\r\n", "web/.gitignore": "/tmp\n!out/", ".tuzet.yaml": "exclude: legacy"})
    repository({"env/pyvenv.cfg": "", "module/.git": "gitdir: ../.git/modules/module"})
    assert list(found(".")) == list(found("**/kk.json")) == ["web/locales/kk.json", "web/out/locales/kk.json"]
    assert list(found("web")) == list(found("."))
    assert all(list(found(folder)) == [f"{folder}/locales/kk.json"] for folder in left)


@pytest.mark.parametrize(
    "paths",
    [
        ["locales"],
        ["locales/uz"],
        ["locales/*/common.json"],
        ["**/*.json"],
        ["locales/**"],
        ["loc?les/[ku]*"],
        ["locales/en/common.json", "locales/uz/common.json", "./locales/uz"],
        [".", "--lang", "uz"],
        [".", "--lang", "kk,uzb"],
        ["locales/uz", "--source", "locales/en"],
        ["--changed", "locales/en/common.json"],
        ["--changed", "locales/uz/common.json", "package.json"],
    ],
    ids=" ".join,
)
def test_files_folders_and_globs_find_the_same(app, check, paths):
    assert check(*paths).lines == [LOST]


@pytest.mark.parametrize("paths", [["locales/kk"], [".", "--lang", "kk"], ["--changed", "locales/kk/common.json"]])
def test_nothing_else_is_checked(app, check, paths):
    done = check(*paths)
    assert (done.code, done.out) == (0, "") and "in 1 file checked" in done.err


def test_a_folder_may_have_brackets_in_its_name(repository):
    repository({"app/[locale]/i18n/kk.json": ""})
    assert list(found("app/[locale]")) == list(found("app/[locale]/*/*.json")) == ["app/[locale]/i18n/kk.json"]


def test_named_files_take_the_language_that_is_given(repository, check):
    repository({"a.txt": "U 2018 yil keldi\n", "b.txt": "Kitob\n"})
    done = check("*.txt", "--lang", "uz", "--ignore", "no-source")
    assert [line.partition(": ")[0] for line in done.lines] == ["a.txt:1:7"] and "2 files" in done.err
    assert "a.txt is left alone: neither it nor its path names a language" in check("a.txt", "b.txt").err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("missing locales", "missing: no such file or folder"),
        ("locales/*.po", "locales/*.po: no file matches"),
        ("locales/en", "no translation was found in locales/en"),
        ("locales -", "standard input cannot be checked together"),
        ("locales --source locales/en/common.json", "--source goes with one file"),
        ("locales --worst 3", "are for one file"),
        ("locales --glossary software-native", "--glossary is for one language"),
        ("locales --style missing.yaml", "missing.yaml: no such file"),
        ("locales --error missing_key", "did you mean missing-key?"),
        ("locales --jobs 0", "a number of processes"),
    ],
)
def test_a_check_that_cannot_be_made_is_refused(app, refused, arguments, message):
    assert message in refused("check", *arguments.split())


def test_a_broken_file_is_named_and_the_others_are_checked(app, check):
    app({"locales/kk/common.json": '{\n"open": }', "config/locales/kk.yml": "kk:"})
    done = check(".")
    assert (done.code, done.lines) == (2, [LOST]) and "locales/kk/common.json, line 2" in done.err
    assert "not checked, as the format is not supported: config/locales/kk.yml" in done.err


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("App/kk.lproj/Localizable.strings", "App/en.lproj/Localizable.strings"),
        ("App/Localizable.xcstrings", "App/Info.plist"),
        ("src/main/resources/messages_uz.properties", "src/main/resources/messages.properties"),
        ("Resources/Menu.kk.resx", "Resources/Menu.resx"),
    ],
)
def test_a_translation_in_another_format_is_not_passed_over_in_silence(app, check, name, source):
    app({name: "", source: "", "lib/app.es.js": "", "lib/app.js": ""})
    assert f"not checked, as the format is not supported: {name}\n" in check(".").err


def test_one_file_finds_its_source_and_keeps_its_places(app, check):
    done = check("locales/uz/common.json")
    assert done.lines == ["locales/uz/common.json:3, left: error [placeholder] the source's {count} is missing"]
    assert "the source is taken from locales/en/common.json" in done.err
    assert check("locales/uz/common.json", "--output-format", "text").lines == [LOST]
    unpaired = check("locales/uz/common.json", "--source", "")
    assert (unpaired.code, unpaired.out) == (0, "") and "no source" not in unpaired.err


def test_it_says_so_when_it_finds_no_source(app, check):
    Path("locales/en").rename("locales/ru")
    assert "locales/uz/common.json: no source was found" in check("locales/uz/common.json").err
    assert check("locales/uz").lines[0].startswith("locales/uz/common.json: warning [no-source]")
    assert check("locales/uz", "--error", "no-source").code == 1
    assert check(".", "--source-lang", "ru").lines == [LOST]


def test_running_text_that_does_not_fit_its_namesake_is_checked_without_it(repository, check):
    repository({"news.uz.txt": "Hozir oching\nKitob\n", "news.en.txt": "Open %s now\nBook\n"})
    assert check("news.uz.txt").code == 1
    repository({"news.en.txt": "Open %s now\n"})
    done = check("news.uz.txt", "--lang", "uz")
    assert done.code == 0 and "checked without a source: the files must have the same number of lines" in done.err


def test_a_tag_may_name_another_script_than_the_usual_one(repository, check):
    repository({f"locales/{tag}/a.json": {"a": "Otvori datoteku"} for tag in ("sr", "sr_Latn")})
    found = [line.partition(":")[0] for line in check(".").lines if "[wrong-script]" in line]
    assert found == ["locales/sr/a.json"]


def test_an_earlier_draft_is_no_source(repository, check):
    repository(dict.fromkeys(["news.txt", "news.kk.txt"], "Үкімет ауылдағы мектептерді жөндеуге қаражат бөлді.\n"))
    done = check("news.kk.txt")
    assert (done.code, done.out) == (0, "") and "news.txt is in the same language" in done.err


def test_a_catalogue_is_in_the_language_that_it_names(repository, check):
    repository({"messages.po": 'msgid ""\nmsgstr "Language: uz\\n"\n\nmsgid "Open %s"\nmsgstr "Oching"\n'})
    assert check(".").lines == ["messages.po:5:9: error [placeholder] the source's %s is missing"]
    assert check(".", "--lang", "kk").code == 2


def test_no_link_brings_in_a_file_from_outside(app, check, tmp_path):
    (tmp_path / "secret.json").write_text('{"token": "hunter2"}')
    Path("locales/en/common.json").unlink()
    for name in ("locales/en/common.json", "locales/uz/other.json"):
        Path(name).symlink_to(tmp_path / "secret.json")
    Path("locales/loop").symlink_to("..")
    for done in (check("."), check("**/*.json"), check("locales/uz/common.json")):
        assert "no source" in done.out + done.err
        assert "hunter2" not in done.out + done.err and "other.json" not in done.out


def test_the_companions_that_a_mac_leaves_beside_files_change_nothing(repository, check):
    strings = '<resources><string name="a">{}</string></resources>'
    repository(
        {
            "res/values/strings.xml": strings.format("Open"),
            "res/values-uz/strings.xml": strings.format("Ochish"),
            "po/app.pot": 'msgid "Open"\nmsgstr ""\n\nmsgid "Exit"\nmsgstr ""\n',
            "po/uz.po": 'msgid "Open"\nmsgstr "Ochish"\n',
        }
    )
    before = check(".")
    repository(dict.fromkeys(["res/values/._strings.xml", "res/values-uz/._strings.xml", "po/._app.pot"], "\0\5\26\7"))
    after = check(".")
    assert "missing-key" in before.out and (after.code, after.out) == (before.code, before.out)


@pytest.mark.parametrize("name", ["uz", "mt", "uz.txt", "uz.po.txt"])
def test_a_file_whose_whole_name_is_a_language_tag_is_checked(repository, check, name):
    repository({name: "Fayl saqlandi.\n"})
    assert check(name, "--lang", "uz").code == 0
