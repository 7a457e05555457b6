"""Checking placeholders, and repairing those that MT spaced out."""

import itertools
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet import PostEditor
from tuzet.checks.placeholders import Placeholders
from tuzet.rules.placeholders import PlaceholderRepair
from tuzet.text.edits import apply_edits
from tuzet.text.protected import find_protected
from tuzet.text.segment import Segment

BOOKS = "{n, plural, one {# book} other {# books}}"
LIKED = "{sex, select, female {She likes {item}} other {They like {item}}}"


def segment(source, mt):
    return Segment(mt, source, protected=find_protected(mt))


def flags(source, mt):
    return Placeholders("uz", None).flags(segment(source, mt))


@pytest.mark.parametrize(
    ("source", "mt", "message", "mended"),
    [
        ("Hi, :user!", "Salom, :odam!", ":odam stands where the source has :user", "Salom, :user!"),
        ("Only :left left", ":қалды ғана қалды", "the source's :left is missing", None),
        ("Open $t(menu)", "$t(menyu)ni oching", "$t(menyu) stands where", "$t(menu)ni oching"),
        ("Bye, {{who}}", "Xayr, {who}", "{who} stands where the source has {{who}}", "Xayr, {{who}}"),
        ("Bye, {{who}}", "Xayr, {{who}", "{who} stands where", None),
        ("Bye, %{who}", "Xayr, %{kim}", "%{kim} stands where", "Xayr, %{who}"),
        ("Bye, ${who}", "Xayr, {who}", "the source's ${who} is missing", None),
        ("{sum, number} paid", "{sum, son} toʻlandi", "{sum, son} stands where", "{sum, number} toʻlandi"),
        ("%#@days@ left", "%#@kunlar@ qoldi", "%#@kunlar@ stands where", "%#@days@ qoldi"),
        ("%(n)d files", "%(n)s ta fayl", "%(n)s stands where", "%(n)d ta fayl"),
        ("About %PRODUCTNAME", "%MAHSULOT haqida", "%MAHSULOT stands where", "%PRODUCTNAME haqida"),
        ("Hi, %name%", "Salom, %ism%", "%ism% stands where", "Salom, %name%"),
        ("See @:menu.help", "Yordamni koʻring", "the source's @:menu.help is missing", None),
        ("Move {} to {}", "{} ni koʻchiring", "the source's {} is missing", None),
        ("It is %.2f km", "Bu %,2f km", "%,2f stands where", "Bu %.2f km"),
        ("%s has %d pages", "%d ta bet %sda", "fills these in as %s, %d", "%2$d ta bet %1$sda"),
        ("%@ has %ld pages", "%ld ta bet %@da", "fills these in as %@, %ld", "%2$ld ta bet %1$@da"),
        ('<a href="%s">%d</a>', '%d <a href="%s">ta</a>', "fills these in", '%2$d <a href="%1$s">ta</a>'),
        ("%s has %d pages", "%2$d ta bet %sda", "number all these placeholders", None),
        ("Open %s", "%s va %s ni oching", "%s is not in the source", None),
        ("%d%% done", "%d% bajarildi", "a percent sign is written %%", "%d%% bajarildi"),
        ("%s is 100%% done", "%s 100%ga bajarildi", "a percent sign is written %%", "%s 100%%ga bajarildi"),
        ("100%% done", "100% tayyor", "a percent sign is written %%", "100%% tayyor"),
        ("Hi, \\(name)", "Salom, \\(ism)", "\\(ism) stands where", "Salom, \\(name)"),
        ("If $2.5 + x$ is odd", "Agar $2.5 - x$ toq", "formula $2.5 + x$ is missing or changed", None),
        ("%d percent", "%d %", "a percent sign is written %%", "%d %%"),
        ("%B %d, %Y", "%d %B", "the source's %Y is missing", None),
        (BOOKS, "{n, plural, bir {# a} other {# b}}", "“bir” stands in", "{n, plural, one {# a} other {# b}}"),
        (BOOKS, "{n, koʻplik, other {# b}}", "“koʻplik” stands in", "{n, plural, other {# b}}"),
        (BOOKS, "{son, plural, other {# b}}", "son stands where", "{n, plural, other {# b}}"),
        (BOOKS, "{n, plural, one {# a} other {kitoblar}}", "the source's # is missing", None),
        (BOOKS, "{n, plural, one {# kitob}}", "needs a branch named “other”", None),
        (BOOKS, "{n, plural, one {# a} other {# b}", "are broken", None),
        (BOOKS, "{n plural one {# a} other {# b}}", "are broken", None),
        (BOOKS, "Kitoblar", "the source's # is missing", None),
        (LIKED, "{sex, select, ayol {{item}} other {{item}}}", "“ayol” stands in", None),
        (LIKED, "{sex, select, female {Yoqdi} other {{item} yoqdi}}", "the source's {item} is missing", None),
        ("  other {# books}}", "  boshqa {# ta kitob}}", "are broken", None),
        (None, "{n, plural, one {# a} басқа {# b}}", "“басқа” stands in", None),
    ],
)
def test_errors(source, mt, message, mended):
    flag = flags(source, mt)[0]
    assert (flag.kind, flag.severity) == ("placeholder", "error")
    assert message in flag.message
    if mended:
        assert mt[: flag.start] + flag.suggestions[0] + mt[flag.end :] == mended
        assert flags(source, mended) == []


