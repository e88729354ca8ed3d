"""What a phone that only watches shows under the ring."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from referee.engine.game import Game
from referee.engine.parameters import seat_key
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.victory import reason
from referee.engine.state.player import Player
from referee.explain.hints import hints
from referee.explain.sentences import story
from referee.history.replay import Replay
from referee.phrase import Phrase, say
from referee.screen.board import Board
from referee.screen.panels.panel import Panel, Tap

_PLAYS_SHOWN = 5


def watchers_board(game: Game, path: Sequence[str]) -> Board:
    """The first tap picks the watcher's own seat. A second looks at someone else's."""
    by_key = {seat_key(player): player for player in game.table.players}
    seats = [by_key[key] for key in path[:2] if key in by_key]
    me = seats[0] if seats else None
    panel = _panel(game, me)
    again = partial(_panel, game, me)
    panel.seats = {one.seat: Tap(key, one.name, again) for key, one in by_key.items()}
    panel.focus = seats[-1] if seats else None
    return Board(game, panel, [seat_key(me)] if me else [], viewer=me, bottom=me)


def _panel(game: Game, me: Player | None) -> Panel:
    """Reminders are only for whoever is asked."""
    question = game.question
    if question is None:
        return Panel(reason(game.table))
    if game.setup.bullets_only:
        return Panel(say("Only life is entered in this game."))
    play = question.successor() if isinstance(question, Draw) else None
    reminders = hints(question, play) if question.player is me else []
    return Panel((play or question).prompt(), hints=reminders)


def last_plays(replay: Replay) -> list[list[Phrase]]:
    """The latest entries in sentences, newest first."""
    steps = (step for step in reversed(replay.steps) if step.logged)
    return [list(story(step, replay.game.setup.names)) for step in islice(steps, _PLAYS_SHOWN)]
