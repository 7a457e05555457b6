"""What a check of a file gives."""

import hashlib
import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tuzet.documents.review import flag_in_words
from tuzet.project.positions import Region
from tuzet.reasons import Argument, Reason
from tuzet.text.results import Flag


class Finding(NamedTuple):
    """A flag in a file.

    Attributes:
        flag: What looks wrong.
        place: That of its segment, as a report has it: `line 7, menu.open`, `unit 12`. Empty for the whole file.
        region: None where the file has no lines, or the flag is about all of it.
        key: The name of its string, in a file of app strings.
        anchor: What tells its segment from the others, wherever in the file it moves.
    """

    flag: Flag
    place: str = ""
    region: Region | None = None
    key: str = ""
    anchor: str = ""

    @property
    def message(self) -> str:
        """The flag in words, after what names its segment if a line does not."""
        name = self.key or ("" if self.place.startswith("line ") else self.place)
        return f"{name}: " * bool(name) + flag_in_words(self.flag)

    @property
    def fingerprint(self) -> str:
        """It depends on neither the position, the line ends, the severity nor the wording of the message."""
        text = json.dumps([self.flag.kind, self.key, self.anchor.split(), _plain(self.flag.reason)], ensure_ascii=False)
        return hashlib.sha256(unicodedata.normalize("NFC", text).encode(errors="replace")).hexdigest()[:16]


@dataclass
class Checked:
    """What became of one file.

    Attributes:
        path: Absolute.
        name: For messages.
        size: Its number of segments.
        findings: In the order of the file, with those about keys last.
        failure: Why it could not be read, in a line that names it.
    """

    path: Path
    name: str
    size: int = 0
    findings: Iterable[Finding] = ()
    failure: str | None = None


def _plain(value: Argument) -> object:
    if isinstance(value, Reason):
        return [value.name, {name: _plain(argument) for name, argument in sorted(value.arguments)}]
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return value.split() if isinstance(value, str) else value
