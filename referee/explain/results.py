"""A game in retrospect: bullets turn by turn, and eliminations."""

from itertools import groupby

from referee.engine.game import Game
from referee.engine.lines import ChangeLife
from referee.engine.seating import seat_players
from referee.engine.state.table import Fall
from referee.history.replay import Replay, Step
from referee.history.turns import has_turns
from referee.phrase import Phrase, say

Lives = tuple[int, ...]  # by seat


def lives_by_turn(replay: Replay) -> list[Lives]:
    """At the deal, and then at the end of each turn."""
    after_turn: dict[int, Lives] = {}
    for step in replay.steps:
        if step.logged:
            after_turn |= _ends_of_turns(step)
    columns = [_dealt(replay)]
    for turn in range(1, max(after_turn, default=0) + 1):
        columns.append(after_turn.get(turn, columns[-1]))
    return columns


def _ends_of_turns(step: Step) -> dict[int, Lives]:
    """An entry that ends a turn also holds what the next began with, which is taken back out."""
    ends: dict[int, Lives] = {}
    lives = step.lives
    for logged in reversed(step.logged):
        for happening in reversed(logged.happenings):
            if happening.turn > step.turn and (change := happening.life):
                ends.setdefault(happening.turn, lives)
                seat = change.seat
                lives = (*lives[:seat], lives[seat] - change.amount, *lives[seat + 1 :])
    return ends | {step.turn: lives}


def lives_by_change(replay: Replay) -> list[Lives]:
    """At the deal, and then each time that anyone's changed."""
    return [lives for lives, _ in groupby([_dealt(replay), *(one.lives for one in replay.steps)])]


def is_told_by_turn(game: Game) -> bool:
    """Whether turns are the better measure of a game: most of it may have been bullets only."""
    changes = sum(isinstance(line, ChangeLife) for line in game.lines)
    return has_turns(game) and changes <= game.table.turn.number


def _dealt(replay: Replay) -> Lives:
    return tuple(player.life for player in seat_players(replay.game.setup).players)


def fall_sentence(fall: Fall) -> Phrase:
    if fall.by is None:
        return say("{player} fell, and nobody was responsible.", player=fall.player)
    return say("{killer} eliminated {player}.", killer=fall.by, player=fall.player)
