"""An uploaded document, edited. It is on disk only while its request is being answered."""

import base64
import io
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import regex
from openpyxl.utils import get_column_letter

from config import LIMITS, Json
from editors import Editors, fitted, unusable_terms
from mistakes import mistake
from refusals import Refusal, check_length
from schemas import Upload, UploadedFile
from tuzet import InputError
from tuzet.chain.pairing import SlippedSource
from tuzet.editing import Edited, File, UnclearColumns, open_file, suffixes
from tuzet.io.files import WrongEncoding
from tuzet.server.editors import language_of
from tuzet.text.codes import language_code

LONGEST_NAME = 50


def accepted() -> list[str]:
    return sorted({".txt", *suffixes()})


def edit_upload(editors: Editors, asked: Upload) -> Json:
    """The edited document and its reports, in Base64."""
    with TemporaryDirectory(prefix="tuzet-") as temporary, _refusing("unreadable", temporary):
        folder = Path(temporary)
        file = _open(asked, folder)
        lang = str(file.lang)
        with_meaning = editors.estimation.is_ready and any(segment.source for segment in file)
        editor = file.editor(**editors.for_visitor(fitted(asked, lang), lang, meaning=with_meaning))
        edited = list(file.edit(editor))
        text, source = "\n".join(each.text for each in file), "\n".join(each.source or "" for each in file)
        return {
            "lang": lang,
            "mistake": mistake(text, source, lang),
            "table": _table(file.header, file.columns) if file.header else None,
            "bilingual": not asked.original and any(segment.source for segment in edited),
            "meaning": with_meaning,
            "edits": sum(len(segment.result.edits) for segment in edited),
            "flags": sum(len(segment.result.flags) for segment in edited),
            "unusable_terms": unusable_terms(asked, lang),
            "downloads": list(_downloads(file, edited, folder, asked.locale)),
        }


@contextmanager
def _refusing(code: str, folder: str | Path) -> Iterator[None]:
    """Turns the library's English errors into refusals that the page can word. Those of no known kind get `code`."""
    try:
        yield
    except UnclearColumns as error:
        raise Refusal("columns", table=_table(error.headings, {})) from None
    except WrongEncoding:
        raise Refusal("encoding") from None
    except SlippedSource as error:
        # `cell B9` and `line 7` are English, and B9 and 7 are not.
        raise Refusal("slipped", place=error.place.rpartition(" ")[2]) from None
    except InputError as error:
        raise Refusal(code, detail=regex.sub(rf"{regex.escape(str(folder))}\W\w+\W", "", str(error))) from None


def _open(asked: Upload, folder: Path) -> File:
    """The file, within the limits and with its language known."""
    path = _save(asked.file, folder / "translation")
    # The page sends an empty heading for a translation's column that is not chosen yet.
    columns = {str(role): heading for role, heading in asked.columns.items() if heading or role == "src"} or None
    chosen = language_code(asked.lang) if asked.lang else None
    try:
        file = open_file(path, lang=chosen, columns=columns)
    except UnclearColumns:
        raise
    except InputError:
        # If it opens without a language, the language was the fault.
        open_file(path, columns=columns)
        raise Refusal("other-language") from None
    _check_size(file)
    if file.lang and not asked.original:
        return file
    lang = file.lang or language_of(None, "\n".join(segment.text for segment in file))
    if not asked.original:
        return open_file(path, lang=lang, columns=columns)
    with _refusing("original-file", folder):
        original = _save(asked.original, folder / "original")
        _check_size(open_file(original), "source-too-long")
        return open_file(path, lang=lang, source=original, columns=columns, document=True)


def _save(file: UploadedFile, folder: Path) -> Path:
    """Under its own name, as far as that is safe, since the reports are titled by it."""
    name = Path(file.name)
    if name.suffix.lower() not in accepted():
        raise Refusal("format", formats=" ".join(accepted()))
    folder.mkdir()
    path = folder / (regex.sub(r"[^\w .()-]", "_", name.stem)[:LONGEST_NAME] + name.suffix.lower())
    path.write_bytes(_content(file))
    return path


def _content(file: UploadedFile) -> bytes:
    try:
        content = base64.b64decode(file.content, validate=True)
    except ValueError:
        raise Refusal("input", detail="content: not Base64") from None
    too_large = Refusal("file-too-large", 413, limit=LIMITS.upload // 10**6, unpacked=LIMITS.unpacked // 10**6)
    if len(content) > LIMITS.upload:
        raise too_large
    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
    except zipfile.BadZipFile:
        return content
    if sum(part.file_size for part in parts) > LIMITS.unpacked:
        raise too_large
    return content


def _check_size(file: File, refusal: str = "too-long") -> None:
    check_length(len(file), LIMITS.segments, "too-many-segments")
    check_length(sum(len(segment.text) for segment in file), LIMITS.batch, refusal)
    check_length(sum(len(segment.source or "") for segment in file), LIMITS.batch, "source-too-long")
    if not any(segment.text.strip() for segment in file):
        raise Refusal("empty-file")


def _table(header: Sequence[str], taken: Mapping[str, str]) -> Json:
    """Each column as the name to ask for it by and its label, and the names of those that were `taken`."""
    headings = []
    for number, heading in enumerate(header, 1):
        letter = get_column_letter(number)
        is_plain = heading.strip() and header.count(heading) == 1 and len(heading) <= LIMITS.term
        headings.append((heading, heading) if is_plain else (letter, f"{letter} {heading[:LONGEST_NAME]}".strip()))
    return {"headings": headings, "columns": {role: taken[role] for role in ("src", "mt") if role in taken}}


def _downloads(file: File, edited: Sequence[Edited], folder: Path, locale: str) -> Iterator[Json]:
    """Each with the `ending` that follows the upload's own name."""

    def written(kind: str, path: Path) -> Json:
        return {"kind": kind, "ending": f".{path.name}", "content": base64.b64encode(path.read_bytes()).decode()}

    document = folder / f"edited{Path(file.name).suffix}"
    file.write(edited, document)
    yield written("document", document)
    if file.tracks_changes:
        tracked = document.with_stem("tracked")
        file.write(edited, tracked, track_changes=True, report_lang=locale)
        yield written("tracked", tracked)
    for kind, name in (("sheet", "review.xlsx"), ("report", "changes.html")):
        file.write_report(edited, folder / name, report_lang=locale)
        yield written(kind, folder / name)