@pytest.mark.parametrize(
    ("source", "mt"),
    [
        ("At most :max items", "Koʻpi bilan :maxta narsa"),
        ("The :attribute is wrong", ":Attribute notoʻgʻri"),
        ("Name: Ali", "Ism :Ali"),
        ("Hi, {{name}}", "Salom, {{ name }}"),
        ("It costs ${price}", "Narxi {price} dollar"),
        ("%d%% done", "%d foiz bajarildi"),
        ("Up by 50%", "50 %ga oshdi"),
        ("%s to %s", "%sdan %sgacha"),
        ("%s has %i pages", "%2$d ta bet %1$sda"),
        ("%1$s has %2$d pages", "%sda %d ta bet bor"),
        ("From %1 to %2", "%1dan %2gacha"),
        ("Hi, %name%", "%name%ga salom"),
        ("%B %d, %Y at %I:%M %p", "%Y-yil %e-%B, %H:%M"),
        ("See https://a.org/a%20b for %s", "%s uchun: https://a.org/a%20b"),
        ("If $2.5 + b$ is odd", "Agar $2{,}5+b$ toq boʻlsa"),
        ("{n, plural, one {Reply} other {Replies}}", "{n, plural, one {Javob} other {Javoblar}}"),
        (BOOKS, "{n, plural, =0 {Kitob yoʻq} one {Bitta kitob} other {{n} ta kitob}}"),
        (BOOKS, "{n} ta kitob"),
        ("{n, plural, one {A book} other {Books}}", "{n, plural, other {# ta kitob}}"),
        (LIKED, "Unga {item} yoqdi"),
        ("  one {Reply}", "  one {Javob}"),
        (".input {$n :number} .match $n 1{{hour}} *{{hours}}", ".input {$n :number} .match $n 1{{soat}} *{{soat}}"),
    ],
)
def test_passes(source, mt):
    assert flags(source, mt) == []


def test_a_spaced_out_placeholder_without_a_source_is_only_suggested():
    [flag] = flags(None, "Jild: % 1 $ s")
    assert (flag.severity, flag.suggestions) == ("warning", ("%1$s",))


@pytest.mark.parametrize(
    ("source", "mt", "repaired"),
    [
        ("Files: %d", "Fayllar:% d", "Fayllar: %d"),
        ("Copy %1$s to %2$s", "% 1 $ s ni% 2 $ sga koʻchiring", "%1$s ni %2$sga koʻchiring"),
        ("%s saved", "% S saqlandi", "%s saqlandi"),
        ("Size (%d)", "Hajmi (% d)", "Hajmi (%d)"),
        ("Hi, %(name)s", "Сәлем,% (name) s", "Сәлем, %(name)s"),
        ("Hi, {{name}} and {0}", "Salom, { {name} } va { 0 }", "Salom, {{name}} va {0}"),
        ("Hi, :name!", "Salom,: name!", "Salom, :name!"),
        ("Open $t(cart)", "$ t (cart) ni oching", "$t(cart) ni oching"),
        ("<b>Save</b> &amp; go\\n", "<b>Saqlash</ b> & amp; ketish\\ n", "<b>Saqlash</b> &amp; ketish\\n"),
        ("%d of 50%%", "%d, 50% %", "%d, 50%%"),
        ("%d is over 50", "Bu 50% dan koʻp", None),
        ("Pay $1", "$ 15 toʻlang", None),
        ("%s", "%s va % s", None),
        ("One<br/>two", "Bir<br />ikki", None),
        (None, "Fayllar:% d", None),
    ],
)
def test_repair(source, mt, repaired):
    assert apply_edits(mt, PlaceholderRepair().edits(segment(source, mt))) == (repaired or mt)


def test_the_branches_of_a_message_are_edited_and_its_keywords_are_not():
    mt = "{year, plural, one {# ta so'z} few {# ta o'yin} other {{sex, select, male {o'g'il} other {ko'p}}}}"
    result = PostEditor("uz", neural=False).edit(mt)
    assert (result.text, result.flags) == (mt.replace("'", "ʻ"), [])


PARTS = ["{", "}", "{n, plural, ", "{g, select, ", "one {", "other {", "#", "%", "1$", "s", "d", " ", ":a", "$", "'"]
MESSAGES = st.lists(st.sampled_from(PARTS), max_size=14).map("".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(MESSAGES, MESSAGES)
def test_any_text_can_be_checked_and_a_repair_changes_only_spaces_and_case(source, mt):
    assert all(0 <= start < end <= len(mt) for start, end, _ in find_protected(mt))
    assert all(flag.span is None or flag.end <= len(mt) for flag in flags(source, mt))
    repaired = apply_edits(mt, PlaceholderRepair().edits(segment(source, mt)))
    assert repaired.replace(" ", "").lower() == mt.replace(" ", "").lower()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")
def test_the_check_agrees_with_msgfmt(tmp_path):
    directives = ["%s", "%d", "%i", "%ld", "%5d", "%1$s", "%2$d", "%1$d", "%2$s", "%%", "%"]
    targets = ["ж " + " ж ".join(each) for n in range(4) for each in itertools.product(directives, repeat=n)]
    pairs = list(itertools.product(["a %s", "a %s b %d", "a %d%%", "a %2$d b %1$s"], targets))
    entries = (f'#, c-format\nmsgctxt "{n}"\nmsgid "{a}"\nmsgstr "{b}"\n' for n, (a, b) in enumerate(pairs))
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
    (path := tmp_path / "a.po").write_text(header + "".join(entries), "utf-8")
    command = ["msgfmt", "--check-format", "-o", tmp_path / "a.mo", path]
    errors = subprocess.run(command, capture_output=True, text=True, errors="replace").stderr.splitlines()
    refused = {pairs[(int(line.split(":")[1]) - 3) // 4] for line in errors if line.startswith(str(path))}
    assert {pair for pair in pairs if flags(*pair)} == refused
