"""Dates as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import Literal

from babel import Locale, UnknownLocaleError

from referee.catalog.languages import languages
from referee.catalog.names import fold

Order = Literal["day-first", "month-first"]
ORDERS: tuple[Order, ...] = ("day-first", "month-first")

_TIME = re.compile(r"[T\s,]+\d{1,2}[:.]\d\d(:\d\d)?(\.\d+)?\s*([AP]M|Z|UTC|[+-]\d\d:?\d\d)?$", re.I)
_EITHER_ORDER = re.compile(r"(\d{1,2})[/-](\d{1,2})[/-](\d{2}|\d{4})", re.ASCII)
_SERIAL = re.compile(r"(\d{5})([.,]\d+)?", re.ASCII)
_SERIAL_ZERO = date(1899, 12, 30)


def order_of(texts: Iterable[str]) -> Order | None:
    """Whether 03/04 is the 3rd of April, as the other dates show. None if they leave it open."""
    matches = (_EITHER_ORDER.fullmatch(_without_time(text)) for text in set(texts))
    pairs = [(int(found[1]), int(found[2])) for found in matches if found]
    day_first = any(first > 12 for first, _ in pairs)
    month_first = any(second > 12 for _, second in pairs)
    if day_first == month_first and any(first != second for first, second in pairs):
        return None
    return "month-first" if month_first else "day-first"


def read_date(text: str, order: Order) -> date | None:
    text = _without_time(text)
    if serial := _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + timedelta(days=int(serial[1]))
    with suppress(ValueError, OverflowError):
        year, month, day = _parts(text, order)
        return date(year + 2000 if year < 100 else year, month, day)
    return None


def _parts(text: str, order: Order) -> tuple[int, int, int]:
    """Raises ValueError."""
    numbers = re.findall(r"\d+", text, re.ASCII)
    if len(numbers) == 1 and len(numbers[0]) == 8:
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    if len(numbers) == 2:
        day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        return int(year), _named_month(text), int(day)
    first, second, third = map(int, numbers)
    if len(numbers[0]) == 4 or "年" in text:
        return first, second, third
    if order == "month-first" and _EITHER_ORDER.fullmatch(text):
        return third, first, second
    return third, second, first


def _named_month(text: str) -> int:
    # The last, since a weekday comes first and Italian's `mar` is both.
    *_, month = (
        _months()[word] for word in map(fold, re.findall(r"[^\W\d]+", text)) if word in _months()
    )
    return month


def _without_time(text: str) -> str:
    return _TIME.sub("", unicodedata.normalize("NFKC", text[:80])).strip()


@cache
def _months() -> dict[str, int]:
    months = {"sept": 9}
    for language in languages().values():
        with suppress(UnknownLocaleError, ValueError):
            for widths in Locale.parse(language.tag, sep="-").months.values():
                for width in ("wide", "abbreviated"):
                    months |= {fold(name): number for number, name in widths[width].items()}
    return months
