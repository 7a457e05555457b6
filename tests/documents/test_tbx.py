"""TBX term bases, read as glossaries."""

from pathlib import Path

import pytest

from tuzet import PostEditor
from tuzet.errors import InputError
from tuzet.rules.glossary import Concept, read_glossary

TBX_2008 = """<?xml version="1.0"?>
<!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd">
<martif type="TBX" xml:lang="en"><text><body>
<termEntry>
  <langSet xml:lang="en-US"><tig><term>password</term></tig></langSet>
  <langSet xml:lang="kk-KZ">
    <tig><term>пароль</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig>
    <tig><term>кілтсөз</term></tig>
    <ntig><termGrp>
      <term>құпия<hi>сөз</hi></term><termNote type="administrativeStatus">preferredTerm-admn-sts</termNote>
    </termGrp></ntig>
  </langSet>
</termEntry>
<termEntry><langSet xml:lang="en"><tig><term>not translated yet</term></tig></langSet></termEntry>
</body></text></martif>"""

TBX_2019 = """<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="http://www.tbxinfo.net/ns/min"><text><body>
<conceptEntry>
  <langSec xml:lang="kk">
    <termSec><term>құпиясөз</term></termSec>
    <termSec><term>кілтсөз</term></termSec>
    <termSec><term>пароль</term><min:administrativeStatus>supersededTerm-admn-sts</min:administrativeStatus></termSec>
  </langSec>
  <langSec xml:lang="en"><termSec><term>password</term></termSec></langSec>
</conceptEntry>
</body></text></tbx>"""


def write(folder: Path, content: str, encoding: str = "utf-8") -> Path:
    (folder / "terms.tbx").write_text(content, encoding=encoding)
    return folder / "terms.tbx"


@pytest.mark.parametrize("content", [TBX_2008, TBX_2019], ids=["2008", "2019"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_concepts(tmp_path: Path, content: str, encoding: str) -> None:
    concepts = read_glossary(write(tmp_path, content, encoding), "kk")
    assert concepts == [Concept(("password",), ("құпиясөз", "кілтсөз"), ("пароль",))]


def test_every_other_language_is_a_source(tmp_path: Path) -> None:
    russian = '<langSec xml:lang="ru"><termSec><term>код доступа</term></termSec></langSec></conceptEntry>'
    editor = PostEditor("kk", neural=False, glossary=write(tmp_path, TBX_2019.replace("</conceptEntry>", russian)))
    assert editor.edit("Парольді енгізіңіз.").text == "Құпиясөзді енгізіңіз."
    assert "glossary" in [flag.kind for flag in editor.edit("Санды енгізіңіз.", "Введите код доступа.").flags]


@pytest.mark.parametrize(
    ("content", "lang", "message"),
    [
        (TBX_2008, "uz", "no terms in the language wanted; it has en, kk"),
        (TBX_2008.replace("</tig>", "", 1), "kk", "line 5: not valid XML"),
        ("", "kk", "line 1: not valid XML"),
        ("<html/>", "kk", "not a TBX file"),
        ('<?xml version="1.0" encoding="no-such"?><martif/>', "kk", "line 1"),
        ('<!DOCTYPE martif [\n<!ENTITY a "b">]><martif>&a;</martif>', "kk", "line 2: the entity 'a' is not expanded"),
        ('<!DOCTYPE martif [<!ENTITY a SYSTEM "a.txt">]><martif>&a;</martif>', "kk", "the entity 'a' is not expanded"),
        (TBX_2008.replace("password", "&name;"), "kk", "line 5: the entity 'name' is not expanded"),
    ],
    ids=["language", "unclosed", "empty", "root", "encoding", "internal", "external", "undeclared"],
)
def test_bad_files(tmp_path: Path, content: str, lang: str, message: str) -> None:
    with pytest.raises(InputError, match=rf"terms\.tbx.*{message}"):
        read_glossary(write(tmp_path, content), lang)
