"""Everything that was done to a game's record, so that any of it can be undone."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.engine.lines import Move
from referee.engine.seating import seat_players
from referee.engine.setup import Setup
from referee.engine.verdicts import Refusal
from referee.history.open_questions import blocking_question
from referee.history.repairs import Insert, Reheader, Repair, Replace
from referee.history.replay import Entry, EntryRefused, Replay

__all__ = [
    "Add", "Change", "Done", "Edit", "History", "NotPossible",
    "Redo", "Reheader", "Repair", "Replace", "Undo",
]  # fmt: skip


@dataclass(frozen=True)
class Add:
    lines: Entry


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


Edit = Add | Replace | Reheader | Repair
Change = Edit | Undo | Redo


class _Remove(NamedTuple):
    entry: int


_Operation = Replace | Insert | Reheader | _Remove


class Done(NamedTuple):
    edit: Edit
    inverse: tuple[_Operation, ...]  # none for an Add, whose entry is the last when it is undone


class NotPossible(Exception):
    """There is nothing to undo or redo, no such entry, or another number of players."""


class History:
    """A game's header and entries, with the edits that can be undone and redone."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.entries: list[Entry] = []
        self.done: list[Done] = []
        self.undone: list[Edit] = []
        self._replay: Replay | None = None
        self._sound = 0  # how many of the replay's steps no edit has outdated

    @property
    def replay(self) -> Replay:
        """The game now. Only what follows the earliest edited entry is played again."""
        if self._replay is None:
            self._replay = Replay(self.setup)
        elif self._sound < len(self._replay.steps):
            self._replay = self._replay.rewound(self._sound)
        for entry in self.entries[len(self._replay.steps) :]:
            self._replay.add_stored(entry)
        self._sound = len(self.entries)
        return self._replay

    def entering(self, entry: Entry) -> Add | Repair:
        """What a tap does. It adds an entry, unless that answers a question left open earlier."""
        question = blocking_question(self.replay)
        if question and isinstance(entry[0], Move):
            self.check_entry(entry, len(self.entries))
            return Repair((question.answered(entry, self.entries),))
        return Add(entry)

    def apply(self, change: Change) -> Replay:
        """Make a new change, or raise EntryRefused, SeatRefusal or NotPossible."""
        if isinstance(change, Add):
            self.replay.add(change.lines)
            self.restore(change)
            self._sound += 1
        else:
            self._check(change)
            self.restore(change)
        return self.replay

    def restore(self, change: Change) -> None:
        """Make a change that was accepted once, whatever the rules say of it now."""
        match change:
            case Undo():
                edit, inverse = self.done.pop()
                self.undone.append(edit)
                for operation in inverse or [_Remove(len(self.entries) - 1)]:
                    self._operate(operation)
            case Redo():
                self.done.append(self._edit(self.undone.pop()))
            case _:
                self.undone.clear()
                self.done.append(self._edit(change))

    def trial(self, repair: Repair) -> "History":
        """Another history, as this one would be after a repair. Raises as `apply` does."""
        self._check(repair)
        trial = History(self.setup)
        trial.entries = list(self.entries)
        trial.restore(repair)
        if repair.start:
            trial._replay = self.replay.rewound(repair.start)
            trial._sound = len(trial._replay.steps)
        return trial

    def check_entry(self, entry: Entry, index: int) -> None:
        """Raise EntryRefused unless an entry would have been legal at that point."""
        game = self.replay.game_at(index)
        for place, line in enumerate(entry):
            try:
                game.enter(line)
            except Refusal as refusal:
                raise EntryRefused(place, refusal) from None

    def _check(self, change: Change) -> None:
        match change:
            case Undo() if not self.done:
                raise NotPossible
            case Redo() if not self.undone:
                raise NotPossible
            case Replace():
                self._check(Repair((change,)))
            case Reheader(setup):
                if len(setup.seats) != len(self.setup.seats):
                    raise NotPossible
                seat_players(setup)
            case Repair(parts, header):
                if header:
                    self._check(Reheader(header))
                elif not parts:
                    raise NotPossible
                count = len(self.entries)
                for part in parts:
                    count += isinstance(part, Insert)
                    if not 0 <= part.index < count or (isinstance(part, Insert) and not part.lines):
                        raise NotPossible

    def _edit(self, edit: Edit) -> Done:
        if isinstance(edit, Add):
            self.entries.append(edit.lines)
            return Done(edit, ())
        operations: list[_Operation] = [*edit.parts] if isinstance(edit, Repair) else [edit]
        if isinstance(edit, Repair) and edit.setup:
            operations.append(Reheader(edit.setup))
        return Done(edit, tuple(map(self._operate, operations))[::-1])

    def _operate(self, operation: _Operation) -> _Operation:
        """Change the header or one entry, and give what would change it back."""
        inverse: _Operation
        match operation:
            case Reheader(setup):
                inverse, self.setup, self._replay = Reheader(self.setup), setup, None
                return inverse
            case Replace(index, lines):
                inverse, self.entries[index] = Replace(index, self.entries[index]), lines
            case Insert(index, lines):
                inverse = _Remove(index)
                self.entries.insert(index, lines)
            case _Remove(index):
                inverse = Insert(index, self.entries.pop(index))
        self._sound = min(self._sound, index)
        return inverse
