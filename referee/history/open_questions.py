"""Questions that a repair has raised in the middle of a game, which no later entry answers.

Make an old miss a last bullet, and the player is dying there. Until that is answered where it
arose, every later line is refused.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.engine.lines import Discards, Draws, EndsTurn, Loses, Plays, RevealsEvent, Uses
from referee.history.repairs import Insert, Part, Replace
from referee.history.replay import Entry, Logged, Replay
from referee.phrase import Phrase


class OpenQuestion(NamedTuple):
    """A question, and the point of the log where its answer belongs."""

    prompt: Phrase
    entry: int  # the index of the entry that should have answered it
    place: int  # of the line within that entry
    lines_taken: int  # by the game, when it was asked

    def answered(self, answer: Entry, entries: Sequence[Entry]) -> Part:
        """An answer is an entry of its own, unless the question arose inside one."""
        if not self.place:
            return Insert(self.entry, answer)
        lines = entries[self.entry]
        return Replace(self.entry, (*lines[: self.place], *answer, *lines[self.place :]))


def open_questions(replay: Replay, start: int = 0) -> Iterator[OpenQuestion]:
    """From an entry on. A stray line or two before the right answer leave nothing open."""
    waiting: OpenQuestion | None = None
    reported = False
    for index, step in enumerate(replay.steps[start:], start):
        if step.fits:
            if step.logged:
                waiting, reported = None, False
            continue
        place, taken = 0, replay.lines_before(index)
        for one in step.logged:
            if one.awaited and not reported:
                waiting = waiting or OpenQuestion(one.awaited.prompt, index, place, taken)
                if reported := _moves_on(one, step.player):
                    yield waiting
            if one.taken:
                waiting, reported = None, False
            place, taken = place + (not one.implied), taken + one.taken
    if waiting and not reported:
        yield waiting


def blocking_question(replay: Replay) -> OpenQuestion | None:
    """The question at which the game is stuck, if every entry since has been passed over."""
    start = len(replay.steps)
    while start and not any(one.taken for one in replay.steps[start - 1].logged):
        start -= 1
    questions = open_questions(replay, max(0, start - 1))
    return next((one for one in questions if one.lines_taken == len(replay.game.lines)), None)


def _moves_on(refused: Logged, on_turn: int) -> bool:
    """Whether a line shows that the table had gone on to something else."""
    line = refused.line
    if isinstance(line, (Plays, Uses)) and refused.awaited:
        return line.player == on_turn != refused.awaited.player
    return refused.implied or isinstance(line, (Draws, RevealsEvent, Loses, Discards, EndsTurn))
