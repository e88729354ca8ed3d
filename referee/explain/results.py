"""A game in retrospect: bullets turn by turn, eliminations, and an evening's wins."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.engine.game import Game
from referee.engine.seating import seat_players
from referee.engine.state.table import Fall
from referee.explain.seats import seats
from referee.history.replay import Replay
from referee.phrase import Phrase, say
from referee.record.words import plain

Results = list[tuple[str, bool]]  # each player's name, and whether they won


class Tally(NamedTuple):
    name: str
    wins: int
    games: int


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


def results(game: Game) -> Results:
    """Empty until the game is over. A win that hangs on a hidden role doesn't count yet."""
    if game.question:
        return []
    return [(seat.player.name, bool(seat.won)) for seat in seats(game)]


def tally(games: Iterable[Sequence[tuple[str, bool]]]) -> list[Tally]:
    """Most wins first. People go by name, since they may change seats between games."""
    by_name: dict[str, Tally] = {}
    for game in games:
        for name, won in game:
            _, wins, played = by_name.get(plain(name), Tally(name, 0, 0))
            by_name[plain(name)] = Tally(name, wins + won, played + 1)
    return sorted(by_name.values(), key=lambda one: -one.wins)
