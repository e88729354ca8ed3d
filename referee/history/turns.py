"""The log, by turn and by page."""

from collections.abc import Iterable
from itertools import accumulate, takewhile
from typing import NamedTuple

from referee.engine.game import Game
from referee.engine.lines import ChangeLife, EndsTurn, SetTurn
from referee.engine.verdicts import Happening
from referee.history.replay import Replay, Step
from referee.phrase import Phrase

LINES_A_PAGE = 300
MOST_LINES_TOLD = 50  # of one entry: a program may send a whole game as one


class LoggedTurn(NamedTuple):
    number: int
    seat: int
    player: str
    opening: list[Phrase]  # what happened by itself as it began, such as High Noon's wound
    steps: list[tuple[int, Step]]  # each with its entry's index


def turns(replay: Replay, start: int = 0, end: int | None = None) -> list[LoggedTurn]:
    """The entries between two indexes, less those that were struck."""
    names, found = replay.game.setup.names, list[LoggedTurn]()

    def turn(number: int, seat: int) -> LoggedTurn:
        if not found or (found[-1].number, found[-1].seat) != (number, seat):
            found.append(LoggedTurn(number, seat, names[seat], [], []))
        return found[-1]

    for index, step in enumerate(replay.steps[start:end], start):
        if step.logged:
            own, later = _split(step)
            turn(step.turn, step.player).steps.append((index, own))
            for happening in later:
                turn(happening.turn, happening.seat).opening.append(happening.phrase)
    return found


def _split(step: Step) -> tuple[Step, list[Happening]]:
    """An entry that passes the turn on, and apart from it what happens as the next one begins."""
    *earlier, last = step.logged
    later = [one for one in last.happenings if one.turn > step.turn]
    if not later:
        return step, []
    own = last._replace(happenings=last.happenings[: -len(later)])
    return step._replace(logged=[*earlier, own]), later


def has_turns(game: Game) -> bool:
    """False while a table has tracked bullets alone, and so has never said whose turn it is."""
    kinds = set(map(type, game.lines))
    return bool(kinds & {EndsTurn, SetTurn}) or not (game.setup.bullets_only or ChangeLife in kinds)


def page_start(replay: Replay, end: int) -> int:
    """The index of the first entry on the page of the log that ends before `end`."""
    return end - _page_length(reversed(replay.steps[:end]))


def page_end(replay: Replay, start: int) -> int:
    """The index after the last entry on the page of the log that begins at `start`."""
    return start + _page_length(replay.steps[start:])


def _page_length(steps: Iterable[Step]) -> int:
    """How many of these steps fit on a page."""
    totals = accumulate(min(len(step.logged), MOST_LINES_TOLD) for step in steps)
    return sum(1 for _ in takewhile(lambda lines: lines <= LINES_A_PAGE, totals))
