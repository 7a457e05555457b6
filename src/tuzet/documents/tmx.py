"""TMX translation memories."""

from collections.abc import Iterable, Iterator
from functools import partial
from hashlib import blake2b

import regex

from tuzet.documents.approval import MACHINE, why_unapproved
from tuzet.documents.bilingual import Unit, choose_language, code_of, unit_document, unit_rows, wanted_languages
from tuzet.documents.columns import Row, Schema
from tuzet.documents.contexts import context_name, make_context
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.inline import Inline, phrases_in
from tuzet.documents.passages import Splice, spliced
from tuzet.documents.xmltree import DECLARATION, Element, elements, end_of, filled, inside, with_attribute
from tuzet.io.files import StrPath
from tuzet.text.codes import language_tag, named_script
from tuzet.text.segment import Context

_LANGUAGE = regex.compile(r"""<(?:\w+:)?tuv\s[^<>]*?\blang\s*=\s*["']([^"'<>]*)["']""")
_DOCUMENT = regex.compile(r"(?i)(?:x-|txt::)?(?:doc(?:ument)?|file)(?:[ _-]?(?:name|id|no)|\. no\.)?")
_CONTEXT = regex.compile(r"(?i)(?:x-)?(?:context|msgctxt)")
_STATUS = regex.compile(r"(?i)(?:x-|att::|txt::)?(?:ConfirmationLevel|status|state)(?::\w+)?")
_BY_MACHINE = "MT!"
"""The author that translation tools give to a machine's translation."""
_DATE = regex.compile(r"(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z")

_Entry = tuple[Element, list[tuple[str, Element | None]]]


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    file = StoredText(path, encoding, DECLARATION)
    # With a third language anywhere in the file, no unit can say which text is the target.
    bilingual = len({code_of(tag) for chunk in file.chunks() for tag in _LANGUAGE.findall(chunk)}) <= 2
    source_lang, lang = wanted_languages(schema)
    return unit_rows(
        lambda: _units(file, _entries(file, file.chunks(), lang, source_lang, turn=True), lang, bilingual), schema, path
    )


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    file = StoredText(path, request.encoding, DECLARATION)
    text = file.whole()
    targets = (tag for _, sides in _entries(file, text, None) for tag, _ in sides[1:])
    lang = request.lang or choose_language(map(code_of, targets), None, path)
    units = list(_units(file, _entries(file, text, lang), lang, False))
    lang = choose_language({code_of(tag) for unit in units for tag in unit.others}, lang, path)
    return unit_document(units, file.renderer(text), lang, path)


def untranslated(path: StrPath, request: Request) -> Document:
    """A unit that has no side in the language gains one."""
    file = StoredText(path, request.encoding, DECLARATION)
    xml, units = file.whole(), []
    for entry, ((source_lang, source), *sides) in _entries(file, xml, request.lang):
        if source and code_of(source_lang) != request.lang:
            inline = Inline(f"line {entry.line}", file.encoding.codec)
            own = ((tag, seg) for tag, seg in sides if code_of(tag) == request.lang)
            fitting = (side for side in own if not request.script or request.tag == _shortest(side[0]))
            tag, seg = next(fitting, (request.tag, None))
            blank, target = inline.passage(source), inline.passage(seg) if seg else None
            blank.phrases = phrases_in(xml, source, file.encoding.codec)
            blank.finish = partial(_as_side, xml, source, seg, tag)
            context = _context(entry, source.parent or entry)
            units.append(Unit(blank.place, "", blank.text, target, source_lang, tag, blank=blank, context=context))
    return unit_document(units, file.renderer(xml), request.lang, path, filling=True)


def _shortest(tag: str) -> str:
    return language_tag(code_of(tag) or "", named_script(tag))


