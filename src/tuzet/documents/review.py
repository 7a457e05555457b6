"""Reports of what editing did: JSON Lines for a program, or one HTML page for a reviewer."""

import json
import unicodedata
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple, TextIO

from tuzet.io.files import StrPath
from tuzet.reasons import Reason, as_reason
from tuzet.text.edits import Edit
from tuzet.text.results import Flag, Result
from tuzet.text.words import fold


class Edited(NamedTuple):
    """What became of one segment of a file."""

    place: str
    source: str | None
    result: Result


def reported(segments: Iterable[Edited], stream: TextIO, path: StrPath, title: str) -> Iterator[Edited]:
    """Pass the segments on, and write the kind of report that the suffix of `path` asks for."""
    as_page = Path(path).suffix.lower() in (".html", ".htm")
    noted, total = [], 0
    for segment in segments:
        total += 1
        if not as_page:
            stream.write(json.dumps({"place": segment.place} | segment.result.to_dict(), ensure_ascii=False) + "\n")
        elif segment.result.edits or segment.result.flags:
            noted.append(segment)
        yield segment
    if as_page:
        stream.writelines(_page(noted, total, title))
    stream.flush()


def flag_in_words(flag: Flag, lang: str = "en") -> str:
    """The reason of a flag in `lang`, followed by its suggestions unless it already names them all."""
    reason = as_reason(flag.reason)
    if reason.name == "should-be" or not flag.suggestions:
        return reason.worded(lang)
    suggestions = tuple(f"“{visible(text)}”" if text else "∅" for text in flag.suggestions)
    return Reason("with-suggestions", why=reason, suggestions=suggestions).worded(lang)


def visible(text: str) -> str:
    """`text` with a sign for each space at its edge and each character that has no shape."""
    spaces = text == text.strip(" ")
    return "".join(
        (letter if spaces else "␣") if letter == " " else letter if letter.isprintable() else f"⟨U+{ord(letter):04X}⟩"
        for letter in text
    )


def unseen(edit: Edit) -> str:
    """The characters that an edit exchanges, by name, if the eye could miss it: an apostrophe, a look-alike letter."""
    pairs = dict.fromkeys((old, new) for old, new in zip(edit.before, edit.after, strict=False) if old != new)
    if len(edit.before) != len(edit.after) or not all(_alike(*pair) for pair in pairs):
        return ""
    return "; ".join(" → ".join(unicodedata.name(letter, "?").lower() for letter in pair) for pair in list(pairs)[:3])


def _alike(old: str, new: str) -> bool:
    lookalikes = "aа", "cс", "eе", "hһ", "iі", "oо", "pр", "xх", "yу", "əә"
    return fold(old) == fold(new) or (old + new).isspace() or "".join(sorted((old + new).lower())) in lookalikes


def _runs(result: Result) -> Iterator[tuple[str, Edit | None]]:
    """Unchanged text, each stretch with the edit that follows it."""
    position = 0
    for edit in result.edits:
        yield result.mt[position : edit.start], edit
        position = edit.end
    yield result.mt[position:], None


def _page(segments: list[Edited], total: int, title: str) -> Iterator[str]:
    from jinja2 import Environment

    environment = Environment(autoescape=True, trim_blocks=True)
    environment.filters.update(visible=visible, unseen=unseen, runs=_runs, in_words=flag_in_words)
    template = environment.from_string(files(__package__).joinpath("review.html").read_text("utf-8"))
    return template.generate(segments=segments, total=total, title=title)
