"""What DOCX and XLSX share: a ZIP archive of XML parts, and text that lies in runs."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from urllib.parse import unquote

import regex

from tuzet.documents.limits import MAX_FILE, MAX_PARTS, MAX_UNPACKED
from tuzet.documents.passages import Splice, spliced
from tuzet.documents.xmltree import Element, elements
from tuzet.errors import InputError, first_line
from tuzet.io.files import Encoding, StrPath, decode, find_encoding

CONTENT_TYPES = "[Content_Types].xml"

_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"
_ROOT_FIRST = regex.compile(rb"(?:\xef\xbb\xbf)?(?:<\?xml [^<>]*>)?\s*<\w")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, OSError, ValueError)


class Package:
    """An archive within the limits. It is held in memory, so that the result may take its place.

    Args:
        path: The file.
        kind: `DOCX` or `XLSX`, for messages.
    """

    def __init__(self, path: StrPath, kind: str) -> None:
        self.path, self._kind = path, kind
        if Path(path).stat().st_size > MAX_FILE:
            raise InputError(f"{path}: larger than {MAX_FILE // 10**6} MB; split it")
        self.data = Path(path).read_bytes()
        if self.data.startswith(_OLD_OR_ENCRYPTED):
            raise InputError(f"{path}: it has a password or is in the old Office format; save it as plain {kind}")
        with self.reading():
            self._archive = zipfile.ZipFile(io.BytesIO(self.data))
            parts = self._archive.infolist()
            if len(parts) > MAX_PARTS:
                raise InputError(f"{path}: an archive of more than {MAX_PARTS:,} parts")
            # zipfile stops at the size that a part declares, but only deflate is unpacked in bounded steps.
            if sum(part.file_size for part in parts) > MAX_UNPACKED:
                raise InputError(f"{path}: it unpacks to more than {MAX_UNPACKED // 10**6:,} MB")
            if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
                raise zipfile.BadZipFile("a compression that Office does not use")

    @contextmanager
    def reading(self, errors: tuple[type[Exception], ...] = _DAMAGE) -> Iterator[None]:
        """Damage that a library meets becomes one line about this file."""
        try:
            yield
        except InputError:
            raise
        except errors as error:
            raise InputError(f"{self.path}: not a readable {self._kind} file ({first_line(error)})") from error

    def parts(self, *types: str) -> list[str]:
        """The parts that are listed with a content type that ends in one of `types`, in that order."""
        listed = list(self.elements(CONTENT_TYPES, "Override"))
        names = [part.get("PartName") for end in types for part in listed if part.get("ContentType").endswith(end)]
        return [name for name in dict.fromkeys(name.lstrip("/") for name in names) if name in self]

    def related(self, part: str, kind: str) -> list[str]:
        """The parts that `part` points to by a relationship whose type ends in `kind`. The archive itself is ""."""
        if relationships_of(part) not in self:
            return []
        links = self.elements(relationships_of(part), "Relationship")
        targets = (unquote(link.get("Target")) for link in links if link.get("Type").endswith(f"/{kind}"))
        names = (posixpath.normpath(posixpath.join("/", posixpath.dirname(part), target)) for target in targets)
        return [name.lstrip("/") for name in names if name.lstrip("/") in self]

    def __contains__(self, part: str) -> bool:
        return part in self._archive.NameToInfo

    def elements(self, part: str, *wanted: str) -> Iterator[Element]:
        """The outermost elements of `part` that have a `wanted` name."""
        return elements(self.text(part), f"{self.path}, {part}", wanted)

    def text(self, part: str) -> str:
        """The XML of `part`."""
        with self.reading():
            if self._archive.getinfo(part).file_size > MAX_FILE:
                raise InputError(f"{self.path}: {part} unpacks to more than {MAX_FILE // 10**6} MB")
            return "".join(decode(self._archive.open(part), self._encoding(part), f"{self.path}, {part}"))

    def _encoding(self, part: str) -> Encoding:
        with self._archive.open(part) as stream:
            return find_encoding(stream.read(4))

    def refuse_entities(self) -> None:
        """For a library that does its own parsing. An entity can be declared only before the root."""
        with self.reading():
            for part in self._archive.namelist():
                with self._archive.open(part) as stream:
                    head = stream.read(4096)
                if part.endswith((".xml", ".rels")) and head and not _ROOT_FIRST.match(head):
                    list(self.elements(part))

    def rewritten(self, changes: Mapping[str, list[Splice]], added: Mapping[str, str] | None = None) -> bytes:
        """The archive with the `changes` of each part made, and with the `added` XML parts."""
        if not any(changes.values()):
            return self.data
        result = io.BytesIO()
        with self.reading(), zipfile.ZipFile(result, "w") as archive:
            archive.comment = self._archive.comment
            for part in self._archive.infolist():
                if splices := changes.get(part.filename):
                    codec, mark = self._encoding(part.filename)
                    archive.writestr(copy(part), (mark + spliced(self.text(part.filename), splices)).encode(codec))
                else:
                    archive.writestr(copy(part), self._archive.read(part))
            for name, xml in (added or {}).items():
                archive.writestr(name, _DECLARATION + xml, zipfile.ZIP_DEFLATED)
        return result.getvalue()


def relationships_of(part: str) -> str:
    """The name of the part that lists what `part` points to."""
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def keeping_spaces(xml: str, texts: Iterable[Element], splices: list[Splice]) -> list[Splice]:
    """Office drops a space at the edge of a run unless the run says otherwise, and an edit may leave one there."""
    added = []
    for element in texts:
        inside = [splice for splice in splices if element.start < splice.start <= element.close]
        if inside and not element.get("space"):
            text = spliced(xml, inside, element.start, element.close).partition(">")[2]
            if text != text.strip():
                position = element.start + len(f"<{element.tag}")
                added.append(Splice(position, position, ' xml:space="preserve"'))
    return [*added, *splices]
