"""TMX translation memories."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from hashlib import blake2b

import regex

from tuzet.documents.bilingual import Unit, choose_language, code_of, unit_document, unit_rows
from tuzet.documents.columns import Row, Schema
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.inline import Inline
from tuzet.documents.passages import Passage, Splice, spliced
from tuzet.documents.xmltree import DECLARATION, Element, elements, end_of, filled, inside
from tuzet.io.files import StrPath

_LANGUAGE = regex.compile(r"""<(?:\w+:)?tuv\s[^<>]*?\blang\s*=\s*["']([^"'<>]*)["']""")
_DOCUMENT = regex.compile(r"(?i)(?:x-|txt::)?(?:doc(?:ument)?|file)(?:[ _-]?(?:name|id|no)|\. no\.)?")
_DATE = regex.compile(r"(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z")


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    file = StoredText(path, encoding, DECLARATION)
    # With a third language anywhere in the file, no unit can say which text is the target.
    bilingual = len({code_of(tag) for chunk in file.chunks() for tag in _LANGUAGE.findall(chunk)}) <= 2
    return unit_rows(lambda: _units(file, file.chunks(), None, bilingual), schema, path)


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    file = StoredText(path, request.encoding, DECLARATION)
    text = file.whole()
    targets = (tag for _, sides in _entries(file, text, request.lang) for tag, _ in sides[1:])
    lang = choose_language(map(code_of, targets), request.lang, path)
    return unit_document(_units(file, text, lang, False), file.renderer(text), lang, path)


def untranslated(path: StrPath, request: Request) -> Document:
    """A unit that has no side in the language gains one."""
    file = StoredText(path, request.encoding, DECLARATION)
    xml, units = file.whole(), []
    for entry, ((source_lang, source), *sides) in _entries(file, xml, request.lang):
        if source and code_of(source_lang) != request.lang:
            inline = Inline(f"line {entry.line}", file.encoding.codec)
            seg = next((seg for tag, seg in sides if code_of(tag) == request.lang), None)
            blank, target = inline.passage(source), inline.passage(seg) if seg else None
            blank.finish = partial(_as_side, xml, source, seg, request.lang)
            units.append(Unit(blank.place, "", blank.text, target, source_lang, blank=blank))
    return unit_document(units, file.renderer(xml), request.lang, path, filling=True)


def _as_side(xml: str, source: Element, seg: Element | None, lang: str | None, splices: list[Splice]) -> list[Splice]:
    """The `source`, with its tags and these `splices`, as the content of `seg`, or of a new side in `lang`."""
    content, side = spliced(xml, splices, *inside(xml, source)), source.parent or source
    if seg:
        return [filled(xml, seg, content)]
    new = f'<{side.tag} xml:lang="{lang}"><{source.tag}>{content}</{source.tag}></{side.tag}>'
    return [Splice(end := end_of(xml, side), end, new)]


def _entries(
    file: StoredText, xml: str | Iterable[str], lang: str | None
) -> Iterator[tuple[Element, list[tuple[str, Element | None]]]]:
    """Each `tu` with the language and the `seg` of each side. The source comes first, if only as an empty place."""
    declared = ""
    for entry in elements(xml, file.path, ("header", "tu"), ("tmx",)):
        if entry.name == "header":
            declared = entry.get("srclang")
            continue
        sides = [(side.get("lang"), side.first("seg")) for side in entry.all("tuv")]
        source = entry.get("srclang") or declared
        if not code_of(source):
            source = next((tag for tag, _ in sides if code_of(tag) != lang), "")
            # Under `*all*` the first unit sets the direction, so that the sides of later ones may stand in any order.
            declared = declared if code_of(declared) else source
        sides.sort(key=lambda side: (code_of(side[0]) != code_of(source), side[0].lower() != source.lower()))
        yield entry, sides if sides and code_of(sides[0][0]) == code_of(source) else [(source, None), *sides]


def _units(file: StoredText, xml: str | Iterable[str], lang: str | None, bilingual: bool) -> Iterator[Unit]:
    """A unit for each translation into `lang`, or for each of a `bilingual` file; otherwise one without a target."""
    for entry, ((source_lang, original), *sides) in _entries(file, xml, lang):
        place = f"line {entry.line}"
        inline = Inline(place, file.encoding.codec)
        source = inline.passage(original).text if original else None
        texts = [(tag, inline.passage(seg), seg.inherited) for tag, seg in sides if seg]
        others = {tag: passage.text for tag, passage, _ in texts}
        key = entry.get("tuid") or blake2b((source or "").encode(), digest_size=8).hexdigest()
        document = next((prop.text for prop in entry.all("prop") if _DOCUMENT.fullmatch(prop.get("type"))), None)
        targets: list[tuple[str, Passage | None, Callable[[str], str]]]
        targets = [text for text in texts if bilingual or (lang and code_of(text[0]) == lang)]
        for tag, target, attribute in targets or [("", None, entry.get)]:
            date = _DATE.sub(r"\1-\2-\3T\4:\5:\6Z", attribute("changedate") or attribute("creationdate")) or None
            yield Unit(place, key, source, target, source_lang, tag, document=document, date=date, others=others)
