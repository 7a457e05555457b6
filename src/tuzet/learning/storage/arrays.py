"""A file of objects whose arrays are mapped into memory, so that opening it does not read them.

It is `MAGIC`, the length of a header, that header as JSON, and the arrays. Unlike a pickle, it can name no code to run.
"""

import json
import mmap
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, BinaryIO, ClassVar

import numpy as np

MAGIC = b"tuzet index\n"
ALIGNMENT = 64
_LENGTH = 8


class Storable:
    """An object that needs nothing but the attributes named in `stored`.

    Each is an array, a `Storable`, a list of those, or anything that JSON can hold.
    """

    stored: ClassVar[tuple[str, ...]]


def write(stream: BinaryIO, values: Mapping[str, Any]) -> None:
    """Write `values`, each of which is as an attribute of a `Storable`. An object that occurs twice is stored once."""
    arrays: dict[int, np.ndarray] = {}
    objects: list[tuple[str, dict[str, Any]]] = []
    references: dict[int, dict[str, Any]] = {}
    size = 0

    def packed(value: Any) -> dict[str, Any]:
        nonlocal size
        if id(value) in references:
            return references[id(value)]
        if isinstance(value, np.ndarray):
            references[id(value)], arrays[size] = {"array": [value.dtype.str, len(value), size]}, value
            size = _aligned(size + value.nbytes + 1)
        elif isinstance(value, Storable):
            objects.append((type(value).__name__, {name: packed(getattr(value, name)) for name in value.stored}))
            references[id(value)] = {"object": len(objects) - 1}
        elif isinstance(value, list) and value and isinstance(value[0], Storable):
            return {"list": list(map(packed, value))}
        else:
            return {"plain": value}
        return references[id(value)]

    named = {name: packed(value) for name, value in values.items()}
    header = _encoded(json.dumps({"size": size, "objects": objects, "values": named}, ensure_ascii=False))
    stream.write(MAGIC + len(header).to_bytes(_LENGTH, "little") + header)
    start = _aligned(stream.tell())
    for offset, array in arrays.items():
        stream.write(bytes(start + offset - stream.tell()))
        stream.write(np.ascontiguousarray(array).data)
    stream.write(bytes(start + size - stream.tell()))


def read(path: Path, kinds: Iterable[type[Storable]]) -> dict[str, Any] | None:
    """What `write` put at `path`, with objects of these `kinds`. None if that is missing, cut short or unreadable."""
    classes = {kind.__name__: kind for kind in kinds}
    objects: list[Storable] = []

    def unpacked(value: dict[str, Any]) -> Any:
        match value:
            case {"array": [dtype, count, offset]}:
                return np.frombuffer(content, dtype, count, start + offset)
            case {"object": place}:
                return objects[place]
            case {"list": items}:
                return list(map(unpacked, items))
        return value["plain"]

    try:
        with path.open("rb") as stream:
            if stream.read(len(MAGIC)) != MAGIC:
                return None
            length = int.from_bytes(stream.read(_LENGTH), "little")
            header = json.loads(stream.read(min(length, path.stat().st_size)))
            start, content = _aligned(stream.tell()), _content(stream)
        if start + header["size"] != len(content):
            return None
        for name, attributes in header["objects"]:
            made = object.__new__(classes[name])
            vars(made).update({each: unpacked(attributes[each]) for each in made.stored})
            objects.append(made)
        return {name: unpacked(value) for name, value in header["values"].items()}
    except (OSError, ValueError, LookupError, TypeError, OverflowError):
        return None


def _content(stream: BinaryIO) -> bytes | mmap.mmap:
    """Windows lets no file be replaced or deleted while it is mapped, and a server's is for as long as that runs."""
    stream.seek(0)
    return stream.read() if sys.platform == "win32" else mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)


def _aligned(offset: int) -> int:
    """NumPy copies an array that is not aligned before it searches it."""
    return -(-offset // ALIGNMENT) * ALIGNMENT


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
