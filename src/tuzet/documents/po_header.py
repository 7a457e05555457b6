"""Makes a template a catalogue of one language, as `msginit` does."""

from collections.abc import Iterator, Sequence

import regex

from tuzet.documents.passages import Splice, spliced
from tuzet.documents.po_entries import Entry, entries_of
from tuzet.io.files import StrPath


def with_header(text: str, path: StrPath, lang: str, codec: str) -> str:
    """The PO or POT file `text`, with what gettext needs to load it once it is translated.

    Args:
        text: The file.
        path: Its name. A `.pot` file's language and plural forms are replaced; a catalogue's only if they are unset.
        lang: The language that it is translated into, with any script: `uz-Cyrl`.
        codec: The encoding that it is written in.
    """
    entries = list(entries_of(text, path))
    if not entries:
        return text
    header = next((entry for entry in entries if entry.is_header), None)
    if not header:
        newline = entries[0].newline
        return with_header(f'msgid ""{newline}msgstr ""{newline}{newline}{text}', path, lang, codec)
    fields, is_template = header.fields(), str(path).lower().endswith(".pot")
    plurals = [entry for entry in entries if "msgid_plural" in entry.strings]
    wanted: dict[str, str] = {}
    splices: list[Splice] = []
    if is_template or fields.get("Language", "") in ("", "LANGUAGE"):
        wanted["Language"] = lang.replace("-Cyrl", "@cyrillic").replace("-Latn", "@latin")
    if not regex.search(r"charset=(?!CHARSET)\w", fields.get("Content-Type", "")):
        wanted["Content-Type"] = f"text/plain; charset={codec.upper()}"
    if fields.get("Content-Transfer-Encoding") == "ENCODING":
        wanted["Content-Transfer-Encoding"] = "8bit"
    rule = fields.get("Plural-Forms", "")
    if is_template or "INTEGER" in rule or (plurals and not rule):
        count, wanted["Plural-Forms"] = _plural_forms(lang.partition("-")[0])
        splices += _resized(plurals, count)
    if is_template and header.flags == {"fuzzy"} and header.flag_line:
        splices.append(Splice(header.flag_line[0], header.flag_line[1] + len(header.newline), ""))
    for name, value in wanted.items():
        splices += _with_field(header, name, value)
    return spliced(text, splices)


def _plural_forms(lang: str) -> tuple[int, str]:
    from babel import localedata
    from babel.messages.plurals import get_plural

    plural = get_plural(lang if localedata.exists(lang) else "en")
    return plural.num_plurals, plural.plural_forms


def _resized(plurals: Sequence[Entry], count: int) -> Iterator[Splice]:
    """A template has two empty forms for each plural, whatever the language needs."""
    for entry in plurals:
        if len(entry.forms) != count and not any(map(entry.text, entry.forms)):
            forms = entry.newline.join(f'msgstr[{index}] ""' for index in range(count))
            yield Splice(entry.starts[entry.forms[0]], entry.end, forms)


def _with_field(header: Entry, name: str, value: str) -> Iterator[Splice]:
    """A field starts a piece of its own, after a `\\n`, and may be wrapped over several."""
    pieces = [piece for piece in header.strings[header.forms[0]] if piece.text]
    first = next((index for index, piece in enumerate(pieces) if piece.text.startswith(f"{name}:")), None)
    if first is None:
        yield Splice(header.end, header.end, f'{header.newline}"{name}: {value}\\n"')
        return
    yield Splice(pieces[first].start, pieces[first].end, f"{name}: {value}")
    for piece in pieces[first + 1 :]:
        if piece.text == "\n":
            return
        yield Splice(piece.start, piece.end, "")
