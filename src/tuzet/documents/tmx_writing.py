"""Writes a translation memory as TMX 1.4."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from importlib.metadata import version

from tuzet.documents.inline import STAND_IN
from tuzet.documents.xmltree import escaper
from tuzet.io.files import StrPath, write_whole

UNDETERMINED = "und"
_PROPERTIES = {"context": "x-context", "file": "x-document"}
# A line end that is written out may be taken for a pretty-printer's.
_LINE_ENDS = str.maketrans({"\n": "&#10;", "\r": "&#13;"})


def write_tmx(
    units: Iterable[Mapping[str, str | None]],
    path: StrPath,
    source_lang: str | None,
    lang: str,
    *,
    as_private_as: Iterable[StrPath] = (),
) -> None:
    """Write `units` to `path`, whole or not at all. Control characters, which XML cannot hold, are left out.

    Args:
        units: Each has `src` and `pe`, and may have `context`, `date` (ISO 8601) and the `file` that it came from.
        path: The file, or `-` for standard output.
        source_lang: The language of the sources, or None if it is not known.
        lang: The language of the translations.
        as_private_as: The result is no more readable than any of these files.
    """
    source_lang = source_lang or UNDETERMINED
    with write_whole(path, as_private_as=as_private_as) as stream:
        stream.write(
            '<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n'
            f'  <header creationtool="tuzet" creationtoolversion="{version("tuzet")}" segtype="sentence" o-tmf="tuzet" '
            f'adminlang="en" srclang="{source_lang}" datatype="plaintext"/>\n  <body>\n'
        )
        for unit in units:
            stream.writelines(f"    {line}\n" for line in _lines(unit, source_lang, lang))
        stream.write("  </body>\n</tmx>\n")


def _lines(unit: Mapping[str, str | None], source_lang: str, lang: str) -> Iterator[str]:
    if date := unit.get("date"):
        moment = datetime.fromisoformat(date)
        yield f'<tu changedate="{moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC):%Y%m%dT%H%M%SZ}">'
    else:
        yield "<tu>"
    for key, kind in _PROPERTIES.items():
        if value := unit.get(key):
            yield f'  <prop type="{kind}">{_escaped(value)}</prop>'
    texts = unit["src"] or "", unit["pe"] or ""
    has_tags = _are_tags(*texts)
    for code, text in zip((source_lang, lang), texts, strict=True):
        # Splitting gives text and a tag's number in turn.
        parts = STAND_IN.split(text) if has_tags else [text]
        seg = "".join(f'<ph x="{part}"/>' if index % 2 else _escaped(part) for index, part in enumerate(parts))
        yield f'  <tuv xml:lang="{code}"><seg>{seg}</seg></tuv>'
    yield "</tu>"


def _are_tags(source: str, target: str) -> bool:
    """Whether the stand-ins are numbered as `Inline` numbers tags. Otherwise they are an app's own text."""
    in_source, in_target = STAND_IN.findall(source), STAND_IN.findall(target)
    known = set(in_source)
    numbers = [*in_source, *(number for number in in_target if number not in known)]
    return len(set(in_target)) == len(in_target) and numbers == [str(number + 1) for number in range(len(numbers))]


def _escaped(text: str) -> str:
    return "".join(map(escaper("utf-8"), text)).translate(_LINE_ENDS)
