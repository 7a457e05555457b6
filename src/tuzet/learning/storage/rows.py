"""A memory's entries as arrays, and the tables that find them by their text."""

import json
import zlib
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, Generic, TypeVar, overload

import numpy as np

from tuzet.learning.memory import Pair, Unit
from tuzet.learning.storage.arrays import Storable

E = TypeVar("E", Pair, Unit)

_KINDS: dict[str, Any] = {"pairs": Pair, "units": Unit}
_CELLS = {name: tuple(kind.__dataclass_fields__) for name, kind in _KINDS.items()}


class Rows(Storable, Sequence[E], Generic[E]):
    """Entries of which each is decoded when it is asked for.

    Args:
        kind: `pairs` or `units`.
        text: Entries as JSON in UTF-8, one after another.
        bounds: Where each of those starts, and where the last ends.
        chosen: Which of them these are.
    """

    stored = ("_kind", "_text", "_bounds", "_chosen")

    def __init__(self, kind: str, text: np.ndarray, bounds: np.ndarray, chosen: np.ndarray) -> None:
        self._kind, self._text, self._bounds, self._chosen = kind, text, bounds, chosen

    @classmethod
    def of(cls, kind: str, *lists: Sequence[E]) -> "list[Rows[E]]":
        """The rows of each of `lists`. The text of an entry that is in several is held once."""
        cells, encode = attrgetter(*_CELLS[kind]), json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
        places: dict[tuple[str, ...], int] = {}
        chosen = [[places.setdefault(cells(entry), len(places)) for entry in entries] for entries in lists]
        rows: list[bytes] = [encode(row).encode(errors="surrogatepass") for row in places]
        text, bounds = np.frombuffer(b"".join(rows), np.uint8), np.cumsum([0, *map(len, rows)])
        return [cls(kind, text, bounds, np.array(own, np.int32)) for own in chosen]

    def __len__(self) -> int:
        return len(self._chosen)

    @overload
    def __getitem__(self, place: int) -> E: ...
    @overload
    def __getitem__(self, place: slice) -> list[E]: ...
    def __getitem__(self, place: int | slice) -> E | list[E]:
        if isinstance(place, slice):
            return [self[each] for each in range(len(self))[place]]
        row = self._chosen[place]
        cells = json.loads(self._text[self._bounds[row] : self._bounds[row + 1]].tobytes())
        return _KINDS[self._kind](**dict(zip(_CELLS[self._kind], cells, strict=True)))


class Lookup(Storable):
    """Finds which of some `texts` may be a given one, by a hash that others may share."""

    stored = ("_hashes", "_places")

    def __init__(self, texts: Iterable[str]) -> None:
        hashes = np.fromiter(map(_hash, texts), np.int64)
        self._places = np.argsort(hashes, kind="stable").astype(np.int32)
        self._hashes = hashes[self._places]

    def places(self, text: str) -> list[int]:
        """In ascending order."""
        wanted = _hash(text)
        first, last = self._hashes.searchsorted((wanted, wanted + 1))
        return self._places[first:last].tolist()


def _hash(text: str) -> int:
    return zlib.crc32(text.encode(errors="surrogatepass"))
