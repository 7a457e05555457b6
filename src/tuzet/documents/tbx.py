"""TBX term bases: the 2008 layout (termEntry, langSet, tig) and the 2019 one (conceptEntry, langSec, termSec)."""

from collections.abc import Iterator

from tuzet.documents.columns import Row, Schema
from tuzet.documents.document import StoredText
from tuzet.documents.xmltree import DECLARATION, Element, elements
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_ENTRIES, _LANGUAGES, _TERMS = ("termEntry", "conceptEntry"), ("langSet", "langSec"), ("tig", "ntig", "termSec")
_STATUSES = ("administrativeStatus", "normativeAuthorization", "usageStatus")
_REJECTED = ("deprecated", "superseded", "notrecommended", "obsolete", "forbidden")


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """A row a concept, with two headings for each language: `kk` (its terms, the preferred first) and `kk avoid`.

    Several terms in a cell are separated by `|`. The heading `source` holds the terms of every language that the
    schema does not ask for.
    """
    entries = elements(
        StoredText(path, encoding, DECLARATION).chunks(), path, _ENTRIES, ("tbx", "martif"), lenient=True
    )
    concepts = [(entry.line, _concept(entry)) for entry in entries]
    languages = list(dict.fromkeys(language for _, concept in concepts for language in concept))
    header = [*languages, *(f"{language} avoid" for language in languages), "source"]
    if concepts and not schema.accepts(header):
        raise InputError(f"{path}: no terms in the language wanted; it has {', '.join(languages) or 'none'}")
    columns = schema.match(header)
    others = [language for position, language in enumerate(languages) if position not in columns.values()]
    for line, concept in concepts:
        accepted, rejected = ([concept.get(language, ([], []))[side] for language in languages] for side in (0, 1))
        sources = [term for language in others for terms in concept.get(language, ()) for term in terms]
        cells = [*accepted, *rejected, sources]
        yield Row(f"line {line}", {name: "|".join(cells[position]) for name, position in columns.items()})


def _concept(entry: Element) -> dict[str, tuple[list[str], list[str]]]:
    """The accepted and the rejected terms of each language, by its code without script or region."""
    concept: dict[str, tuple[list[str], list[str]]] = {}
    for section in (element for element in entry.walk() if element.name in _LANGUAGES):
        tag = section.get("lang") or "und"
        accepted, rejected = concept.setdefault(tag.replace("_", "-").partition("-")[0].lower(), ([], []))
        groups = [(_status(group), _term(group)) for group in section.all(*_TERMS)]
        for status, term in sorted(groups, key=lambda group: not group[0].startswith("preferred")):
            if term:
                (rejected if status.startswith(_REJECTED) else accepted).append(term)
    return concept


def _term(group: Element) -> str:
    return _text(next((element for element in group.walk() if element.name == "term"), None))


def _status(group: Element) -> str:
    notes = (note for note in group.walk() if note.name in _STATUSES or note.get("type") in _STATUSES)
    return _text(next(notes, None)).replace(" ", "").lower()


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join(element.text.split())
