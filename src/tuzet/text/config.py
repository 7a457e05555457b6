"""YAML and JSON settings files, parsed into dataclasses."""

import json
from pathlib import Path
from typing import Any, TypeVar

import yaml

from tuzet.errors import InputError
from tuzet.text.files import StrPath, TextFile

T = TypeVar("T")

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Settings:
    """Base of the dataclasses that users fill in: a misspelt key is an error, not a silent default."""

    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012


def parse_yaml(text: str, name: StrPath) -> dict[str, Any]:
    try:
        content = yaml.load(text, _Loader) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f", line {mark.line + 1}" if mark else ""
        raise InputError(f"{name}{place}: not valid YAML: {getattr(error, 'problem', 'unreadable')}") from error
    if not isinstance(content, dict):
        raise InputError(f"{name}: expected `key: value` lines")
    return content


def read_yaml(path: StrPath) -> dict[str, Any]:
    return parse_yaml(TextFile(Path(path)).read(), path)


def read_json(path: StrPath) -> dict[str, Any]:
    try:
        content = json.loads(TextFile(Path(path)).read())
    except (json.JSONDecodeError, RecursionError) as error:
        place = f", line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"{path}{place}: not valid JSON ({getattr(error, 'msg', 'nested too deep')})") from error
    if not isinstance(content, dict):
        raise InputError(f"{path}: expected a JSON object")
    return content


def validate(kind: type[T], content: dict[str, Any], name: StrPath) -> T:
    """`content` as a `kind`, a dataclass with a `version` field. A version above its default is refused."""
    from pydantic import TypeAdapter, ValidationError

    version, newest = content.get("version", 1), getattr(kind, "version", 1)
    if isinstance(version, int) and version > newest:
        raise InputError(f"{name}: format version {version} is newer than this tuzet reads ({newest}); upgrade tuzet")
    try:
        return TypeAdapter(kind).validate_python(content)
    except ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(str(part) for part in problem["loc"] if "[" not in str(part))
        cause = "unknown key" if problem["type"] == "unexpected_keyword_argument" else problem["msg"]
        raise InputError(f"{name}: {key + ': ' if key else ''}{cause.removeprefix('Value error, ')}") from error
