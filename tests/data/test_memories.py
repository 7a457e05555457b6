"""What reaches learning from a translation memory or from post-edits: approved entries, the right way round."""

import json
import subprocess
import sys
from datetime import datetime
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tuzet.data.dates import iso_dates
from tuzet.data.memories import read_translation_memory
from tuzet.data.pairs import Table
from tuzet.documents.columns import Row
from tuzet.documents.tmx_writing import write_tmx
from tuzet.errors import InputError

EN, RU = "The meeting is on Friday morning.", "Встреча состоится в пятницу, и это очень важно."
KK, UZ = "Жиналыс жұма күні таңертең өтеді.", "Majlis juma kuni ertalab boshlanadi."
ENTRY = {"src": EN, "pe": KK}
PO_HEADER = 'msgid ""\nmsgstr "Language: kk\\n"\n\n'


@pytest.fixture
def read(tmp_path):
    def read(name, text, lang="kk", **options):
        (tmp_path / name).write_text(text, "utf-8")
        records, tally = read_translation_memory(tmp_path / name, lang=lang, **options)
        return records, dict(tally.dropped)

    return read


def tmx(*units, srclang="en"):
    return f'<tmx><header srclang="{srclang}"/><body>{"".join(units)}</body></tmx>'


def tu(attributes="", props="", **texts):
    sides = (
        f'<tuv xml:lang="{lang}"><seg>{text}</seg></tuv>' for lang, text in (texts or {"en": EN, "kk": KK}).items()
    )
    return f"<tu {attributes}>{props}{''.join(sides)}</tu>"


def xliff(*units, source="en", target="kk"):
    file = f'<file source-language="{source}" target-language="{target}">'
    return f'<xliff xmlns:sdl="s" xmlns:mq="m">{file}<body>{"".join(units)}</body></file></xliff>'


def unit(attributes="", state="", source=EN, target=KK):
    return f'<trans-unit id="1" {attributes}><source>{source}</source><target {state}>{target}</target></trans-unit>'


def trados(attributes):
    mark = '<mrk mtype="seg" mid="1">{}</mrk>'.format
    texts = f"<source>{EN}</source><seg-source>{mark(EN)}</seg-source><target>{mark(KK)}</target>"
    return f'<trans-unit id="1">{texts}<sdl:seg-defs><sdl:seg id="1" {attributes}/></sdl:seg-defs></trans-unit>'


def xliff_2(*states):
    units = (f"<unit><segment {state}><source>{EN}</source><target>{KK}</target></segment></unit>" for state in states)
    return f'<xliff srcLang="en" trgLang="kk"><file>{"".join(units)}</file></xliff>'


def table(heading, *values):
    return f"Source,Target,{heading}\n" + "".join(f"{EN},{KK},{value}\n" for value in values)


