"""PO and XLIFF files: plurals, templates, states and notes."""

import gettext
import shutil
import subprocess

import polib
import pytest

from tuzet.errors import InputError

HEADER = 'msgid ""\nmsgstr ""\n"Language: uz\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n'
TEMPLATE = r"""# SOME DESCRIPTIVE TITLE.
#, fuzzy
msgid ""
msgstr ""
"Project-Id-Version: shop 1\n"
"Language: \n"
"Content-Type: text/plain; "
"charset=CHARSET\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"

#, c-format
msgid "%d book"
msgid_plural "%d books"
msgstr[0] ""
msgstr[1] ""
"""


def plural(singular, many, *forms):
    translations = "".join(f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    return f'{HEADER}#, c-format\nmsgid "{singular}"\nmsgid_plural "{many}"\n{translations}'


@pytest.mark.parametrize(
    ("text", "errors"),
    [
        (plural("Book this room", "Book %d rooms", "Xonani band qilish", "%d ta xonani band qilish"), []),
        (plural("One photo", "%d photos", "%d ta rasm", "%d ta rasm"), []),
        (plural("%d photo", "%d photos", "Bitta rasm", "%d ta rasm"), []),
        (plural("%d photo", "%d photos", "%d ta rasm", "Rasmlar"), ["the source's %d is missing"]),
        (plural("One photo", "%d photos", "Rasm"), ["the source's %d is missing"]),
        (
            f'{HEADER}msgid "%s sent %d letters."\nmsgstr "%d ta xatni %s yubordi."\n',
            ["the program fills these in as %s, %d: keep that order, or number them"],
        ),
    ],
)
def test_format_strings(folder, text, errors):
    assert folder.errors("a.po", text) == errors


def test_a_keyword_may_stand_alone_on_its_line(folder):
    text = 'msgid\n"Word"\nmsgstr\n  "Bu "\n  "so{}z"\n'
    assert folder.edit("a.po", text.format("'")) == text.format("ʻ")
    with pytest.raises(InputError, match=r"line 2: .*msgstr has no string"):
        folder.edit("a.po", 'msgid "Word"\nmsgstr\n')


@pytest.mark.parametrize(("lang", "forms"), [("kk", 2), ("ru", 3), ("ja", 1)])
@pytest.mark.parametrize("template", [TEMPLATE, TEMPLATE.replace("\n", "\r\n"), TEMPLATE.partition("\n\n")[2]])
def test_a_template_becomes_a_catalogue(folder, template, lang, forms):
    answers = {"{1} book": "{1} кітап", "{1} books": "{1} кітап"}
    catalogue = polib.pofile(str(folder.save("a.po", folder.translate("a.pot", template, lang, answers))))
    assert (catalogue.metadata["Language"], catalogue.encoding) == (lang, "UTF-8")
    assert not catalogue.metadata_is_fuzzy
    assert catalogue.metadata["Plural-Forms"].startswith(f"nplurals={forms};")
    assert (len(catalogue[0].msgstr_plural), catalogue[0].flags) == (forms, ["c-format", "fuzzy"])
    catalogue[0].flags.remove("fuzzy")
    catalogue.save_as_mofile(str(folder.path / "a.mo"))
    with (folder.path / "a.mo").open("rb") as stream:
        assert gettext.GNUTranslations(stream).ngettext("%d book", "%d books", 5) == "%d кітап"


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")
def test_msgfmt_accepts_a_translated_template_with_notes(folder):
    path = folder.save("a.po", folder.translate("a.pot", TEMPLATE, "kk", {"{1} book": "кітап"}, notes=True))
    assert "# tuzet: warning [word-order]" in path.read_text("utf-8")
    subprocess.run(["msgfmt", "--check", "--use-fuzzy", "-o", folder.path / "a.mo", path], check=True)


NOTE = "error [placeholder] the source's %s is missing"


def test_flags_become_comments_and_an_error_makes_the_entry_fuzzy(folder):
    entry = '#: a.c:1\n{}#| msgid "Old"\nmsgid "Open %s"\nmsgstr "{}"\n\nmsgid "Yes"\nmsgstr "Ha"\n'
    noted = folder.edit("a.po", HEADER + entry.format("", "Ochish"), notes=True)
    assert noted == f"{HEADER}# tuzet: {NOTE}\n" + entry.format("#, fuzzy\n", "Ochish")
    assert folder.edit("a.po", noted, notes=True) == noted
    mended = noted.replace("Ochish", "%s ni ochish")
    assert folder.edit("a.po", mended, notes=True) == HEADER + entry.format("#, fuzzy\n", "%s ni ochish")


def test_a_note_is_in_the_language_of_the_report(folder):
    noted = folder.edit("a.po", f'{HEADER}msgid "Open %s"\nmsgstr "Ochish"\n', notes=True, report_lang="ru")
    assert "# tuzet: error [placeholder] нет заполнителя %s из оригинала\n" in noted


def xliff_1(unit):
    file = '<file source-language="en" target-language="uz">'
    return (
        f'<xliff version="1.2" xmlns:sdl="s">{file}<body><trans-unit id="1">{unit}</trans-unit></body></file></xliff>'
    )


def xliff_2(unit):
    return f'<xliff version="2.0" srcLang="en" trgLang="uz"><file id="f"><unit id="1">{unit}</unit></file></xliff>'


def marks(first, second):
    return f'<g id="1"><mrk mtype="seg" mid="1">{first}</mrk> <mrk mtype="seg" mid="2">{second}</mrk></g>'


GO = "<source>Go</source>"
UNREVIEWED = 'subState="tuzet:needs-review"'
REVIEW = 'state="needs-review-translation"'
SEGMENTED = f"<source>One. Two.</source><seg-source>{marks('One.', 'Two.')}</seg-source>"
TRADOS = '<sdl:seg-defs><sdl:seg id="1"{}/><sdl:seg id="2" conf="Translated"/></sdl:seg-defs>'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (xliff_1(f'{GO}<target state="needs-translation">Go</target>'), xliff_1(f"{GO}<target {REVIEW}>GO</target>")),
        (xliff_1(f'{GO}<target state="new"/>'), xliff_1(f"{GO}<target {REVIEW}>GO</target>")),
        (xliff_1(f"\n  {GO}\n"), xliff_1(f"\n  {GO}\n  <target {REVIEW}>GO</target>\n")),
        (xliff_1(f'{GO}<target state="needs-translation">Yur</target>'), None),
        (xliff_1(f'{GO}<target state="translated">Go</target>'), None),
        (xliff_1(SEGMENTED), xliff_1(f"{SEGMENTED}<target {REVIEW}>{marks('ONE.', 'TWO.')}</target>")),
        (
            xliff_1(f'{SEGMENTED}<target state="new">One. Two.</target>'),
            xliff_1(f"{SEGMENTED}<target {REVIEW}>{marks('ONE.', 'TWO.')}</target>"),
        ),
        (
            xliff_1(f"{SEGMENTED}<target>{marks('One.', 'Ikki.')}</target>" + TRADOS.format(' origin="source"')),
            xliff_1(
                f"{SEGMENTED}<target>{marks('ONE.', 'Ikki.')}</target>"
                + TRADOS.format(' origin="mt" conf="Draft" origin-system="tuzet"')
            ),
        ),
        (
            xliff_2(f'<segment state="initial" subState="a:b">{GO}<target>Go</target></segment>'),
            xliff_2(f'<segment state="translated" {UNREVIEWED}>{GO}<target>GO</target></segment>'),
        ),
    ],
    ids=range(9),
)
def test_translating_moves_the_state_on(folder, before, after):
    assert folder.translate("a.xlf", before) == (after or before)


