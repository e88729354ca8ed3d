"""From a file's bytes to rows of cells under known headings."""

import codecs
import csv
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import NamedTuple

from referee.catalog.sets import Role
from referee.clubs.errors import Refused
from referee.clubs.sheets.words import Column, column_of
from referee.clubs.sheets.writing import TEXT_MARK
from referee.phrase import say

OLD_ENCODINGS = ("windows-1252", "windows-1251", "gb18030")
MOST_ROWS = 150_000

_DELIMITERS = ",;\t|，；"
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_ROWS_ABOVE_HEADINGS = 30
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))

Heading = Column | Role


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]
    columns: dict[Heading, list[int]]  # the sheet's. Outlaw 1 and Outlaw 2 have one heading

    def texts(self, heading: Heading) -> list[str]:
        """Those of the cells under a heading that aren't empty."""
        cells, columns = self.cells, self.columns.get(heading, ())
        return [cells[one] for one in columns if one < len(cells) and cells[one]]

    def text(self, heading: Heading) -> str:
        return next(iter(self.texts(heading)), "")


class Sheet(NamedTuple):
    headings: set[Heading]
    rows: list[Row]
    ignored_columns: list[str]
    old_encoding: str | None  # a guess, unless the caller chose it


def read_sheet(data: bytes, old_encoding: str | None = None) -> Sheet:
    """Raises Refused for a file that has no table of results."""
    if data.startswith(_WORKBOOK_MARKS):
        raise Refused(say("This is a workbook. In the spreadsheet, save it as CSV first."))
    text = _as_unicode(data)
    if text is None:
        old_encoding = old_encoding or _likeliest_encoding(data)
        return _table(data.decode(old_encoding, errors="replace"), old_encoding)
    return _table(text, None)


def _as_unicode(data: bytes) -> str | None:
    start = data[:200]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-32" if data.startswith(codecs.BOM_UTF32_LE) else "utf-16"
    elif start.count(0) > 4:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    else:
        encoding = "utf-8"
    with suppress(UnicodeDecodeError):
        return data.decode(encoding)
    return None


def _likeliest_encoding(data: bytes) -> str:
    """The one in which most headings are known. Failing that, the names' bytes decide."""
    western, cyrillic, chinese = OLD_ENCODINGS
    words = re.findall(rb"[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*", data[:50_000])
    foreign = [
        word.decode(cyrillic, errors="replace")
        for word in words
        if min(word) > 0x7F < max(word) and len(word) > 1
    ]
    if len(foreign) * 2 <= len(words):
        by_bytes = western
    else:
        russian = sum(bool(re.fullmatch("[А-ЯЁ]?[а-яё]+", word)) for word in foreign)
        by_bytes = cyrillic if russian * 4 >= len(foreign) * 3 else chinese

    def known_headings(encoding: str) -> tuple[int, bool]:
        found = _best_headings(data[:10_000].decode(encoding, errors="replace"))
        return found.known, encoding == by_bytes

    return max(OLD_ENCODINGS, key=known_headings)


class _Headings(NamedTuple):
    known: int
    delimiter: str = ","
    row: int = 0


def _best_headings(text: str) -> _Headings:
    """The delimiter and the row that give the most known headings."""
    candidates = [_Headings(0)]
    for delimiter in _DELIMITERS:
        with suppress(csv.Error):
            for row, cells in islice(_rows(text[:20_000], delimiter), _ROWS_ABOVE_HEADINGS):
                known = {column_of(cell) for cell in cells[:100]} - {None}
                candidates.append(_Headings(len(known), delimiter, row))
    return max(candidates, key=lambda one: one.known)


def _table(text: str, old_encoding: str | None) -> Sheet:
    found = _best_headings(text)
    rows = islice(_rows(text, found.delimiter), max(found.row - 1, 0), None)
    try:
        _, titles = next(rows, (0, []))
        columns = _columns(titles)
        shared = cache(str)  # a large sheet repeats a few words a million times
        body = (
            Row(number, tuple(map(shared, cells)), columns)
            for number, cells in rows
            if any(cells) and cells != titles
        )
        kept = list(islice(body, MOST_ROWS + 1))
    except csv.Error:
        raise Refused(say("A quotation mark in the file is never closed.")) from None
    if len(kept) > MOST_ROWS:
        raise Refused(say("A file may have at most {count} rows.", count=MOST_ROWS))
    ignored = [title for title in titles if title and not column_of(title)]
    return Sheet(set(columns), kept, ignored, old_encoding)


def _columns(titles: list[str]) -> dict[Heading, list[int]]:
    found: dict[Heading, list[int]] = {}
    for column, title in enumerate(titles):
        if heading := column_of(title):
            found.setdefault(heading, []).append(column)
    return found


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    lines = (
        unicodedata.normalize("NFC", line[0]).translate(_INVISIBLE) for line in _LINE.finditer(text)
    )
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    for number, cells in enumerate(reader, 1):
        yield number, [_unmarked(cell.strip()) for cell in cells]


def _unmarked(cell: str) -> str:
    """Without either of the ways in which a sheet says that a cell is text."""
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell.removeprefix(TEXT_MARK)