@pytest.mark.parametrize(
    ("suffix", "text", "kept", "dropped"),
    [
        ("xlf", xliff(unit()), 1, {}),
        ("xlf", xliff(unit(state='state="translated"'), unit()), 2, {}),
        ("xlf", xliff(unit(state='state="new"'), unit()), 1, {"not translated": 1}),
        ("xlf", xliff(unit(state='state="needs-l10n"')), 0, {"needs review": 1}),
        ("xlf", xliff(unit(state='state="x-rejected"')), 0, {"rejected": 1}),
        ("xlf", xliff(unit(state='state="translated" state-qualifier="leveraged-mt"')), 0, {"machine translation": 1}),
        ("xlf", xliff(unit(state='state="signed-off" state-qualifier="leveraged-mt"')), 1, {}),
        ("xlf", xliff(unit(state='state-qualifier="exact-match"')), 1, {}),
        ("xlf", xliff(unit('approved="no"'), unit(), unit('approved="yes"')), 1, {"not approved": 2}),
        ("xlf", xliff(unit('approved="no"', 'state="translated"')), 1, {}),
        ("xlf", xliff(unit('approved="no"')), 0, {"not approved": 1}),
        ("xlf", xliff_2("", ""), 2, {}),
        ("xlf", xliff_2("", 'state="initial"', 'state="translated"'), 1, {"not translated": 2}),
        (
            "xlf",
            xliff_2('state="translated" subState="a:mt"', 'state="final" subState="a:mt"'),
            1,
            {"machine translation": 1},
        ),
        ("sdlxliff", xliff(trados('conf="Draft"'), trados('conf="Translated" origin="mt"')), 1, {"draft": 1}),
        ("sdlxliff", xliff(trados('conf="RejectedSignOff"'), trados("")), 0, {"rejected": 1, "not translated": 1}),
        ("sdlxliff", xliff(trados(""), trados('origin="nmt"')), 1, {"machine translation": 1}),
        ("mqxliff", xliff(unit('mq:status="ManuallyConfirmed"'), unit('mq:status="Proofread"')), 2, {}),
        ("mqxliff", xliff(unit('mq:status="PreTranslated"'), unit('mq:status="AutoJoined"')), 0, {"draft": 2}),
        ("tmx", tmx(tu(props='<prop type="x-ConfirmationLevel">Draft</prop>'), tu()), 1, {"draft": 1}),
        ("tmx", tmx(tu('creationid="MT!"'), tu('creationid="MT!" changeid="editor"')), 1, {"machine translation": 1}),
        ("po", f'#, fuzzy\n{PO_HEADER}msgid "{EN}"\nmsgstr "{KK}"\n', 1, {}),
        (
            "po",
            '#, c-format, fuzzy\nmsgid "a"\nmsgstr "ә"\n\n#~ msgid "b"\n#~ msgstr "б"\n',
            0,
            {"fuzzy": 1, "obsolete": 1},
        ),
        (
            "csv",
            table("Status", "Approved", "", "Live", "REJECTED", "Needs review"),
            3,
            {"rejected": 1, "needs review": 1},
        ),
        ("csv", table("Статус", "Утверждено", "Не утверждено", "Черновик"), 1, {"not approved": 1, "draft": 1}),
        ("csv", table("Status", "Done", "On hold", "Do not use"), 1, {"unknown status 'On hold'": 1, "rejected": 1}),
        ("csv", table("Status", "Бекітілді", "Tasdiqlangan", "Проверено", "OK", "No"), 4, {"not approved": 1}),
        ("csv", table("State", "New York", "Texas"), 2, {}),
        ("csv", table("fuzzy", "True", "False"), 1, {"fuzzy": 1}),
        ("csv", table("Approved", "✓", "", "no"), 1, {"not approved": 2}),
        ("csv", table("Approved", "", ""), 2, {}),
        ("csv", table("Target language", "kk-KZ", "ru-RU"), 1, {"in Russian, not Kazakh": 1}),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 9 else "",
)
def test_only_approved_entries_are_read(read, suffix, text, kept, dropped):
    assert read(f"a.{suffix}", text) == ([ENTRY] * kept, dropped)


def test_the_user_may_trust_every_entry(read):
    assert read("a.xlf", xliff(unit(state='state="new"')), columns={"status": ""}) == ([ENTRY], {})
    assert read("a.csv", table("Step", "draft"), columns={"status": "Step"}) == ([], {"draft": 1})


def test_the_mt_need_not_be_approved_but_its_post_edit_must(tmp_path, tuzet):
    entry = '{}msgid "{}"\nmsgstr "{}"\n\n'.format
    (before := tmp_path / "before.po").write_text(entry("#, fuzzy\n", "a", "а") + entry("#, fuzzy\n", "b", "б"))
    (after := tmp_path / "after.po").write_text(entry("#, fuzzy\n", "a", "ә") + entry("", "b", "в"))
    done = tuzet("data", "pairs", "--mt", before, "--pe", after)
    assert json.loads(done.out) == {"src": "b", "mt": "б", "pe": "в", "id": "b"}
    assert "1 rows; dropped 1: fuzzy" in done.err
    (lines := tmp_path / "mt.txt").write_text("first\nsecond\n")
    assert json.loads(tuzet("data", "pairs", after, "--mt", lines).out)["mt"] == "second"


def test_a_split_and_an_audit_leave_out_what_was_rejected(tmp_path, tuzet):
    rows = "".join(f"cat {n},мысық {n},{'rejected' if n < 5 else ''}\n" for n in range(20))
    (path := tmp_path / "a.csv").write_text(f"src,pe,status\n{rows}")
    assert "dropped 5: rejected" in tuzet("data", "split", path, "-o", tmp_path / "split").err
    assert sum(len(file.read_text().splitlines()) for file in (tmp_path / "split").iterdir()) == 15
    assert "1, 2, 3, 4, 5" in tuzet("data", "audit", path, "--lang", "kk").out.split("not approved")[1]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tmx", tmx(tu(), srclang="kk")),
        ("a.tmx", tmx(tu(kk=KK, en=EN), srclang="*all*")),
        ("a.xlf", xliff(unit(source=KK, target=EN), source="kk", target="en")),
        ("a.csv", f"Source,Target\n{KK},{EN}\n"),
    ],
    ids=range(4),
)
def test_a_reversed_memory_is_turned_round(read, name, text):
    assert read(name, text) == ([ENTRY], {})


