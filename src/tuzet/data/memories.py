"""Reads a translation memory: the approved entries of a TMX, XLIFF or PO file, or of a table."""

from collections.abc import Mapping

from tuzet.data.pairs import Record, Table
from tuzet.data.tally import Tally
from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.text.codes import language_code


def read_translation_memory(
    name: StrPath,
    *,
    lang: str | None = None,
    source_lang: str | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> tuple[list[Record], Tally]:
    """The entries of a translation memory, and the count of those that were left out."""
    languages = {column: language_code(code) for column, code in {"src": source_lang, "pe": lang}.items() if code}
    tally = Tally()
    records = list(tally.complete(Table(name, ["src", "pe"], columns or {}, languages, encoding), ("src", "pe")))
    if not records:
        raise InputError(f"{name}: no segment has both a source and a translation ({tally})")
    return records, tally
