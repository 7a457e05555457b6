"""Findings as the workflow commands that GitHub Actions shows as annotations."""

from tuzet.project.findings import Finding

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def annotation(name: str, finding: Finding, message: str) -> str:
    """One line for a `finding` in the file that has this `name` from the repository's root."""
    properties: dict[str, object] = {"file": name}
    if region := finding.region:
        properties |= {"line": region.line, "endLine": region.end_line}
        # GitHub takes columns only within one line.
        if region.end_line == region.line:
            properties |= {"col": region.column, "endColumn": region.end_column}
    return command(finding.flag.severity, message, **properties, title=f"tuzet [{finding.flag.kind}]")


def command(severity: str, message: str, **properties: object) -> str:
    """No `message` or property can end the command or start another."""
    given = ",".join(f"{key}={str(value).translate(_IN_PROPERTY)}" for key, value in properties.items() if value)
    return f"::{severity} {given}::{message.translate(_IN_MESSAGE)}"
