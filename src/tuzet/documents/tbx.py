"""TBX term bases: the 2008 layout (termEntry, langSet, tig) and the 2019 one (conceptEntry, langSec, termSec)."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from tuzet.documents.columns import Row, Schema
from tuzet.errors import InputError
from tuzet.text.files import StrPath

SUFFIXES = (".tbx",)

_ENTRIES, _LANGUAGES, _TERMS = ("termEntry", "conceptEntry"), ("langSet", "langSec"), ("tig", "ntig", "termSec")
_STATUSES = ("administrativeStatus", "normativeAuthorization", "usageStatus")
_REJECTED = ("deprecated", "superseded", "notrecommended", "obsolete", "forbidden")


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """A row a concept, with two headings for each language: `kk` (its terms, the preferred first) and `kk avoid`.

    Several terms in a cell are separated by `|`. The heading `source` holds the terms of every language that the
    schema does not ask for.
    """
    concepts = [(line, _concept(entry)) for line, entry in _entries(path)]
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


def _entries(path: StrPath) -> list[tuple[int, Element]]:
    """Each concept with its line. Namespaces are dropped, and a file that declares an entity is refused."""
    parser, builder = expat.ParserCreate(), TreeBuilder()
    entries: list[tuple[int, Element]] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        element = builder.start(name.rpartition(":")[2], attributes)
        if element.tag in _ENTRIES:
            entries.append((parser.CurrentLineNumber, element))

    def refuse(name: str, *_: object) -> None:
        raise InputError(f"{path}, line {parser.CurrentLineNumber}: the entity {name!r} is not expanded; write it out")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda name: builder.end(name.rpartition(":")[2])
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse
    try:
        with Path(path).open("rb") as stream:
            parser.ParseFile(stream)
    except expat.ExpatError as error:
        raise InputError(f"{path}, line {error.lineno}: not valid XML ({expat.ErrorString(error.code)})") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except InputError:
        raise
    except (LookupError, ValueError) as error:
        raise InputError(f"{path}, line 1: its encoding cannot be read; save it as UTF-8") from error
    if (root := builder.close().tag) not in ("martif", "tbx"):
        raise InputError(f"{path}: not a TBX file (its root is <{root}>)")
    return entries


def _concept(entry: Element) -> dict[str, tuple[list[str], list[str]]]:
    """The accepted and the rejected terms of each language, by its code without script or region."""
    concept: dict[str, tuple[list[str], list[str]]] = {}
    for section in (element for element in entry.iter() if element.tag in _LANGUAGES):
        tag = section.get("xml:lang") or section.get("lang") or "und"
        accepted, rejected = concept.setdefault(tag.replace("_", "-").partition("-")[0].lower(), ([], []))
        groups = [(_status(group), _text(group.find(".//term"))) for group in section if group.tag in _TERMS]
        for status, term in sorted(groups, key=lambda group: not group[0].startswith("preferred")):
            if term:
                (rejected if status.startswith(_REJECTED) else accepted).append(term)
    return concept


def _status(group: Element) -> str:
    notes = (note for note in group.iter() if note.tag in _STATUSES or note.get("type") in _STATUSES)
    return _text(next(notes, None)).replace(" ", "").lower()


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())
