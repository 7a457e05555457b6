"""The columns that a command wants from a table, and how they are found by their exact headings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from tuzet.documents.headings import CONTEXT_HEADINGS, MT_HEADINGS, SOURCE_HEADINGS, TRANSLATION_HEADINGS, heading_key
from tuzet.errors import InputError
from tuzet.io.files import StrPath

if TYPE_CHECKING:
    from tuzet.documents.document import Request


class Row(NamedTuple):
    """One row of a table.

    Attributes:
        place: For messages: `line 7`.
        cells: By the schema's names. A column that the table lacks is absent.
        whole: The heading and the text of every column, if the schema asks for them and the file is a grid.
    """

    place: str
    cells: dict[str, str]
    whole: Sequence[tuple[str, str]] = ()


class UnclearColumns(InputError):
    """The user has to say which column is which. `headings` are those to choose from."""

    def __init__(self, message: str, headings: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.headings = list(headings)


class MissingColumn(UnclearColumns):
    """No column of the table will do."""


class Clues(NamedTuple):
    """What helps to find the source and the translation in a table whose headings are not the usual ones.

    Attributes:
        translations: The roles, of `pe` and `mt`, that a column headed "Translation" or "Kazakh" may take, in turn.
        named: The headings that the user gave, by role. An empty one says that there is no such column.
        lang: The language of the translation.
        source_lang: The language of the source.
        identify: Gives the language of a text.
    """

    translations: Sequence[str]
    named: Mapping[str, str]
    lang: str | None = None
    source_lang: str | None = None
    identify: Callable[[str], str | None] | None = None


@dataclass(frozen=True)
class Schema:
    """The columns that are wanted.

    Attributes:
        headings: For each column's name, the headings that mean it, the likeliest first.
        required: The names of those that a table must have.
        advice: What to tell a user whose table lacks that column.
        clues: With these, `layout.py` finds `src`, `mt` and `pe` as a person would, and not by `headings`.
        whole_with: The rows of a table that has a column of one of these names are also wanted `whole`.
    """

    headings: Mapping[str, Sequence[str]]
    required: Sequence[str]
    advice: Mapping[str, str] = field(default_factory=dict)
    clues: Clues | None = None
    whole_with: frozenset[str] = frozenset()
    # The last header that was located, which the next record of a file mostly has too.
    _located: dict[tuple[str, ...], dict[str, int]] = field(default_factory=dict, init=False, repr=False, compare=False)

    def match(self, header: Sequence[str]) -> dict[str, int]:
        """The position in `header` of each wanted column that it has."""
        keys = [heading_key(heading) for heading in header]
        found: dict[str, int] = {}
        for name, headings in self.headings.items():
            positions = (keys.index(key) for key in map(heading_key, headings) if key in keys)
            if (position := next((p for p in positions if p not in found.values()), None)) is not None:
                found[name] = position
        return found

    def accepts(self, header: Sequence[str]) -> bool:
        """Whether `header` has every required column."""
        found = self.match(header)
        return bool(found) and all(name in found for name in self.required)

    def locate(self, header: Sequence[str], path: StrPath) -> dict[str, int]:
        """`match`, with an error that names `path` if a required column is missing or a column stands twice."""
        if (known := self._located.get(tuple(header))) is not None:
            return dict(known)
        found = self.match(header)
        for name in self.required:
            if name not in found:
                raise self.missing(name, header, path)
        keys = [heading_key(heading) for heading in header]
        for position in found.values():
            if keys.count(keys[position]) > 1:
                raise UnclearColumns(f"{path}: two columns are headed {header[position]!r}", header)
        self._located.clear()
        self._located[tuple(header)] = dict(found)
        return found

    def missing(self, name: str, header: Sequence[str], path: StrPath, remark: str = "") -> MissingColumn:
        """The error for a `header` that lacks the column `name`. The `remark` goes before the advice."""
        shown = ", ".join(repr(heading[:30]) for heading in header[:12]) or "nothing"
        advice = f"; {self.advice[name]}" if name in self.advice else ""
        wanted = (self.clues and self.clues.named.get(name)) or next(iter(self.headings.get(name, ())), name)
        return MissingColumn(f"{path}: no column {wanted!r} in the header ({shown}){remark}{advice}", header)


def edited_columns(request: "Request") -> Schema:
    """The column of a table that is edited, as `mt`, with its `src` and its `context`."""
    return _schema(request, ["mt"], "name the translation's with --columns mt=NAME")


def translated_columns(request: "Request") -> Schema:
    """The column of a table that is translated, as `src`, and the one whose empty cells are filled, as `mt`."""
    return _schema(request, ["mt", "src"], "add an empty column for the translation, or name it with --columns mt=NAME")


def _schema(request: "Request", required: list[str], advice: str) -> Schema:
    return Schema(
        {"mt": [*MT_HEADINGS, *TRANSLATION_HEADINGS], "src": SOURCE_HEADINGS, "context": CONTEXT_HEADINGS},
        required,
        {"mt": advice, "src": "name the source's with --columns src=NAME"},
        Clues(["mt"], request.columns or {}, request.lang, request.source_lang, request.identify),
    )
