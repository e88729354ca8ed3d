"""A game as a record to keep."""

from dataclasses import replace

from referee.engine.lines import Dies, Line, SetOut
from referee.engine.state.table import Table
from referee.history.replay import Replay
from referee.record.writer import Writer, under_header


def export(replay: Replay, *, public: bool = False) -> str:
    """A `public` record has no role that the table hasn't seen."""
    table, setup = replay.game.table, replay.game.setup
    if public:
        seats = [
            seat if player.role_shown else seat._replace(role=None)
            for seat, player in zip(setup.seats, table.players, strict=True)
        ]
        setup = replace(setup, seats=tuple(seats))
    write = Writer(setup)
    texts = []
    for line, _, _, taken in replay.logged():
        if taken:
            texts.append(write(with_role(line, table) if public else line))
        elif not public:
            texts.append(f"# no longer fits: {write(line)}")
    return under_header(setup, texts)


def with_role(line: Line, table: Table) -> Line:
    """Spell out a role that may have followed from those now left out of the header."""
    if isinstance(line, (Dies, SetOut)) and table.players[line.player].role_shown:
        return replace(line, role=table.players[line.player].role)
    return line
