"""What a phone that only watches shows under the ring."""

from collections.abc import Sequence
from itertools import islice

from referee.engine.game import Game
from referee.engine.parameters import seat_key
from referee.explain.sentences import story
from referee.history.replay import Replay
from referee.phrase import Phrase
from referee.screen.board import Board
from referee.screen.panels import watching

_PLAYS_SHOWN = 5


def watchers_board(game: Game, path: Sequence[str]) -> Board:
    """The first tap picks the watcher's own seat. A second looks at someone else's."""
    by_key = {seat_key(player): player for player in game.table.players}
    seats = [by_key[key] for key in path[:2] if key in by_key]
    panel = watching.watching_panel(game, seat_key(seats[-1]) if seats else None)
    me = seats[0] if seats else None
    return Board(game, panel, [seat_key(me)] if me else [], viewer=me, bottom=me)


def last_plays(replay: Replay) -> list[list[Phrase]]:
    """The latest entries in sentences, newest first."""
    steps = (step for step in reversed(replay.steps) if step.logged)
    return [list(story(step, replay.game.setup.names)) for step in islice(steps, _PLAYS_SHOWN)]
