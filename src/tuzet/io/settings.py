"""YAML and JSON settings files, parsed into dataclasses."""

import json
from pathlib import Path
from typing import Any, TypeVar

import yaml

from tuzet.errors import InputError, first_line
from tuzet.io.files import StrPath, TextFile

T = TypeVar("T")
MAX_SETTINGS = 5_000_000

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Settings:
    """Base of the dataclasses that users fill in: a misspelt key is an error, not a silent default."""

    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012


class _SettingsLoader(yaml.SafeLoader):
    """For a file that a person wrote. A key may have capitals, and one given twice would lose its first value."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            # A code such as kaa_Latn keeps its case.
            key.value = key.value.lower() if key.value.isupper() or key.value[1:].islower() else key.value
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def parse_yaml(text: str, name: StrPath, loader: Any = _Loader) -> dict[str, Any]:
    """The mapping that `text` holds. `name` is its file, for messages."""
    try:
        content = yaml.load(text, loader) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f", line {mark.line + 1}" if mark else ""
        cause = "nested too deep" if isinstance(error, RecursionError) else getattr(error, "problem", first_line(error))
        advice = "; indent with spaces" if "'\\t'" in cause else ""
        raise InputError(f"{name}{place}: not valid YAML: {cause}{advice}") from error
    if not isinstance(content, dict):
        raise InputError(f"{name}: expected `key: value` lines")
    return content


def read_yaml(path: StrPath) -> dict[str, Any]:
    """The mapping in a YAML file that ships with tuzet. For a user's file, see `read_settings`."""
    return parse_yaml(TextFile(Path(path)).read(), path)


def read_settings(path: StrPath) -> dict[str, Any]:
    """A recipe or a style. A section with nothing in it is as one left out."""
    text = TextFile(Path(path)).read()
    if len(text) > MAX_SETTINGS:
        raise InputError(f"{path}: longer than {MAX_SETTINGS:,} characters")
    return {key: value for key, value in parse_yaml(text, path, _SettingsLoader).items() if value is not None}


def read_json(path: StrPath) -> dict[str, Any]:
    """The object in a JSON file."""
    try:
        content = json.loads(TextFile(Path(path)).read())
    except (json.JSONDecodeError, RecursionError) as error:
        place = f", line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"{path}{place}: not valid JSON ({getattr(error, 'msg', 'nested too deep')})") from error
    if not isinstance(content, dict):
        raise InputError(f"{path}: expected a JSON object")
    return content


def validate(kind: type[T], content: dict[str, Any], name: StrPath) -> T:
    """`content` as a dataclass, or an `InputError` that names the key at fault.

    Args:
        kind: The dataclass. The default of its `version` field, if it has one, is the newest that can be read.
        content: What a file holds.
        name: That file, for messages.
    """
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
        if problem["type"] == "string_type" and isinstance(problem["input"], int | float):
            cause += "; put it in quotes"
        raise InputError(f"{name}: {key + ': ' if key else ''}{cause.removeprefix('Value error, ')}") from error
