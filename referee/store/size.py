"""The limits of a game: a record that can always be imported, and a journal that fits memory."""

from typing import NamedTuple, Self

from referee.history.edits import History
from referee.history.export import added_bytes
from referee.record.text import MAX_BYTES, MAX_LINES
from referee.record.writer import Writer, write_header
from referee.store.rows import Row

MAX_JOURNAL_LINES = 100_000
MAX_JOURNAL_BYTES = 4_000_000

# The most that an export adds to a line: a mark that it no longer fits, or a role.
_ROOM_PER_LINE = 18


class RecordSize(NamedTuple):
    lines: int = 0
    bytes: int = 0

    @classmethod
    def of(cls, history: History) -> Self:
        write = Writer(history.setup)
        texts = (write(line) for entry in history.entries for line in entry)
        marks = cls(bytes=added_bytes(history.replay))
        return marks.plus("\n".join([*write_header(history.setup), "", *texts]))

    def plus(self, text: str) -> Self:
        lines = text.count("\n") + 1
        size = len(text.encode()) + 1 + lines * _ROOM_PER_LINE
        return type(self)(self.lines + lines, self.bytes + size)

    @property
    def fits(self) -> bool:
        return self.lines <= MAX_LINES and self.bytes <= MAX_BYTES


class JournalSize(NamedTuple):
    """Undone and replaced lines leave the record, but stay in the journal."""

    lines: int = 0
    bytes: int = 0

    def plus(self, row: Row) -> Self:
        lines = row.text.count("\n") + 1
        return type(self)(self.lines + lines, self.bytes + len(row.text.encode()))

    @property
    def fits(self) -> bool:
        return self.lines <= MAX_JOURNAL_LINES and self.bytes <= MAX_JOURNAL_BYTES
