import pytest

from tuzet.errors import InputError
from tuzet.io.settings import read_settings
from tuzet.rules.style import Style

STYLE = "rules:\n  quotes: false\nprotect:\n  words: [Алматы]\n"


@pytest.mark.parametrize(
    "data",
    [
        STYLE.encode("utf-8-sig"),
        STYLE.replace("\n", "\r\n").encode("utf-16"),
        STYLE.replace("rules", "Rules").replace("quotes: false", "QUOTES: False").encode(),
        f"# Our style\n\n{STYLE}dictionaries:\n".encode(),
    ],
    ids=["mark", "utf-16", "capitals", "empty section"],
)
def test_settings_as_people_save_them(tmp_path, data):
    (path := tmp_path / "style.yaml").write_bytes(data)
    assert (Style.load(path).rules, Style.load(path).protect.words) == ({"quotes": False}, ["Алматы"])


def test_a_language_code_keeps_its_case(tmp_path):
    (path := tmp_path / "recipe.yaml").write_text("New_languages: {kaa_Latn: uzn_Latn}")
    assert read_settings(path) == {"new_languages": {"kaa_Latn": "uzn_Latn"}}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (f"{STYLE}Rules:\n  dates: false".encode(), "line 5: .*'rules' is given twice"),
        (b"rules:\n\tquotes: false", "line 2: .*indent with spaces"),
        (b"protect: {words: [007]}", "put it in quotes"),
        (b"version: 2020-13-45", "not valid YAML"),
        (b"rules: " + b"[" * 2000, "not valid YAML.* (deep|depth)"),
        (b"# comment\n" * 600_000, "longer than"),
        (STYLE.encode("cp1251"), "line 4: not UTF-8"),
    ],
    ids=range(7),
)
def test_settings_that_cannot_be_read_name_the_cause(tmp_path, data, message):
    (path := tmp_path / "style.yaml").write_bytes(data)
    with pytest.raises(InputError, match=message):
        Style.load(path)
