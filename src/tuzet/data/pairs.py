"""Loaders that give `src`, `mt` and `pe`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import regex

from tuzet.documents import format_of
from tuzet.documents.approval import FUZZY, NOT_APPROVED, is_known_status, why_unapproved, yes_or_no
from tuzet.documents.bilingual import code_of
from tuzet.documents.columns import Clues, Schema
from tuzet.documents.contexts import context_name
from tuzet.documents.headings import (
    CONTEXT_HEADINGS,
    MT_HEADINGS,
    PE_HEADINGS,
    SOURCE_HEADINGS,
    TRANSLATION_HEADINGS,
    named_columns,
)
from tuzet.documents.records import record_rows
from tuzet.documents.tables import read_table
from tuzet.errors import InputError, first_line
from tuzet.io.files import HUB_NAME, StrPath, TextFile, check_aligned, is_hub_id
from tuzet.languages.identification import detect_language
from tuzet.text.codes import language_name
from tuzet.text.pack_words import pack_words

# `datasets` takes a second to import, and the commands that only stream rows do without it.
if TYPE_CHECKING:
    from datasets import Dataset

Record = dict[str, str]

COLUMNS = ("src", "mt", "pe")
LABELS = ("id", "document", "date", "domain", "context")
LEFT_OUT = "left out"
"""The key of the reason why a row's `pe` is not to be learned from."""
TARGET_LANGUAGE = "target language"
HEADINGS: dict[str, Sequence[str]] = {
    "src": SOURCE_HEADINGS,
    "mt": MT_HEADINGS,
    "pe": [*PE_HEADINGS, *TRANSLATION_HEADINGS],
    "id": ["id", "segment id", "key"],
    "document": ["document", "document id", "doc", "doc id", "file", "origin", "article"],
    "date": [
        *("date", "changed", "change date", "modified", "last modified", "date modified", "modified on", "updated"),
        *("updated at", "last updated", "timestamp", "created", "creation date", "created at"),
        *("дата", "дата изменения", *pack_words("headings", "date")),
    ],
    "domain": ["domain"],
    "context": CONTEXT_HEADINGS,
}
_SIGNS_OF_USE: dict[str, Callable[[str], object]] = {"approved": yes_or_no, "status": is_known_status}
# The columns that say whether `pe` is approved, and in the language wanted.
_MARKS: dict[str, Sequence[str]] = {
    "status": [
        *("status", "state", "translation status", "segment status", "review status", "confirmation level"),
        *("статус", "состояние", *pack_words("headings", "status")),
    ],
    "fuzzy": ["fuzzy"],
    "approved": ["approved", "confirmed", "утверждено", "подтверждено", *pack_words("headings", "approved")],
    TARGET_LANGUAGE: [TARGET_LANGUAGE],
}
_ADVICE = {
    "mt": "name it with --columns mt=NAME; if there is none, `tuzet data pairs` adds MT by --mt FILE or --translator",
    "pe": "name it with --columns pe=NAME",
    "src": "name it with --columns src=NAME",
}
_HUB_ID = regex.compile(rf"(?P<id>[^:\[]+)(?::(?P<config>{HUB_NAME}))?(?:\[(?P<split>\w+)\])?")