LOST = "<source>Open %s</source><target{}>Ochish</target>"
NOTE_1 = f'<note from="tuzet" annotates="target" priority="1">{NOTE}</note>'
NOTE_2 = f'<note category="tuzet" appliesTo="target" priority="1">{NOTE}</note>'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            xliff_1(LOST.format(' state="translated"') + "<note>Menu</note>"),
            xliff_1(LOST.format(f" {REVIEW}") + f"{NOTE_1}<note>Menu</note>"),
        ),
        (xliff_1(f"{GO}<target>Yur</target>\n {NOTE_1}"), xliff_1(f"{GO}<target>Yur</target>")),
        (
            xliff_2(f'\n <segment state="reviewed">{LOST.format("")}</segment>'),
            xliff_2(
                f'\n <notes>{NOTE_2}</notes>\n <segment state="translated" {UNREVIEWED}>{LOST.format("")}</segment>'
            ),
        ),
        (
            xliff_2(f"<notes><note>Menu</note></notes><segment>{LOST.format('')}</segment>"),
            xliff_2(f"<notes><note>Menu</note>{NOTE_2}</notes><segment>{LOST.format('')}</segment>"),
        ),
        (
            xliff_2(f"<notes>{NOTE_2}</notes><segment>{GO}<target>Yur</target></segment>"),
            xliff_2(f"<segment>{GO}<target>Yur</target></segment>"),
        ),
    ],
    ids=range(5),
)
def test_flags_become_notes_once(folder, before, after):
    assert folder.edit("a.xlf", before) == before
    assert folder.edit("a.xlf", before, notes=True) == after
    assert folder.edit("a.xlf", after, notes=True) == after


def test_the_note_of_a_translation_follows_its_new_target(folder):
    source = "<source>Open %s</source>"
    translated = folder.translate("a.xlf", xliff_1(source), answers={"Open {1}": "Och"}, notes=True)
    assert f'{source}<target {REVIEW}>OPEN %s</target><note from="tuzet" annotates="target" priority="5">' in translated


def test_a_catalogue_without_a_header_has_the_language_of_its_name(tmp_path, tuzet):
    (path := tmp_path / "uz.po").write_text('msgid "Word"\nmsgstr "So\'z"\n', "utf-8")
    assert 'msgstr "Soʻz"' in tuzet("edit", path).out
    assert "1 segment checked: 0 errors" in tuzet("check", path).err
