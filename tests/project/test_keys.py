"""Missing and surplus keys."""

import pytest
import regex


@pytest.fixture
def gaps(repository, check):
    """Writes the files, and gives each missing key with `-` and each surplus one with `+`."""

    def run(files):
        repository(files)
        found = regex.findall(r"\[(missing|surplus)-key\] (.*?): ", check(".").out)
        return [f"{'-' if kind == 'missing' else '+'}{key}" for kind, key in found]

    return run


def strings(keys):
    return dict.fromkeys(keys.split(), "OK")


def resources(*items, root=""):
    return f"<resources{root}>\n" + "\n".join(items) + "\n</resources>"


def string(name, text="OK", attributes=""):
    return f'<string name="{name}"{attributes}>{text}</string>'


def plurals(name, quantities):
    items = "".join(f'<item quantity="{each}">OK</item>' for each in quantities.split())
    return f'<plurals name="{name}">{items}</plurals>'


@pytest.mark.parametrize(
    ("lang", "source", "translation", "expected"),
    [
        ("uz", "a b c", "c a d", ["-b", "+d"]),
        ("uz", "n_one n_other", "n_one n_other n_zero", []),
        ("uz", "n_zero n_one n_other", "n_other", ["-n_one"]),
        ("uz", "n_one n_other", "n_one n_few n_other", ["+n_few"]),
        ("kk", "n_one n_few n_many n_other", "n_one n_other", []),
        ("ru", "n_one n_other", "n_one n_few n_many n_other", []),
        ("ru", "n_one n_other", "n_one n_other", ["-n_few", "-n_many"]),
        ("ja", "n_one n_other", "n_other", []),
        ("fr", "n_one n_other", "n_one n_other", []),
        ("kk", "n_ordinal_one n_ordinal_two n_ordinal_other", "n_ordinal_other", ["-n_ordinal_many"]),
        ("uz", "n_ordinal_one n_ordinal_two n_ordinal_other", "n_ordinal_other", []),
        ("uz", "gender_male gender_other step_one step_two", "gender_male gender_other step_one", ["-step_two"]),
        ("ru", "n n_plural", "n_0 n_1 n_2", []),
        ("uz", "n n_plural", "n", ["-n_plural"]),
        ("ru", "n", "n n_few n_many", []),
    ],
)
def test_a_language_needs_its_own_plural_forms(gaps, lang, source, translation, expected):
    assert gaps({"i18n/en.json": strings(source), f"i18n/{lang}.json": strings(translation)}) == expected


def test_a_missing_key_is_shown_where_it_would_stand_and_a_surplus_one_where_it_is(repository, check):
    repository({"i18n/en.json": {"a": "OK", "b": {"c": "Open"}}, "i18n/uz.json": {"x": "OK", "a": "OK"}})
    done = check(".")
    assert done.code == 0 and done.lines == [
        "i18n/uz.json:3: warning [missing-key] b.c: the source's “Open” has no translation",
        "i18n/uz.json:2:9: warning [surplus-key] x: the source has no such string",
    ]
    assert check(".", "--error", "missing-key").code == 1
    assert len(check("i18n/uz.json", "--source", "i18n/en.json").lines) == 2


def test_metadata_is_no_key_and_a_word_that_looks_like_a_code_is_one(gaps):
    source = {"@@locale": "en", "language": "Language", "lang": "en", "@language": {"description": "A menu"}}
    assert gaps({"app_en.arb": source, "app_uz.arb": {"@@locale": "uz", "language": "til"}}) == []


def test_what_is_left_alone_on_one_side_is_neither_missing_nor_surplus(gaps, check):
    names = {"en": "English", "uz": "Oʻzbekcha"}
    source, translation = {"mode": "auto", "type": "Type", "names": names}, {"mode": "Avto", "type": "turi"}
    assert gaps({"i18n/en.json": source, "i18n/uz.json": translation | {"names": names}}) == []
    assert "left alone" not in check(".").err


def test_an_empty_file_lacks_every_key(gaps):
    assert gaps({"i18n/en.json": strings("a b"), "i18n/uz.json": {}}) == ["-a", "-b"]


