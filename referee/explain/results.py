"""A game in retrospect: bullets turn by turn, and eliminations."""

from referee.engine.seating import seat_players
from referee.engine.state.table import Fall
from referee.history.replay import Replay
from referee.phrase import Phrase, say


def bullets_by_turn(replay: Replay) -> list[tuple[int, ...]]:
    """For each seat, its bullets at the deal and then after each turn."""
    after_turn = {step.turn: step.lives for step in replay.steps if step.logged}
    columns = [tuple(player.life for player in seat_players(replay.game.setup).players)]
    for turn in range(1, max(after_turn, default=0) + 1):
        columns.append(after_turn.get(turn, columns[-1]))
    return [tuple(max(0, life) for life in row) for row in zip(*columns, strict=True)]


def fall_sentence(fall: Fall) -> Phrase:
    if fall.by is None:
        return say("{player} fell, and nobody was responsible.", player=fall.player)
    return say("{killer} eliminated {player}.", killer=fall.by, player=fall.player)
