"""Everything that was done to a game's record, so that any of it can be undone."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.engine.seating import seat_players
from referee.engine.setup import Setup
from referee.history.replay import Entry, Replay


@dataclass(frozen=True)
class Add:
    lines: Entry


@dataclass(frozen=True)
class Replace:
    """Change an old entry. With no lines it is struck, and keeps its index."""

    index: int
    lines: Entry


@dataclass(frozen=True)
class Reheader:
    """Change the header, for the same number of players: a name, the Sheriff, an option."""

    setup: Setup


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


Edit = Add | Replace | Reheader
Change = Edit | Undo | Redo


class Done(NamedTuple):
    edit: Edit
    inverse: Replace | Reheader | None  # None: drop the last entry


class NotPossible(Exception):
    """There is nothing to undo or redo, no such entry, or another number of players."""


class History:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.entries: list[Entry] = []
        self.done: list[Done] = []
        self.undone: list[Edit] = []
        self._replay: Replay | None = None

    @property
    def replay(self) -> Replay:
        if self._replay is None:
            self._replay = Replay(self.setup, self.entries)
        return self._replay

    def apply(self, change: Change) -> None:
        """Make a new change, or raise EntryRefused, SeatRefusal or NotPossible."""
        if isinstance(change, Add):
            self.replay.add(change.lines)
            self._record(change)
        else:
            self._check(change)
            self.restore(change)

    def restore(self, change: Change) -> None:
        """Make a change that was accepted once, whatever the rules say of it now."""
        if self._replay and isinstance(change, Add):
            self._replay.add_stored(change.lines)
        else:
            self._replay = None
        self._record(change)

    def preview(self, edit: Replace | Reheader) -> Replay:
        """The game as it would be after a repair."""
        self._check(edit)
        trial = History(self.setup)
        trial.entries = list(self.entries)
        trial.restore(edit)
        return trial.replay

    def as_it_was(self, entries: int) -> Replay:
        """The game after its first so many entries."""
        return Replay(self.setup, self.entries[:entries])

    def _check(self, change: Change) -> None:
        match change:
            case Undo() if not self.done:
                raise NotPossible
            case Redo() if not self.undone:
                raise NotPossible
            case Replace(index) if not 0 <= index < len(self.entries):
                raise NotPossible
            case Reheader(setup):
                if len(setup.seats) != len(self.setup.seats):
                    raise NotPossible
                seat_players(setup)

    def _record(self, change: Change) -> None:
        match change:
            case Undo():
                edit, inverse = self.done.pop()
                self.undone.append(edit)
                if inverse:
                    self._edit(inverse)
                else:
                    self.entries.pop()
            case Redo():
                self.done.append(self._edit(self.undone.pop()))
            case _:
                self.undone.clear()
                self.done.append(self._edit(change))

    def _edit(self, edit: Edit) -> Done:
        match edit:
            case Add(lines):
                self.entries.append(lines)
                return Done(edit, None)
            case Replace(index, lines):
                old, self.entries[index] = self.entries[index], lines
                return Done(edit, Replace(index, old))
            case Reheader(setup):
                before, self.setup = self.setup, setup
                return Done(edit, Reheader(before))
