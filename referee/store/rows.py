"""A game's changes as rows of record text, which every later release can read."""

import hashlib
import hmac
from enum import StrEnum
from typing import NamedTuple, assert_never

from referee.engine.lines import Line
from referee.engine.setup import Setup
from referee.history.edits import Add, Change, NotPossible, Redo, Reheader, Replace, Undo
from referee.history.repairs import Repair, read_repair, write_repair
from referee.history.replay import Entry
from referee.record.grammar import Grammar
from referee.record.header import read_header
from referee.record.text import Unreadable
from referee.record.writer import Writer, write_header


class Kind(StrEnum):
    START = "start"  # the header; always version 0
    KEY = "key"  # the hash of the key that may write from here on
    REMATCH = "rematch"  # the id of the next game, or nothing once that is deleted
    REMATCH_OF = "rematch-of"  # the id of the game before, when that changes by a deletion
    ADD = "add"
    REPLACE = "replace"
    REHEADER = "reheader"
    REPAIR = "repair"
    UNDO = "undo"
    REDO = "redo"


class Row(NamedTuple):
    kind: str
    text: str = ""
    entry: int | None = None
    request_id: str | None = None


class StoredKey(NamedTuple):
    hash: str
    version: int  # the game's, when the key last changed hands

    def matches(self, key: str) -> bool:
        return hmac.compare_digest(digest(key), self.hash)


def digest(text: str) -> str:
    """What is stored in place of a secret or of a client's own text. Keys are random: no salt."""
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


def header_text(setup: Setup) -> str:
    return "\n".join(write_header(setup))


def read_setup(text: str) -> Setup:
    return read_header(text.split("\n")).setup


class Codec:
    """Writes and reads changes under one header, since lines name its players."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._write_line = Writer(setup)
        self._read_line = Grammar(setup).read

    def write(self, change: Change) -> Row:
        """Raises NotPossible rather than give a row that would stop its game from loading."""
        row = self._row(change)
        try:
            self.read(row)
        except Unreadable as error:
            raise NotPossible from error
        return row

    def read(self, row: Row) -> Change:
        match row:
            case Row(Kind.ADD, text):
                return Add(self._lines(text))
            case Row(Kind.REPLACE, text, int(index)):
                return Replace(index, self._lines(text))
            case Row(Kind.REHEADER, text):
                return Reheader(read_setup(text))
            case Row(Kind.REPAIR, text):
                return read_repair(text, self.setup)
            case Row(Kind.UNDO):
                return Undo()
            case Row(Kind.REDO):
                return Redo()
        raise ValueError(f"A row of kind {row.kind!r} is not a change to the record.")

    def _row(self, change: Change) -> Row:
        match change:
            case Add(lines):
                return Row(Kind.ADD, self._text(lines))
            case Replace(index, lines):
                return Row(Kind.REPLACE, self._text(lines), index)
            case Reheader(setup):
                return Row(Kind.REHEADER, header_text(setup))
            case Repair():
                return Row(Kind.REPAIR, write_repair(change, self.setup))
            case Undo():
                return Row(Kind.UNDO)
            case Redo():
                return Row(Kind.REDO)
        assert_never(change)

    def _text(self, lines: Entry) -> str:
        return "\n".join(map(self._write_line, lines))

    def _lines(self, text: str) -> tuple[Line, ...]:
        return tuple(filter(None, map(self._read_line, text.split("\n"))))