def test_keys_that_are_sentences_need_no_entry_in_the_source(gaps, check):
    assert gaps({"lang/en.json": {"Log out": ""}, "lang/uz.json": {"Log out": "Chiqish", "Open %s": "Oching"}}) == []
    assert "[placeholder]" in check(".").out


def test_a_region_falls_back_on_its_language_and_another_script_does_not(gaps):
    files = {"en": "a b", "uz": "a b", "uz-UZ": "a", "uz-Cyrl": "b"}
    assert gaps({f"locales/{tag}/app.json": strings(keys) for tag, keys in files.items()}) == ["-a"]


def test_android_says_what_is_not_to_translate(gaps):
    source = resources(
        string("name", attributes=' translatable="false"'),
        string("host", attributes=' translatable="false"'),
        string("alias", "@string/name"),
        string("title", "@string/name"),
        string("beta", attributes=' tools:ignore="MissingTranslation"'),
        *(string("open"), string("close"), plurals("files", "one other")),
    )
    translation = resources(string("host"), string("title"), string("open", "@string/title"), plurals("files", "other"))
    found = gaps({"res/values/strings.xml": source, "res/values-uz/strings.xml": translation})
    assert found == ["-close", "-files[one]", "+host"]


def test_android_merges_the_files_of_a_folder(gaps, check):
    files = {
        "values/strings.xml": resources(string("a"), string("b")),
        "values/more.xml": resources(string("c", "Open %s")),
        "values/colors.xml": resources('<color name="red">#f00</color>'),
        "values/donottranslate.xml": resources(string("d")),
        "values-uz/strings.xml": resources(string("a"), string("c", "Oching")),
        "values-uz/rest.xml": resources(string("b")),
        "values-uz-night/strings.xml": resources(string("a")),
    }
    assert gaps(files) == []
    assert check(".").lines == ["values-uz/strings.xml:3:18: error [placeholder] c: the source's %s is missing"]


def test_a_file_that_a_language_lacks_is_missing(app, check):
    app({"locales/en/admin/users.json": strings("a"), "locales/en/list.json": "[]", "locales/en/empty.json": {}})
    assert check("locales/kk").lines == [
        "locales/kk/admin/users.json: warning [missing-file] the source has this file, and the translation lacks it"
    ]
    assert check("locales/kk/common.json").lines == []


def test_a_catalogue_lacks_its_empty_entries_and_those_of_its_template(repository, check):
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
    plural = 'msgid "File"\nmsgid_plural "Files"\nmsgstr[0] "{}"\nmsgstr[1] ""\n\n'
    template = "".join(f'msgid "{text}"\nmsgstr ""\n\n' for text in ("Open", "New")) + plural.format("")
    entries = 'msgid "Open"\nmsgstr ""\n\nmsgid "Old"\nmsgstr "Eski"\n\n' + plural.format("Fayl")
    repository({"po/app.pot": header + template, "po/uz.po": header + entries + '#~ msgid "Gone"\n#~ msgstr ""\n'})
    assert check(".").lines == [
        "po/uz.po:5: warning [missing-key] the source's “Open” has no translation",
        "po/uz.po:7: warning [surplus-key] the source has no such string",
        "po/uz.po:12: warning [missing-key] plural forms: 2 are needed, 1 translated",
        "po/uz.po:4: warning [missing-key] the source's “New” has no translation",
    ]


def test_xliff_lacks_the_targets_of_units_to_translate(repository, check):
    units = [
        '<trans-unit id="a"><source>Open</source></trans-unit>',
        '<trans-unit id="b" translate="no"><source>tuzet</source></trans-unit>',
        '<trans-unit id="c"><source>Close</source><target> </target></trans-unit>',
        '<trans-unit id="d"><source>Book</source><target>Kitob</target></trans-unit>',
    ]
    repository({"messages.uz.xlf": '<xliff><file source-language="en">\n' + "\n".join(units) + "</file></xliff>"})
    assert [line.partition(": the source")[0] for line in check(".").lines] == [
        "messages.uz.xlf:2: warning [missing-key] unit a",
        "messages.uz.xlf:4: warning [missing-key] unit c",
    ]
