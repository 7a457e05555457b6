"""Findings as a log in SARIF 2.1.0."""

import json
import os
from collections import Counter
from importlib.metadata import version
from pathlib import Path
from typing import Any, TextIO
from urllib.parse import quote

import regex

from tuzet.project.findings import Finding

SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_ROOT = "%SRCROOT%"
_REGION = ("startLine", "startColumn", "endLine", "endColumn")


class SarifLog:
    """Writes each result to `stream` as it comes. A file in the folder `root` is named from there."""

    def __init__(self, stream: TextIO, root: Path) -> None:
        self._stream, self._root = stream, root
        self._kinds: dict[str, int] = {}
        self._failures: list[dict[str, Any]] = []
        self._path: Path | None = None
        self._seen: Counter[str] = Counter()

    def add(self, path: Path, finding: Finding) -> None:
        """A `finding` in the file at `path`. Those of one file come together."""
        self._stream.write(",\n" if self._kinds else self._head)
        if path != self._path:
            self._path, self._seen = path, Counter()
        self._seen[fingerprint := finding.fingerprint] += 1
        flag, location = finding.flag, self._location(path)
        if finding.region:
            region = {name: value for name, value in zip(_REGION, finding.region, strict=True) if value}
            location["physicalLocation"]["region"] = region
        result = {
            "ruleId": flag.kind,
            "ruleIndex": self._kinds.setdefault(flag.kind, len(self._kinds)),
            "level": flag.severity,
            "message": _message(finding.message),
            "locations": [location],
            "partialFingerprints": {"tuzet/v1": f"{fingerprint}:{self._seen[fingerprint]}"},
        }
        self._stream.write(json.dumps(result))

    def add_failure(self, path: Path, message: str) -> None:
        """A file that could not be checked."""
        self._failures.append({"level": "error", "message": _message(message), "locations": [self._location(path)]})

    def close(self) -> None:
        """Write the rest of the log."""
        rules = [{"id": kind, "shortDescription": {"text": f"Translation check: {kind}"}} for kind in self._kinds]
        rest = {
            "tool": {"driver": {"name": "tuzet", "version": version("tuzet"), "rules": rules}},
            "invocations": [{"executionSuccessful": not self._failures, "toolExecutionNotifications": self._failures}],
            "columnKind": "unicodeCodePoints",
            "newlineSequences": ["\r\n", "\n", "\r"],
        }
        self._stream.write(f"{'' if self._kinds else self._head}\n], {json.dumps(rest)[1:]}]}}\n")

    @property
    def _head(self) -> str:
        return f'{{"$schema": "{SCHEMA}", "version": "2.1.0", "runs": [{{"results": [\n'

    def _location(self, path: Path) -> dict[str, Any]:
        if path.is_relative_to(self._root):
            artifact = {"uri": quote(os.fsencode(path.relative_to(self._root).as_posix())), "uriBaseId": _ROOT}
        else:
            artifact = {"uri": path.as_uri()}
        return {"physicalLocation": {"artifactLocation": artifact}}


def _message(text: str) -> dict[str, str]:
    """In a message, SARIF takes `{0}` for an argument and `[words](address)` for a link."""
    if "](" in text:
        text = regex.sub(r"[][\\]", r"\\\g<0>", text)
    return {"text": text.replace("{", "{{").replace("}", "}}")}
