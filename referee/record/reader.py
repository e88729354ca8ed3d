"""Reading a whole record."""

from collections.abc import Iterator

from referee.engine.lines import Line
from referee.record.grammar import Grammar
from referee.record.header import read_header
from referee.record.text import decode, split_lines


class Record:
    """A header that has been read, and lines that are read as they are reached.

    So an illegal line is reported before an unreadable one below it. Raises Unreadable.
    """

    def __init__(self, source: str | bytes) -> None:
        self._texts = split_lines(decode(source) if isinstance(source, bytes) else source)
        self.header = read_header(self._texts)
        self.setup = self.header.setup

    def numbered_lines(self) -> Iterator[tuple[int, Line]]:
        start = self.header.length
        return Grammar(self.setup).numbered(self._texts[start:], start + 1)

    def lines(self) -> list[Line]:
        return [line for _, line in self.numbered_lines()]
