"""Reading an export back into the game that it came from."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from referee.engine.lines import Line, Move
from referee.history.export import LET_STAND_MARK, MISFIT_MARK
from referee.record.grammar import Grammar
from referee.record.header import read_header
from referee.record.text import IMPLIED_MARK, Unreadable, decode, split_lines


def entered_lines(source: str | bytes) -> list[Line]:
    """A legal record's lines as they were entered, before a repair made misfits of any.

    Store them with `History.restore`, and the replay marks the same ones again.
    """
    return list(_entered(split_lines(decode(source) if isinstance(source, bytes) else source)))


def _entered(texts: list[str]) -> Iterator[Line]:
    header = read_header(texts)
    read = Grammar(header.setup).read
    # The header's length takes in the comments below it, and a misfit may be among them.
    first = header.length
    while texts[first - 1].strip()[:1] in ("", "#"):
        first -= 1
    for text in map(str.strip, texts[first:]):
        if text.startswith(MISFIT_MARK):
            with suppress(Unreadable):  # then it is someone's own comment
                yield from filter(None, [read(text.removeprefix(MISFIT_MARK))])
        elif not text.endswith(IMPLIED_MARK) and (line := read(text)):
            if isinstance(line, Move) and text.endswith(LET_STAND_MARK):
                line = replace(line, allowed=False)
            yield line
