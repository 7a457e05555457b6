"""How `check` prints what it finds: for a person, for GitHub Actions, or as SARIF."""

import logging
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from tuzet.cli.terminal import describe, plain
from tuzet.editing import Edited, File
from tuzet.project.findings import Checked, Finding
from tuzet.project.github import annotation, command
from tuzet.text.results import Flag

log = logging.getLogger(__name__)


class Printer:
    """Prints `file:line:column: severity [kind] message`, and counts.

    Attributes:
        root: The repository's top folder.
        counts: The flags so far, by severity.
        files, segments: How many were checked.
        failures: How many files could not be.
        is_silent: It only counts.
    """

    def __init__(self, root: Path) -> None:
        self.root, self.counts, self.is_silent = root, Counter[str](), False
        self.files = self.segments = self.failures = 0

    def show(self, checked: Checked) -> None:
        """All that was found in a file."""
        if checked.failure:
            self.failures += 1
            self._fail(checked, " ".join(checked.failure.splitlines()))
            return
        self.files += 1
        self.segments += checked.size
        for finding in checked.findings:
            self.counts[finding.flag.severity] += 1
            if not self.is_silent:
                self._print(checked, finding)

    def counting(self, segments: Iterable[Edited]) -> Iterator[Edited]:
        """`segments`, whose flags are counted here and shown elsewhere."""
        for segment in segments:
            self.counts.update(flag.severity for flag in segment.result.flags)
            yield segment

    def close(self) -> None:
        """After the last file."""

    def _print(self, checked: Checked, finding: Finding) -> None:
        where = ":".join(map(str, filter(None, [checked.name, *(finding.region or ())[:2]])))
        print(plain(f"{where}: {finding.flag.severity} [{finding.flag.kind}] {finding.message}"))

    def _fail(self, checked: Checked, message: str) -> None:
        log.error("%s", plain(message))


class ByPlace(Printer):
    """For one `file`, whose segments it names as a report does: `job.xlf:unit 7`."""

    def __init__(self, root: Path, file: File) -> None:
        super().__init__(root)
        self._file = file

    def show_segment(self, segment: Edited, with_text: bool) -> None:
        """The flags of a segment, uncounted, and `with_text` its score and its text before them."""
        result = segment.result
        if with_text:
            score = "" if result.score is None else f"score {result.score:.0f}: "
            print(plain(f"{self._where(segment.place)}: {score}{result.text}"))
        for flag in result.flags:
            self._print_flag(segment.place, flag)

    def _print(self, checked: Checked, finding: Finding) -> None:
        self._print_flag(finding.place, finding.flag)

    def _print_flag(self, place: str, flag: Flag) -> None:
        # An offset in a document's segment is no column of the file.
        column = "" if flag.start is None or self._file.is_document else f":{flag.start + 1}"
        print(plain(f"{self._where(place)}{column}: {describe(flag)}"))

    def _where(self, place: str) -> str:
        return f"{self._file.name}:{place.removeprefix('line ')}"


class _Annotations(Printer):
    def _print(self, checked: Checked, finding: Finding) -> None:
        print(annotation(self._name(checked), finding, plain(finding.message)))

    def _fail(self, checked: Checked, message: str) -> None:
        """Not to standard error, where the runner would read commands in the text that a message quotes."""
        print(command("error", plain(message), file=self._name(checked), title="tuzet"))

    def _name(self, checked: Checked) -> str:
        path = checked.path
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()


class _Sarif(Printer):
    def __init__(self, root: Path) -> None:
        from tuzet.project.sarif import SarifLog

        super().__init__(root)
        self._log = SarifLog(sys.stdout, root)

    def close(self) -> None:
        self._log.close()

    def _print(self, checked: Checked, finding: Finding) -> None:
        self._log.add(checked.path, finding)

    def _fail(self, checked: Checked, message: str) -> None:
        super()._fail(checked, message)
        self._log.add_failure(checked.path, message)


PRINTERS: dict[str, type[Printer]] = {"text": Printer, "github": _Annotations, "sarif": _Sarif}
"""By the name that `--output-format` takes."""