@dataclass(frozen=True)
class Table:
    """A table, the aligned files `NAME.mt`, `NAME.pe` and `NAME.src`, or `owner/name:config[split]` on the Hub.

    Iterating reads it anew, row by row. A row whose `pe` nobody approved, or is declared to be in another language,
    keeps its place among the rows. Its `pe` is empty, and its `LEFT_OUT` says why.
    """

    name: StrPath
    required: Sequence[str] = ("mt", "pe")
    """The columns that it must have."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The heading of any column that has none of the usual ones."""
    languages: Mapping[str, str | None] = field(default_factory=dict)
    """The language of `src` and of `pe`, whose codes then serve as headings, as in a `translation` feature."""
    encoding: str | None = None
    streaming: bool = False
    """Read a Hub dataset without downloading it whole."""
    rows: Iterable[Mapping[str, Any]] | None = None
    """Rows in memory, such as a `Dataset`, to read in place of what `name` names."""
    extra: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Further columns to read, each with its headings."""
    unapproved: bool = False
    """Also give the `pe` that nobody approved, as is right for a file of MT."""

    def __iter__(self) -> Iterator[Record]:
        in_use = cache(lambda name: any(_SIGNS_OF_USE[name](row.get(name, "")) for row in self._rows()))
        return (self._judged(row, in_use) for row in self._rows())

    @cached_property
    def declared_language(self) -> str | None:
        """The language that the table gives for its first `pe`."""
        return None if self.names_pe else code_of(next(self._rows(), {}).get(TARGET_LANGUAGE, ""))

    @property
    def names_pe(self) -> bool:
        """Whether the user chose the column of `pe`, which need not be the one that the file calls its target."""
        return bool(self.columns.get("pe") or self.columns.get("tgt"))

    def _judged(self, row: Record, in_use: Callable[[str], bool]) -> Record:
        marks = {name: row.pop(name).strip() for name in _MARKS if name in row}
        if "context" in row:
            row["context"] = context_name(row["context"])
        if not marks or "pe" not in row:
            return row
        lang, declared = self.languages.get("pe"), code_of(marks.get(TARGET_LANGUAGE, ""))
        if lang and declared and declared != code_of(lang) and not self.names_pe:
            reason: str | None = f"in {language_name(declared)}, not {language_name(lang)}"
        else:
            reason = None if self.unapproved or self.columns.get("status") == "" else _why_unapproved(marks, in_use)
        return row | {"pe": "", LEFT_OUT: reason} if reason else row

    def _rows(self) -> Iterator[Record]:
        if self.rows is not None:
            return self._from_records(self.rows, str(self.name))
        aligned = {column: path for column in COLUMNS if (path := Path(f"{self.name}.{column}")).is_file()}
        if not Path(self.name).is_file() and "pe" in aligned:
            if missing := set(self.required) - aligned.keys():
                raise InputError(f"{self.name}.{min(missing)}: no such file beside {aligned['pe']}")
            return read_aligned(aligned, self.encoding)
        hub = _HUB_ID.fullmatch(str(self.name))
        if hub and is_hub_id(hub["id"]) and not format_of(self.name):
            return self._from_hub(hub["id"], hub["config"], hub["split"] or "train")
        return (row.cells for row in read_table(self.name, self._schema(), self.encoding))

    def _schema(self) -> Schema:
        named = named_columns({role: name for role, name in self.columns.items() if role not in self.extra}, "pe")
        named |= {role: name for role, name in self.columns.items() if role in self.extra}
        lang, source_lang = self.languages.get("pe"), self.languages.get("src")
        headings = {name: [*usual, *filter(None, [self.languages.get(name)])] for name, usual in HEADINGS.items()}
        headings |= {name: list(usual) for name, usual in (_MARKS | dict(self.extra)).items()}
        # A named column is matched first, so that no synonym can take it. An empty name says that there is none.
        exact = {column: [heading] if heading else [] for column, heading in named.items()}
        required = [*filter(named.get, named), *self.required]
        # A column headed only with its language is the one that cannot be done without.
        translations = ["mt", "pe"] if "mt" in self.required and "pe" not in self.required else ["pe", "mt"]
        clues = Clues(translations, named, lang, source_lang, detect_language)
        return Schema(exact | headings | exact, required, _ADVICE, clues)

    def _from_hub(self, name: str, config: str | None, split: str) -> Iterator[Record]:
        from tuzet.io.datasets import load_dataset

        try:
            dataset = load_dataset(name, config, split=split, streaming=self.streaming)
        except Exception as error:  # The Hub client, the file readers and datasets each have exceptions of their own.
            raise InputError(f"{name}: neither a file nor a dataset on the Hub ({first_line(error)})") from error
        return self._from_records(dataset, name)

    def _from_records(self, records: Iterable[Any], name: str) -> Iterator[Record]:
        placed = ((f"row {number}", record) for number, record in enumerate(records, 1))
        return (row.cells for row in record_rows(placed, self._schema(), name))


def _why_unapproved(marks: Record, in_use: Callable[[str], bool]) -> str | None:
    """An empty cell under "Approved", or an unknown status, counts only where other rows show the column `in_use`."""
    status, fuzzy, approved = (marks.get(name, "") for name in ("status", "fuzzy", "approved"))
    if reason := why_unapproved(status) or why_unapproved(fuzzy) or why_unapproved(approved):
        return reason
    if yes_or_no(fuzzy):
        return FUZZY
    if status and not is_known_status(status) and in_use("status"):
        return f"unknown status {status[:30]!r}"
    is_withheld = False in (yes_or_no(approved), yes_or_no(status))
    is_withheld = is_withheld or (marks.get("approved") == "" and in_use("approved"))
    return NOT_APPROVED if is_withheld else None


def read_aligned(paths: Mapping[str, StrPath | None], encoding: str | None = None) -> Iterator[Record]:
    """Rows from a text file for each column."""
    files = {column: TextFile(path, encoding) for column, path in paths.items() if path}
    check_aligned(list(files.values()))
    return (dict(zip(files, lines, strict=True)) for lines in zip(*files.values(), strict=True))


def load_pairs(data: StrPath, *, columns: Mapping[str, str] | None = None, encoding: str | None = None) -> "Dataset":
    """Pairs with the columns `src`, `mt` and `pe`. A missing source is ``""``.

    Args:
        data: Anything that `Table` reads.
        columns: The heading of any column that is not found by itself, as `{"pe": "Final"}`.
        encoding: The code page of a file that is not UTF-8.
    """
    from tuzet.data.arrow import to_dataset

    return to_dataset(Table(data, columns=columns or {}, encoding=encoding), COLUMNS)


def load_aligned(mt: StrPath, pe: StrPath, src: StrPath | None = None, encoding: str | None = None) -> "Dataset":
    """As `load_pairs`, from the text files `mt`, `pe` and `src`, which have a segment on each line."""
    from tuzet.data.arrow import to_dataset

    return to_dataset(read_aligned({"src": src, "mt": mt, "pe": pe}, encoding), COLUMNS)
