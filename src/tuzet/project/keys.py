"""What a translation lacks of its source's strings, and what it has beyond them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

import regex

from tuzet.documents.bilingual import code_of
from tuzet.documents.document import Document
from tuzet.documents.keyed import keyed_place
from tuzet.documents.passages import Passage
from tuzet.project.findings import Finding
from tuzet.project.positions import Positions, Region, region_of_place
from tuzet.reasons import Reason
from tuzet.text.results import Flag

MISSING, SURPLUS = "missing-key", "surplus-key"

# files_one, place_ordinal_one, files.one, files[one]
_FORM = regex.compile(r"(?P<stem>.*?(?P<ordinal>_ordinal)?[_.\[])(?P<form>zero|one|two|few|many|other)(?P<end>\]?)")
# Before CLDR's names, i18next had `files` and `files_plural`, or `files_0`, `files_1`… for other languages.
_NUMBERED_FORM = regex.compile(r"(?P<stem>.*)_[0-5]")
# Forms that no count up to here takes, as French has one for millions, may be left out.
COUNTS = range(201)


@cache
def plural_forms(lang: str, is_ordinal: bool = False) -> tuple[frozenset[str], frozenset[str]] | None:
    """The CLDR forms that `lang` needs, and all that it has. None for a language that CLDR lacks."""
    from babel import Locale, localedata

    if not localedata.exists(lang):
        return None
    rule = Locale(lang).ordinal_form if is_ordinal else Locale(lang).plural_form
    return frozenset(map(rule, COUNTS)), rule.tags | {"other"}


def missing_keys(document: Document, source: Document, lang: str, fallbacks: Sequence[Document]) -> Iterator[Finding]:
    """The strings of `source` that neither `document` nor its `fallbacks` have, each where it would stand."""
    present = {key for each in (document, *fallbacks) for key in _keys(each)}
    numbered = {match["stem"] for key in present if (match := _NUMBERED_FORM.fullmatch(key))}
    own, sources = {passage.key: passage for passage in document.passages}, _keys(source)
    region = Region(1)
    for passage in source.passages:
        key = passage.key or ""
        if key in own:
            region = region_of_place(own[key].place) or region
        is_numbered = (stem := key.removesuffix("_plural")) in numbered and f"{stem}_plural" in sources
        if key in source.key_marks or not passage.text.strip() or is_numbered:
            continue
        for needed, reason in _needed(passage, sources, lang):
            if needed not in present:
                yield Finding(Flag(MISSING, "warning", reason), keyed_place(region.line, needed), region, needed)


def surplus_keys(document: Document, sources: Sequence[Document], lang: str) -> Iterator[Finding]:
    """The strings of `document` that the app never shows, given all its `sources`."""
    keys = {key for source in sources for key in _keys(source)}
    marks = {key: mark for source in sources for key, mark in source.key_marks.items()}
    positions = Positions(document.text or "")
    for passage in document.passages:
        # A key that is the source's own text needs no entry in another file.
        if passage.source != passage.key and (reason := _why_surplus(passage.key or "", keys, marks, lang)):
            yield Finding(Flag(SURPLUS, "warning", reason), passage.place, positions.region(passage), passage.key or "")


def _keys(document: Document) -> set[str]:
    return {passage.key or "" for passage in document.passages} | document.key_marks.keys()


def _sibling(match: regex.Match[str], form: str) -> str:
    return f"{match['stem']}{form}{match['end']}"


def _needed(passage: Passage, sources: Collection[str], lang: str) -> Iterator[tuple[str, Reason]]:
    """The keys that a string of the source calls for. The `other` of a plural stands for all its forms."""
    match = _FORM.fullmatch(key := passage.key or "")
    # Neither `gender.other` nor `step_one` is a plural by itself.
    is_plural = match and (match["end"] or all(_sibling(match, form) in sources for form in ("one", "other")))
    if not match or not is_plural or not (forms := plural_forms(lang, bool(match["ordinal"]))):
        yield key, Reason("string-missing", source=passage.text)
    elif match["form"] == "other":
        yield from ((_sibling(match, form), Reason("plural-form-missing", lang=lang)) for form in sorted(forms[0]))


def _why_surplus(key: str, sources: Collection[str], marks: Mapping[str, str], lang: str) -> Reason | None:
    match = _FORM.fullmatch(key)
    other = _sibling(match, "other") if match else key
    if "untranslatable" in (marks.get(key), marks.get(other)):
        return Reason("string-untranslatable")
    if key in sources or ((numbered := _NUMBERED_FORM.fullmatch(key)) and f"{numbered['stem']}_plural" in sources):
        return None
    # i18next lets a translation have forms where its source makes do with one string.
    if not match or not (other in sources or (match["stem"][-1] == "_" and match["stem"][:-1] in sources)):
        return Reason("string-surplus")
    forms = plural_forms(lang, bool(match["ordinal"]))
    # But for Android, any language may have words of its own for none.
    is_used = not forms or match["form"] in forms[1] or (match["form"] == "zero" and not match["end"])
    return None if is_used else Reason("plural-form-unused", lang=lang)


def gaps_in_po(text: str, path: Path, template: Callable[[], str] | None) -> Iterator[Finding]:
    """The entries of a catalogue that have no translation, and how it differs from its `template`."""
    from tuzet.documents.po_entries import Entry, entries_of

    def by_id(entries: Sequence[Entry]) -> dict[tuple[str, str], Entry]:
        return {(entry.text("msgctxt"), entry.text("msgid")): entry for entry in entries if not entry.is_header}

    def finding(kind: str, reason: Reason, line: int, name: tuple[str, str]) -> Finding:
        return Finding(Flag(kind, "warning", reason), f"line {line}", Region(line), anchor=" ".join(name))

    entries = list(entries_of(text, path))
    header = next((entry.fields() for entry in entries if entry.is_header), {})
    declared = regex.search(r"nplurals\s*=\s*(\d)", header.get("Plural-Forms", ""))
    own = by_id(entries)
    wanted = by_id(list(entries_of(template(), f"the template of {path}"))) if template else own
    for name, entry in own.items():
        line, filled = entry.lines[entry.forms[0]], [form for form in entry.forms if entry.text(form).strip()]
        forms = int(declared[1]) if declared and "msgid_plural" in entry.strings else len(entry.forms)
        if name not in wanted:
            yield finding(SURPLUS, Reason("string-surplus"), entry.lines["msgid"], name)
        elif not filled and name[1].strip():
            yield finding(MISSING, Reason("string-missing", source=name[1]), line, name)
        elif filled and len(filled) < forms:
            yield finding(MISSING, Reason("plural-forms-too-few", expected=forms, found=len(filled)), line, name)
    line = 1
    for name in wanted:
        if name in own:
            line = own[name].lines["msgid"]
        else:
            yield finding(MISSING, Reason("string-missing", source=name[1]), line, name)


def gaps_in_xliff(xml: str, path: Path, lang: str) -> Iterator[Finding]:
    """The segments that are to be translated into `lang`, and have an empty target or none."""
    from tuzet.documents.xliff_segments import segments_of, translatable_units

    for unit in translatable_units(xml, path):
        if code_of(unit.inherited("target-language") or lang) not in (lang, None):
            continue
        for segment in segments_of(unit):
            source, target = segment.source, segment.target
            is_translated = target and (target.text.strip() or any(each is not target for each in target.walk()))
            if source and source.text.strip() and not is_translated and not segment.is_final:
                flag = Flag(MISSING, "warning", Reason("string-missing", source=source.text.strip()))
                key, line = "/".join(filter(None, [unit.get("id"), segment.id])), (target or source).line
                yield Finding(flag, f"unit {key}" if key else f"line {line}", Region(line))