def test_the_languages_choose_among_the_sides(read):
    text = tmx(tu(en=EN, ru=RU, kk=KK).replace('"kk"', '"kk" changedate="20240131T093000Z"'))
    assert read("a.tmx", text, source_lang="ru")[0] == [{"src": RU, "pe": KK, "date": "2024-01-31T09:30:00Z"}]


@pytest.mark.parametrize(
    ("name", "text", "lang", "message"),
    [
        ("a.tmx", tmx(tu(en=EN, ru=RU)), "kk", "are in Russian, not Kazakh"),
        ("a.tmx", tmx(tu(en=EN, kk=RU)), "kk", "says that its translations are in Kazakh, but they read as Russian"),
        ("a.tmx", tmx(tu(en=EN, kk=UZ)), None, "in Kazakh, but they read as Uzbek"),
        ("a.xlf", xliff(unit(source=KK, target=EN)), "kk", "read as English; the two sides seem to have changed"),
        ("a.tsv", f"src\ttgt\n{EN}\t{RU}\n", "kk", "should be in Kazakh, but they read as Russian"),
        ("a.tsv", f"src\ttgt\n{EN}\t\n", "kk", "no segment has both"),
    ],
    ids=range(6),
)
def test_a_memory_in_another_language_is_refused(read, name, text, lang, message):
    with pytest.raises(InputError, match=message):
        read(name, text, lang)


def test_a_tag_is_numbered_by_the_source_whatever_its_id(read):
    expected = [{"src": "Move <1/> to <2/>", "pe": "<2/> ішіне <1/> жылжыту"}]
    for first, second, moved_first, moved_second in [
        ('<x id="9"/>', '<x id="4"/>', '<x id="9"/>', '<x id="4"/>'),
        ('<ph x="1">%s</ph>', '<ph x="2">%s</ph>', '<ph x="1">%s</ph>', '<ph x="2">%s</ph>'),
        ('<ph id="1">{a}</ph>', '<ph id="2">{b}</ph>', '<ph id="2">{a}</ph>', '<ph id="1">{b}</ph>'),
        ('<ph x="1">{a}</ph>', '<ph x="2">{b}</ph>', "<ph>{a}</ph>", "<ph>{b}</ph>"),
    ]:
        texts = {"en": f"Move {first} to {second}", "kk": f"{moved_second} ішіне {moved_first} жылжыту"}
        assert read("a.tmx", tmx(tu(**texts)))[0] == read("a.tmx", tmx(tu(**texts), srclang="kk"))[0] == expected


@pytest.mark.parametrize(
    ("column", "days"),
    [
        (["2024-01-31", "31.01.2024", "31.01.24", "2024/1/31", "20240131", "31/01/2024"], ["2024-01-31"] * 6),
        (["Jan 31, 2024", "31 января 2024 г.", "2024 жылғы 31 қаңтар", "2024-yil 31-yanvar"], ["2024-01-31"] * 4),
        (["01/02/2024", "03/03/2024"], [None, "2024-03-03"]),
        (["01/02/2024", "31/01/2024 10:00"], ["2024-02-01", "2024-01-31"]),
        (["01/02/2024", "1/31/2024"], ["2024-01-02", "2024-01-31"]),
        (["01/02/2024", "1/31/2024", "31/01/2024"], [None, "2024-01-31", "2024-01-31"]),
        (["01/02/2024", "31.01.2024"], [None, "2024-01-31"]),
        (["", "yes", "2024", "31.02.2024", "24-01-02", "01/02/03", "0001-01-01T00:00:00Z", "May 2024"], [None] * 8),
    ],
)
def test_days(column, days):
    assert [date and date[:10] for date in iso_dates(column)] == days


