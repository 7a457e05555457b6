"""The count of rows kept, and of rows dropped with each reason."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from tuzet.data.pairs import LEFT_OUT, Record


@dataclass
class Tally:
    """How many rows were `kept`, and how many were `dropped` for each reason."""

    kept: int = 0
    dropped: Counter[str] = field(default_factory=Counter)

    def complete(self, rows: Iterable[Record], columns: Sequence[str]) -> Iterator[Record]:
        """The rows that have text in all of `columns`. One that its table left out counts under that reason."""
        for row in rows:
            if empty := next((column for column in columns if not row.get(column, "").strip()), None):
                self.dropped[row.get(LEFT_OUT) or f"empty {empty}"] += 1
            else:
                self.kept += 1
                yield row

    def approved(self, rows: Iterable[Record]) -> Iterator[Record]:
        """The rows that their table did not leave out, complete or not."""
        for row in rows:
            if LEFT_OUT in row:
                self.dropped[row[LEFT_OUT]] += 1
            else:
                self.kept += 1
                yield row

    def __str__(self) -> str:
        reasons = "".join(f"; dropped {count:,}: {reason}" for reason, count in self.dropped.most_common() if count)
        return f"{self.kept:,} rows{reasons}"
