"""Changes to the past of a game, and their text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from referee.engine.setup import Setup
from referee.history.replay import Entry
from referee.phrase import say
from referee.record.grammar import Grammar
from referee.record.header import read_header
from referee.record.text import Unreadable
from referee.record.writer import Writer, write_header

_HEADER = "# header"
_PART = re.compile(r"# (replace|insert) ([0-9]{1,9})")


@dataclass(frozen=True)
class Replace:
    """Change an old entry. With no lines it is struck, and keeps its index."""

    index: int
    lines: Entry


@dataclass(frozen=True)
class Insert:
    """Put a new entry at an index. The later ones move up."""

    index: int
    lines: Entry


@dataclass(frozen=True)
class Reheader:
    """Change the header, for the same number of players: a name, the Sheriff, an option."""

    setup: Setup


Part = Replace | Insert


class Origin(NamedTuple):
    entry: int | None  # its index before a repair; None if it is new
    changed: bool


@dataclass(frozen=True)
class Repair:
    """Several changes that are made and undone as one: a fix, and the answers that it needs.

    Each part's index counts the entries as the parts before it leave them.
    """

    parts: tuple[Part, ...] = ()
    setup: Setup | None = None  # a new header, if it changes too

    def plus(self, part: Part) -> Self:
        return replace(self, parts=(*self.parts, part))

    def simplest(self) -> "Replace | Reheader | Repair":
        """The same change, as a plain one where it is only that."""
        if self.setup and not self.parts:
            return Reheader(self.setup)
        if not self.setup and len(self.parts) == 1 and isinstance(self.parts[0], Replace):
            return self.parts[0]
        return self

    @property
    def start(self) -> int:
        """How many entries at the start of the game go as they did."""
        return 0 if self.setup else min((part.index for part in self.parts), default=0)

    def origins(self, entries: int) -> list[Origin]:
        """Where each entry comes from, in a game that had so many `entries` before."""
        origins = [Origin(index, changed=False) for index in range(entries)]
        for part in self.parts:
            if isinstance(part, Insert):
                origins.insert(part.index, Origin(None, changed=True))
            else:
                origins[part.index] = origins[part.index]._replace(changed=True)
        return origins


def write_repair(repair: Repair, setup: Setup) -> str:
    """Record lines, each part's under a comment. `setup` is the header before the repair."""
    return "\n".join(_texts(repair, Writer(setup)))


def _texts(repair: Repair, write: Writer) -> Iterator[str]:
    for part in repair.parts:
        yield f"# {'insert' if isinstance(part, Insert) else 'replace'} {part.index}"
        yield from map(write, part.lines)
    if repair.setup:
        yield from (_HEADER, *write_header(repair.setup))


def read_repair(text: str, setup: Setup) -> Repair:
    """The reverse of `write_repair`. Raises Unreadable."""
    texts, header = text.replace("\r\n", "\n").split("\n"), None
    if _HEADER in texts:
        at = texts.index(_HEADER)
        texts, header = texts[:at], read_header(texts[at + 1 :]).setup
    sections: list[tuple[type[Part], int, list[str]]] = []
    for one in filter(None, texts):
        if title := _PART.fullmatch(one):
            sections.append((Insert if title[1] == "insert" else Replace, int(title[2]), []))
        elif sections:
            sections[-1][2].append(one)
        else:
            raise Unreadable(say("The request could not be understood."))
    read = Grammar(setup).read
    parts = (kind(index, tuple(filter(None, map(read, body)))) for kind, index, body in sections)
    return Repair(tuple(parts), header)