def test_times_are_in_utc():
    column = ["2024-01-31 19:30+0500", "20240131T143000Z", "1/31/2024 2:30 PM", "31.01.2024 14:30:00", "1706711400"]
    assert set(iso_dates([*column, "2024-01-31T14:30:00.25Z", "45322.604167"])) == {"2024-01-31T14:30:00Z"}


def test_a_table_and_a_catalogue_give_contexts_and_dates(read):
    known = {"context": "menu", "date": "2024-01-31T00:00:00Z"}
    assert read("a.csv", table("Context,Дата", "menu,31.01.2024", "17,soon"))[0] == [ENTRY | known, ENTRY]
    header = 'msgid ""\nmsgstr "PO-Revision-Date: 2024-01-31 05:00+0500\\n"\n\n'
    assert read("a.po", f'{header}msgctxt "menu"\nmsgid "{EN}"\nmsgstr "{KK}"')[0] == [ENTRY | known]
    assert read("a.tmx", tmx(tu(props='<prop type="x-Context">-8412, 5531</prop>')))[0] == [ENTRY]


PARTS = st.sampled_from(
    ["<1/>", "<2/>", "<3/>", "<01/>", "\n  ", "\r\n", "\t", " ", "&amp;", "&#x1E;", "<b>", "]]>", "'\"", "😀"]
)
TEXTS = st.lists(PARTS | st.just("ә"), min_size=1, max_size=6).map("".join).filter(str.strip)
DATES = st.datetimes(datetime(1990, 1, 1), datetime(2100, 1, 1)).map(lambda moment: f"{moment:%Y-%m-%dT%H:%M:%SZ}")
UNITS = st.fixed_dictionaries({"src": TEXTS, "pe": TEXTS}, optional={"context": st.just("a <menu> & b"), "date": DATES})


@given(st.lists(UNITS, min_size=1, max_size=4))
def test_an_exported_memory_reads_back_the_same(tmp_path_factory, units):
    path = tmp_path_factory.getbasetemp() / "exported.tmx"
    write_tmx([unit | {"file": "a&b.po"} for unit in units], path, "en", "kk")
    assert len(ElementTree.parse(path).findall("body/tu")) == len(units)
    assert read_translation_memory(path, lang="kk")[0] == units


def test_an_export_has_real_tags_and_is_whole_and_private(tmp_path):
    (memory := tmp_path / "memory.json").touch(mode=0o600)
    path = tmp_path / "a.tmx"
    write_tmx([{"src": "Hi <1/>", "pe": "<1/>,\x01 сәлем"}], path, None, "kk", as_private_as=[memory])
    written = path.read_text()
    assert '<seg><ph x="1"/>, сәлем</seg>' in written and path.stat().st_mode & 0o077 == 0
    assert read_translation_memory(path)[0] == [{"src": "Hi <1/>", "pe": "<1/>, сәлем"}]
    with pytest.raises(ValueError, match="soon"):
        write_tmx([ENTRY, ENTRY | {"date": "soon"}], path, "en", "kk")
    assert path.read_text() == written


def test_a_local_memory_is_read_without_datasets(tmp_path):
    (path := tmp_path / "a.tmx").write_text(tmx(tu()))
    program = "import sys, tuzet.data.memories as m; m.read_translation_memory(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True, check=True).stdout
    assert not {"datasets", "torch"} & set(loaded.split())


def test_a_table_keeps_what_a_review_sheet_adds_to_a_row(monkeypatch):
    cells = {"mt": "a", "pe": "b", "proposed": "c"}
    monkeypatch.setattr("tuzet.data.pairs.read_table", lambda *_: iter([Row("row 2", cells | {"status": "Done"})]))
    assert list(Table("review.xlsx")) == [cells]
