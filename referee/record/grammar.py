"""Reading the lines that follow the header."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from referee.engine.lines import Line
from referee.engine.setup import Setup
from referee.phrase import say
from referee.record.corrections import read_correction
from referee.record.header import starts_header_line
from referee.record.moves import read_move
from referee.record.parts import Parts, Seats
from referee.record.text import Unreadable
from referee.record.words import split_words


class Grammar:
    """Reads lines about one table's players."""

    def __init__(self, setup: Setup) -> None:
        self._seats = Seats(setup)

    def read(self, text: str) -> Line | None:
        """None for a line that is blank, or only a comment. Raises Unreadable."""
        words = split_words(text)
        if not words:
            return None
        parts = Parts(words, self._seats)
        line = _line(parts)
        parts.finish()
        return line

    def numbered(self, texts: Iterable[str], start: int = 1) -> Iterator[tuple[int, Line]]:
        """Each line with its number, less blanks and comments. Raises Unreadable on reaching it."""
        known: dict[str, Line | None] = {}  # a game repeats most of its lines
        for number, text in enumerate(texts, start):
            try:
                line = known[text] = known.get(text) or self.read(text)
            except Unreadable as error:
                error.line = number
                raise
            if line:
                yield number, line


def _line(parts: Parts) -> Line:
    if parts.accept("set"):
        return read_correction(parts)
    if parts.accept("allow", ":"):
        return replace(read_move(parts), allowed=True)
    if starts_header_line(parts):
        raise Unreadable(say("Header lines come before the first play."))
    return read_move(parts)
