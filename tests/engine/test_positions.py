"""A position can be written down, read back, and played on from."""

from random import Random

import pytest

from referee.engine.game import Game
from referee.engine.lines import EndsTurn, Plays, Seen
from referee.engine.rules.positions import position_of
from referee.engine.verdicts import Refusal
from referee.record.report import check_record
from referee.record.state import state_of
from referee.record.writer import write_record
from tests.support.cases import play
from tests.support.random_player import SET_COMBINATIONS, RandomPlayer, deal

HEADER = "".join(f"player {name}: anyone\n" for name in ("Bob", "Cy", "Di"))
HEADER = "sets: high-noon\nplayer Ann: anyone, sheriff\n" + HEADER


def rebuilt(game):
    """By way of its text."""
    return play(write_record(game.setup, game.snapshot()))


def legal_moves(game):
    now = game.question.answers() if game.question else []
    return now, [(type(one), one.player.seat, one.source) for one in game.lapsed]


@pytest.mark.parametrize("sets", SET_COMBINATIONS, ids="+".join)
def test_a_rebuilt_game_accepts_the_same_moves_and_goes_on_alike(sets):
    rng, counted = Random(f"position {sets}"), SET_COMBINATIONS.index(sets) % 3 > 0
    player = RandomPlayer(rng, *deal(rng, sets, counted=counted), corrections=0.1)
    twin = Game(player.game.setup)
    for line in player.play():
        game = player.game
        twin.enter(line)
        assert position_of(twin.table) == position_of(game.table)
        if rng.random() < 0.1:
            twin = rebuilt(game)
            assert legal_moves(twin) == legal_moves(game)
            assert state_of(twin) == state_of(game)


def test_the_position_of_the_deal():
    game = play(HEADER + "Ann draws")
    assert write_record(game.setup, game.snapshot()).splitlines()[-1] == (
        "set position: player Ann (is anyone, shown sheriff, life 5, hand 7), "
        "player Bob (is anyone, life 4, hand 4), player Cy (is anyone, life 4, hand 4), "
        "player Di (is anyone, life 4, hand 4), turn Ann (number 1, phase play), pile round"
    )


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("life 5", "life 6", "illegal"),
        ("life 5", "life 0", "illegal"),
        ("shown sheriff", "shown outlaw", "illegal"),
        ("Bob (is anyone", "Bob (shown sheriff, is anyone", "illegal"),
        ("Bob (is anyone", "Bob (is vera-custer", "illegal"),
        ("Bob (is anyone", "Bob (has beer, is anyone", "illegal"),
        ("Bob (is anyone", "Bob (mark nonsense, is anyone", "illegal"),
        ("phase play", "phase lunch", "illegal"),
        ("pile round", "pile square", "illegal"),
        ("life 5", "life five", "unreadable"),
        ("life 5", "lives 5", "unreadable"),
        ("player Cy", "player Bob", "unreadable"),
        ("phase play)", "phase play", "unreadable"),
    ],
)
def test_an_impossible_position_is_refused(old, new, status):
    game = play(HEADER + "Ann draws")
    record = write_record(game.setup, game.snapshot())
    assert check_record(record.replace(old, new, 1)).status == status


def test_going_back_costs_no_more_late_in_a_game(monkeypatch):
    game = play("hands: uncounted\n" + HEADER.replace("high-noon", "base"))
    taken, take = [], Game._take
    monkeypatch.setattr(Game, "_take", lambda *args: taken.append(0) or take(*args))
    for _ in range(200):
        seat = game.table.turn.player.seat
        with pytest.raises(Refusal):  # after the draw has lapsed for it
            game.enter(Plays(seat, Seen("bang"), (seat + 2) % 4))
        game.enter(EndsTurn(seat))
    assert len(taken) < 1000
