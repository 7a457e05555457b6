"""Reads a translation memory: the approved entries of a TMX, XLIFF or PO file, or of a table."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tuzet.chain.protection import Protector
from tuzet.data.dates import iso_dates
from tuzet.data.pairs import Record, Table
from tuzet.data.tally import Tally
from tuzet.documents import find_format
from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.languages.identification import UNDETERMINED, detect_language, detect_pack
from tuzet.languages.pack import load_pack
from tuzet.rules.style import Style
from tuzet.text.codes import language_code, language_name

# A language is judged on a few blocks of entries, since one short string says little.
SAMPLE, BLOCKS = 200, 5


def read_translation_memory(
    name: StrPath,
    *,
    lang: str | None = None,
    source_lang: str | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> tuple[list[Record], Tally]:
    """The entries of a translation memory that somebody approved, in the file's order, and the count of the others.

    Each has `src` and `pe`, and where they are known `context` and `date`, as `2024-01-31T09:30:00Z`. There are none
    if nobody approved any. A file that has no translations, or is in another language, is refused.

    Args:
        name: Anything that `Table` reads.
        lang: The language of the translations. Without it, the file says which side is which.
        source_lang: The language of the sources, which chooses among several.
        columns: The heading of any column that is not found by itself.
        encoding: The code page of a file that is not Unicode.
    """
    languages = {column: language_code(code) for column, code in {"src": source_lang, "pe": lang}.items() if code}
    tally, table = Tally(), Table(name, ["src", "pe"], columns or {}, languages, encoding)
    rows = list(tally.complete(table, ("src", "pe")))
    if not rows:
        _refuse_unless_unapproved(table, tally)
        return [], tally
    source, target = _sides(table, rows)
    records = []
    for row, date in zip(rows, iso_dates([row.get("date", "") for row in rows]), strict=True):
        known = {"context": row.get("context"), "date": date}
        records.append({"src": row[source], "pe": row[target]} | {key: text for key, text in known.items() if text})
    return records, tally


def _refuse_unless_unapproved(table: Table, tally: Tally) -> None:
    """Raise the error of a `table` that gave no entry, unless it has some that only lack approval."""
    lang, declared = table.languages.get("pe"), table.declared_language
    if lang and declared and declared != lang:
        raise InputError(f"{table.name}: its translations are in {language_name(declared)}, not {language_name(lang)}")
    if all(reason.startswith("empty") for reason in tally.dropped):
        raise InputError(f"{table.name}: no segment has both a source and a translation ({tally})")


def _sides(table: Table, rows: Sequence[Record]) -> tuple[str, str]:
    """The keys of the source and of the translation, which must be in the language that the user or the file names."""
    lang = table.languages.get("pe") or table.declared_language
    if not lang or not (found := _other_language([row["pe"] for row in rows], lang)):
        return "src", "pe"
    sources = [row["src"] for row in rows]
    is_reversed = detect_language(" ".join(sources[:SAMPLE])) == lang
    file_format = find_format(table.name, "rows")
    # Headings such as Source and Target only say which way the table was once translated.
    if is_reversed and file_format and file_format.has_columns and not table.names_pe:
        return "pe", "src"
    claim = "it says that its translations are" if table.declared_language else "its translations should be"
    remark = "; the two sides seem to have changed places" if is_reversed else ""
    raise InputError(f"{table.name}: {claim} in {language_name(lang)}, but they read as {language_name(found)}{remark}")


def _other_language(texts: Sequence[str], lang: str) -> str | None:
    """The language that most of `texts` are clearly in, if that is not `lang`."""
    sample = texts[:: len(texts) // SAMPLE + 1]
    blocks = [" ".join(sample[start::BLOCKS]) for start in range(BLOCKS)] if len(sample) > 50 else [" ".join(sample)]
    verdicts = Counter(found for block in blocks if (found := _language(block, lang)) != lang)
    return verdicts.most_common(1)[0][0] if verdicts.total() > len(blocks) / 2 else None


def _language(text: str, lang: str) -> str:
    """`lang`, unless `text` is clearly in another language."""
    # A language without a pack may be taken for a relative that has one.
    if load_pack(lang) and (pack := detect_pack(text)):
        return pack.code
    foreign = Protector(lang, Style(), None)(text).foreign
    return foreign if foreign and foreign != UNDETERMINED else lang
