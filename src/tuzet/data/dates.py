"""Dates as tables and translation tools write them."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache

import regex

_TIME = regex.compile(
    r"(?i)[\sT,]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
    r"\s*(?P<half>[ap]m)?\s*(?:UTC|GMT|Z)?(?P<zone>[+-]\d\d:?\d\d)?$"
)
_NUMERIC = regex.compile(r"(\d{1,4})(?P<separator>[-./])(\d\d?)(?P=separator)(\d{1,4})(?:\s*[гж]\.?)?")
_UNIX_TIME = regex.compile(r"1\d{9}(?=(?:\d{3})?$)")
# A spreadsheet's count of days, from 1982 to 2064.
_SERIAL, _SERIAL_ZERO = regex.compile(r"[3-5][0-9]{4}(?:[.,][0-9]+)?"), datetime(1899, 12, 30, tzinfo=UTC)
_LOCALES = ("en", "ru", "kk", "uz_Latn", "uz_Cyrl")
_LONGEST = 60


def read_date(text: str, day_first: bool | None = None) -> datetime | None:
    """The moment that `text` names, in UTC unless it has a zone. None if it names none, or could name two.

    `day_first` says how to read `01/02/2024`. With dots, the day is always first.
    """
    text = text.strip()
    if not text or len(text) > _LONGEST:
        return None
    if seconds := _UNIX_TIME.match(text):
        return datetime.fromtimestamp(int(seconds[0]), UTC)
    if _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
    time = _TIME.search(text)
    spellings = [f"{day}T{_clock(time)}" for day in _days(text[: time.start()] if time else text, day_first)]
    moments = set()
    for spelling in spellings or [text]:
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(spelling)
            moments.add(moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC))
    # memoQ writes the year 1 for "never".
    return moment if len(moments) == 1 and (moment := moments.pop()).year > 1000 else None


def iso_dates(column: Sequence[str]) -> list[str | None]:
    """Each date of a `column` as `2024-01-31T09:30:00Z`, so that they sort as strings, or None.

    `01/02/2024` is read only if other dates of the column, such as `31/01/2024`, all show the same order.
    """
    slashed = {text for text in column if (match := _NUMERIC.match(text.strip())) and len(match[1]) <= 2}
    readable = [{order for order in (True, False) if read_date(text, order)} for text in slashed]
    orders = {order for each in readable if len(each) == 1 for order in each}
    day_first = orders.pop() if len(orders) == 1 else None
    moments = {text: read_date(text, day_first) for text in set(column)}
    return [f"{moment:%Y-%m-%dT%H:%M:%SZ}" if (moment := moments[text]) else None for text in column]


def _days(text: str, day_first: bool | None) -> list[str]:
    """Each year-month-day that `text` may mean, whether or not there is such a day."""
    if numeric := _NUMERIC.fullmatch(text):
        first, separator, second, third = numeric.groups()
        if len(first) == 4:
            return [f"{first}-{second:0>2}-{third:0>2}"]
        # 24-01-02 and 24/01/02 may as well start with the year.
        if len(third) == 2 and (separator == "." or (separator == "/" and int(first) <= 12)):
            third = str(datetime.strptime(third, "%y").year)
        orders = [True] if separator == "." else [True, False] if day_first is None else [day_first]
        return [
            f"{third}-{second:0>2}-{first:0>2}" if order else f"{third}-{first:0>2}-{second:0>2}" for order in orders
        ]
    words, numbers = regex.findall(r"\p{L}{3,}", text.casefold()), sorted(regex.findall(r"\d+", text), key=len)
    months = {_months()[word] for word in words if word in _months()}
    return [f"{numbers[1]}-{month:02}-{numbers[0]:0>2}" for month in months] if len(numbers) == 2 else []


def _clock(time: regex.Match[str] | None) -> str:
    if not time:
        return "00:00"
    hour = int(time["hour"]) % 12 + 12 * (time["half"].lower() == "pm") if time["half"] else int(time["hour"])
    return f"{hour:02}:{time['minute']}:{time['second'] or '00'}{time['zone'] or ''}"


@cache
def _months() -> dict[str, int]:
    from babel import Locale

    return {
        name.casefold().rstrip("."): number
        for locale in _LOCALES
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in Locale.parse(locale).months[context][width].items()
    }
