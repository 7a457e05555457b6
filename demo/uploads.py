"""An uploaded document, edited. It is on disk only while its request is being answered."""

import base64
import io
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from config import LIMITS
from editors import Editors, fitted, language_of
from refusals import Refusal, check_length
from schemas import Upload
from tuzet import InputError
from tuzet.documents.review import reported
from tuzet.editing import open_file, suffixes


def accepted() -> list[str]:
    return sorted({".txt", *suffixes()})


def edit_upload(editors: Editors, asked: Upload) -> dict[str, Any]:
    suffix = Path(asked.name).suffix.lower()
    if suffix not in accepted():
        raise Refusal("format", formats=" ".join(accepted()))
    content = _content(asked)
    with TemporaryDirectory(prefix="tuzet-") as folder:
        original, result = Path(folder, f"original{suffix}"), Path(folder, f"edited{suffix}")
        original.write_bytes(content)
        try:
            return _edit(editors, asked, original, result)
        except InputError as error:
            raise InputError(str(error).replace(str(original), asked.name).replace(str(result), asked.name)) from None


def _content(asked: Upload) -> bytes:
    try:
        content = base64.b64decode(asked.content, validate=True)
    except ValueError:
        raise InputError("content: not Base64") from None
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


def _edit(editors: Editors, asked: Upload, original: Path, result: Path) -> dict[str, Any]:
    file = open_file(original, lang=asked.lang)
    check_length(len(file), LIMITS.segments, "too-many-segments")
    check_length(sum(len(segment.source or "") for segment in file), LIMITS.batch)
    check_length(sum(len(segment.text) for segment in file), LIMITS.batch)
    lang = file.lang or language_of(asked, "\n".join(segment.text for segment in file))
    if not file.lang:
        file = open_file(original, lang=lang)
    editor = file.editor(**editors.arguments(fitted(asked, lang), lang))
    report = io.StringIO()
    edited = list(reported(file.edit(editor), report, "report.html", asked.name))
    file.write(edited, result)
    return {
        "lang": lang,
        "content": base64.b64encode(result.read_bytes()).decode(),
        "report": report.getvalue(),
        "segments": len(edited),
        "edits": sum(len(segment.result.edits) for segment in edited),
        "flags": sum(len(segment.result.flags) for segment in edited),
    }
