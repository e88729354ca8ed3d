"""A game as a record to keep."""

from collections.abc import Iterator
from dataclasses import replace

from referee.engine.lines import Dies, Line, SetOut
from referee.engine.state.table import Table
from referee.history.replay import Logged, Replay
from referee.record.text import IMPLIED_MARK
from referee.record.writer import Writer, under_header

# Comments, so that the record is legal as it stands. `importing` reads them back.
MISFIT_MARK = "# no longer fits:"
LET_STAND_MARK = "# let stand by a repair"


def export(replay: Replay, *, public: bool = False) -> str:
    """A `public` record has no role that the table hasn't seen."""
    table, setup = replay.game.table, replay.game.setup
    if public:
        seats = [
            seat if player.role_shown else seat._replace(role=None)
            for seat, player in zip(setup.seats, table.players, strict=True)
        ]
        setup = replace(setup, seats=tuple(seats))
    return under_header(setup, _texts(replay, Writer(setup), public=public))


def added_bytes(replay: Replay) -> int:
    """How much an export adds for lines that a repair has let stand or put back in turn."""
    write, added = Writer(replay.game.setup), 0
    for step in replay.steps:
        for one in () if step.fits else step.logged:
            if one.implied:
                added += len(_marked(one, write(one.line)).encode()) + 1
            elif one.misfit and one.taken:
                added += len(_marked(one, ""))
    return added


def _texts(replay: Replay, write: Writer, *, public: bool) -> Iterator[str]:
    table, after_implied = replay.game.table, False
    for one in replay.logged():
        # That a line doesn't fit can give a hidden role away. One that implies a turn can't.
        if one.taken or after_implied or not public:
            text = write(with_role(one.line, table) if public else one.line)
            yield _marked(one, text) if one.misfit else text
        after_implied = one.implied


def _marked(misfit: Logged, text: str) -> str:
    if not misfit.taken:
        return f"{MISFIT_MARK} {text}"
    return f"{text}  {IMPLIED_MARK if misfit.implied else LET_STAND_MARK}"


def with_role(line: Line, table: Table) -> Line:
    """Spell out a role that may have followed from those now left out of the header."""
    if isinstance(line, (Dies, SetOut)) and table.players[line.player].role_shown:
        return replace(line, role=table.players[line.player].role)
    return line
