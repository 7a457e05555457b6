"""The syntax of a PO file: its entries, and where each of their parts stands."""

import codecs
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import regex

from tuzet.documents.passages import Fragment, Splice, unescaped
from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.text.edits import Span

NOTE = "# tuzet: "

_LINE = regex.compile(
    r"\s*+(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*+"
    r'(?:"(?P<string>(?:[^"\\]++|\\.)*+)"\s*+)*+(?:#.*\s*)?'
)
_ESCAPE = regex.compile(r"(?:\\[0-3]?[0-7]{1,2}|\\x[\da-fA-F]{2})++|\\.")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v", '"': '"', "\\": "\\"}
_WRITTEN = {character: f"\\{letter}" for letter, character in _ESCAPES.items()}


@dataclass(eq=False)
class Entry:
    """One message with its comments.

    Attributes:
        start: Where its first line starts.
        newline: The line end of the file.
        end: Where the text of its last line ends.
        flags: `fuzzy`, `c-format` and the like.
        flag_line: The span of its last `#,` line, without the line end.
        body: Where the lines start that follow its flags.
        notes: The spans of the comments that tuzet wrote.
        comments: The developer's, from its `#.` lines.
        strings: The pieces of each keyword's string.
        lines: The line of each keyword.
        starts: Where that line starts.
    """

    start: int
    newline: str
    end: int = 0
    flags: set[str] = field(default_factory=set)
    flag_line: Span | None = None
    body: int | None = None
    notes: list[Span] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    strings: dict[str, list[Fragment]] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    starts: dict[str, int] = field(default_factory=dict)

    def text(self, keyword: str) -> str:
        return "".join(piece.text for piece in self.strings.get(keyword, ()))

    @property
    def forms(self) -> list[str]:
        """`msgstr`, or `msgstr[0]`, `msgstr[1]`…"""
        return [keyword for keyword in self.strings if keyword.startswith("msgstr")]

    @property
    def is_header(self) -> bool:
        return not self.text("msgid") and "msgctxt" not in self.strings

    def fields(self) -> dict[str, str]:
        """Those of the header: `Language`, `Plural-Forms`…"""
        return dict(regex.findall(r"(?m)^([\w-]+): *(.*)", self.text("msgstr")))

    def as_fuzzy(self) -> list[Splice]:
        """What marks the entry for review, if it is not marked yet."""
        if "fuzzy" in self.flags:
            return []
        if self.flag_line:
            return [Splice(self.flag_line[1], self.flag_line[1], ", fuzzy")]
        at = self.start if self.body is None else self.body
        return [Splice(at, at, f"#, fuzzy{self.newline}")]


def entries_of(text: str, path: StrPath) -> Iterator[Entry]:
    """`read_entries` for a whole `text`."""
    return read_entries(io.StringIO(text, newline=""), path)


def read_entries(lines: Iterable[str], path: StrPath) -> Iterator[Entry]:
    """The entries in `lines`, which have their line ends, without the obsolete ones. `path` is for messages."""
    entry: Entry | None = None
    end = 0
    for number, line in enumerate(lines, 1):
        start, end = end, end + len(line)
        if not (stripped := line.strip()):
            continue
        if entry and entry.forms and stripped.startswith(("#", "msgctxt", "msgid")):
            yield _complete(entry, path)
            entry = None
        entry = entry or Entry(start, line[len(line.rstrip("\r\n")) :] or "\n")
        if stripped.startswith("#~") and not entry.strings:
            # The comments so far belonged to an obsolete entry.
            entry = None
        elif stripped.startswith("#"):
            _add_comment(entry, line, start)
        else:
            _add_strings(entry, line, start, number, path)
    if entry and entry.strings:
        yield _complete(entry, path)


def _add_comment(entry: Entry, line: str, start: int) -> None:
    comment = line.strip()
    if comment.startswith("#,"):
        entry.flags |= set(comment[2:].replace(",", " ").split())
        entry.flag_line = start, start + len(line.rstrip())
    elif comment.startswith("#|") and entry.body is None:
        entry.body = start
    elif comment.startswith("#."):
        entry.comments.append(comment[2:])
    elif comment.startswith(NOTE):
        entry.notes.append((start, start + len(line)))


def _add_strings(entry: Entry, line: str, start: int, number: int, path: StrPath) -> None:
    match = _LINE.fullmatch(line)
    if not match or not (match["keyword"] or entry.strings):
        raise InputError(f"{path}, line {number}: not valid PO (expected a keyword and a string in quotes)")
    if keyword := match["keyword"]:
        if keyword in entry.strings or (keyword.startswith("msgstr") and "msgid" not in entry.strings):
            raise InputError(f"{path}, line {number}: not valid PO ({keyword} is out of place)")
        entry.strings[keyword], entry.lines[keyword], entry.starts[keyword] = [], number, start
    if entry.body is None:
        entry.body = start
    entry.end = start + len(line.rstrip())
    pieces = next(reversed(entry.strings.values()))
    for string, offset in zip(match.captures("string"), match.starts("string"), strict=True):
        pieces += unescaped(string, start + offset, _ESCAPE, _unescape, escape)


def _complete(entry: Entry, path: StrPath) -> Entry:
    for keyword, pieces in entry.strings.items():
        if not pieces:
            raise InputError(f"{path}, line {entry.lines[keyword]}: not valid PO ({keyword} has no string)")
    if not entry.forms:
        raise InputError(f"{path}, line {max(entry.lines.values())}: not valid PO (the last entry has no msgstr)")
    return entry


def _unescape(raw: str) -> str:
    if raw[1] in "01234567x" and raw != "\\x":
        return codecs.decode(raw, "unicode_escape").encode("latin-1").decode(errors="replace")
    return _ESCAPES.get(raw[1], raw)


def escape(character: str) -> str:
    """A character as a PO string writes it."""
    return _WRITTEN.get(character, character)
