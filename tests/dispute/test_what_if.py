"""A live game, retold in a link."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest
import segno

from referee.dispute.judgement import judge_dispute
from referee.dispute.link import read_link, record_of, write_link
from referee.dispute.what_if import what_if
from referee.engine.game import Game
from referee.engine.lines import Dies, EndsTurn, Plays, RevealsEvent, Seen
from referee.record.state import state_of
from tests.dispute.positions import after
from tests.support.cases import play
from tests.support.random_player import SET_COMBINATIONS, RandomPlayer, deal

SECRETS = """hands: uncounted
player Ann: willy-the-kid, outlaw
player Bob: el-gringo, sheriff
player Cy: lucky-duke, renegade
player Di: suzy-lafayette, outlaw
player Ed: anyone, deputy
"""


@pytest.mark.parametrize("counted", [True, False])
@pytest.mark.parametrize("sets", [one for one in SET_COMBINATIONS if len(one) != 3], ids="+".join)
def test_a_random_game_is_the_same_after_the_link(sets, counted):
    rng = Random(f"{sets} {counted}")
    player = RandomPlayer(rng, *deal(rng, sets, counted=counted))
    for _ in islice(player.play(), 300):
        if rng.random() < 0.06 or player.game.question is None:
            code = write_link(what_if(player.game))
            again = read_link(code).position()
            assert state_of(again) == state_of(player.game, public=True)
            assert public_answers(again) == public_answers(player.game)
            assert len(code) < 1200


def public_answers(game):
    answers = game.question.answers() if game.question else []
    return [move for move in answers if not isinstance(move, Dies)]


def test_an_event_that_has_come_up_cannot_come_again():
    header = "sets: high-noon\n" + SECRETS + "set turn Bob start\n"
    game = play(
        header + "Bob reveals blessing\nset turn Bob start\nBob reveals curse\nset turn Bob start"
    )
    assert judge_dispute(what_if(game).asking(RevealsEvent(1, "blessing"))).verdict.answer == "no"


def test_the_link_stays_small_however_long_the_game():
    game = play(SECRETS)
    for _ in range(600):
        game.enter(EndsTurn(game.table.turn.player.seat))
    address = "http://192.168.100.100:5000/d/" + write_link(what_if(game))
    assert segno.make_qr(address).version <= 9


def test_the_open_question_and_the_bang_already_played_come_along():
    game = play(SECRETS + "Bob plays bang on Cy\nCy dodges\nBob plays duel on Ann\nAnn dodges")
    dispute = what_if(game)
    assert dispute.position().question.player.name == "Bob"
    dispute = dispute.asking(
        play(SECRETS + "Bob plays duel on Ann\nAnn dodges\nBob takes hit").lines[-1]
    )
    assert judge_dispute(dispute.asking(Plays(1, Seen("bang"), 0))).verdict.answer == "no"


def test_roles_that_the_table_has_not_seen_leave_no_trace():
    game = play(SECRETS + "set Ann life 1\nBob plays bang on Ann\nAnn takes hit\nAnn dies")
    record = record_of(what_if(game))
    assert "renegade" not in record
    assert "deputy" not in record
    assert "player Di: suzy-lafayette\n" in record
    seats = list(game.setup.seats)
    seats[2], seats[3] = (
        seats[2]._replace(role=seats[3].role),
        seats[3]._replace(role=seats[2].role),
    )
    assert record_of(what_if(Game(replace(game.setup, seats=tuple(seats)), game.lines))) == record


def test_the_number_of_players_that_it_has_changes_nothing():
    dispute = what_if(play(SECRETS + "set Cy has barrel\nBob plays bang on Cy"))
    assert after("table/players-5", start=dispute) == dispute


def test_another_number_of_players_keeps_the_seats_that_remain():
    game = play(SECRETS.replace("Ann", "Flo") + "set Cy has barrel\nset Cy life 2")
    table = after("table/players-7", start=what_if(game)).position().table
    assert table.setup.names == ("Flo", "Bob", "Cy", "Di", "Ed", "Ann", "Gus")
    sheriff, cy = table.players[1:3]
    assert (sheriff.role, sheriff.life, table.turn.player) == ("sheriff", 4, sheriff)
    assert (cy.character.id, cy.life, [card.id for card in cy.in_play]) == (
        "lucky-duke",
        2,
        ["barrel"],
    )