def _as_side(xml: str, source: Element, seg: Element | None, lang: str, splices: list[Splice]) -> list[Splice]:
    """The `source`, with its tags and these `splices`, as the content of `seg`, or of a new side in `lang`."""
    content, side = spliced(xml, splices, *inside(xml, source)), source.parent or source
    if seg:
        return [*with_attribute(xml, seg.parent or seg, "changeid", _BY_MACHINE), filled(xml, seg, content)]
    new = (
        f'<{side.tag} xml:lang="{lang}" creationid="{_BY_MACHINE}"><{source.tag}>{content}</{source.tag}></{side.tag}>'
    )
    return [Splice(end := end_of(xml, side), end, new)]


def _entries(
    file: StoredText, xml: str | Iterable[str], lang: str | None, source_lang: str | None = None, turn: bool = False
) -> Iterator[_Entry]:
    """Each `tu` with the language and the `seg` of each side. The source comes first, if only as an empty place.

    It is the side in `source_lang`, or else the declared one. With `turn`, a declared source in `lang` is passed over.
    """
    declared = ""
    for entry in elements(xml, file.path, ("header", "tu"), ("tmx",), lenient=True):
        if entry.name == "header":
            declared = entry.get("srclang")
            continue
        sides = [(side.get("lang"), side.first("seg")) for side in entry.all("tuv")]
        source = entry.get("srclang") or declared
        if not code_of(source) and not (source and source in dict(sides)):
            source = next((tag for tag, _ in sides if code_of(tag) != lang), "")
            # Under `*all*` the first unit sets the direction, so that the sides of later ones may stand in any order.
            declared = declared if code_of(declared) else source
        others = [tag for tag, _ in sides if code_of(tag) != lang]
        if named := [tag for tag in others if source_lang and code_of(tag) == source_lang != code_of(source)]:
            source = named[0]
        elif turn and lang and others and code_of(source) == lang:
            source = others[0]
        sides.sort(key=lambda side: (code_of(side[0]) != code_of(source), side[0].lower() != source.lower()))
        yield entry, sides if sides and code_of(sides[0][0]) == code_of(source) else [(source, None), *sides]


def _units(file: StoredText, entries: Iterable[_Entry], lang: str | None, bilingual: bool) -> Iterator[Unit]:
    """A unit for each translation into `lang`, or for each of a `bilingual` file; otherwise one without a target."""
    for entry, ((source_lang, original), *sides) in entries:
        place = f"line {entry.line}"
        inline = Inline(place, file.encoding.codec)
        source = inline.passage(original).text if original else None
        texts = [(tag, inline.passage(seg), seg.parent or seg) for tag, seg in sides if seg]
        others = {tag: passage.text for tag, passage, _ in texts}
        key = entry.get("tuid") or blake2b((source or "").encode(), digest_size=8).hexdigest()
        document = next(_properties(_DOCUMENT, entry), None)
        unit = partial(Unit, place, key, source, source_lang=source_lang, document=document, others=others)
        targets = [text for text in texts if bilingual or (lang and code_of(text[0]) == lang)]
        # A machine's text is no better for being read as the source.
        holders = [original.parent] if original and original.parent else []
        for tag, target, side in targets:
            about = entry, side, *holders
            yield unit(target, lang=tag, date=_date(side), status=_status(*about), context=_context(*about))
        if not targets:
            yield unit(None, date=_date(entry), status=_status(entry, *(side for _, _, side in texts)))


def _properties(kind: regex.Pattern[str], *holders: Element) -> Iterator[str]:
    return (prop.text for holder in holders for prop in holder.all("prop") if kind.fullmatch(prop.get("type")))


def _context(*holders: Element) -> Context:
    return make_context(next(filter(context_name, _properties(_CONTEXT, *holders)), ""))


def _date(holder: Element) -> str | None:
    date = holder.inherited("changedate") or holder.inherited("creationdate")
    return _DATE.sub(r"\1-\2-\3T\4:\5:\6Z", date) or None


def _status(*holders: Element) -> str | None:
    """A unit is not approved if a property says that, or if a machine was the last to write it or one of its sides."""
    if any((holder.get("changeid") or holder.get("creationid")) == _BY_MACHINE for holder in holders):
        return MACHINE
    return next(filter(None, map(why_unapproved, _properties(_STATUS, *holders))), None)
