"""Random games end, with the right winner, and every answer on offer is taken."""

from random import Random

import pytest

from referee.catalog.pages import page_kinds
from referee.catalog.sets import CHARACTERS, EVENTS, SETS, Role
from referee.engine.lines import RevealsEvent, SetLife, SetOut, SetTurn
from referee.engine.rules.play_phase import Play
from referee.phrase import Voice
from referee.record.report import check_record
from referee.record.state import state_of
from referee.record.writer import write_record
from tests.support import oracle
from tests.support.random_player import SET_COMBINATIONS, RandomPlayer, deal

ALL_SETS = tuple(SETS)
# Tables of eight that between them seat every character.
TABLES = [(list(CHARACTERS) * 2)[start : start + 8] for start in range(0, len(CHARACTERS), 8)]


def true_winner(player):
    table, roles = player.game.table, player.roles
    survivors = [roles[one.seat] for one in table.players if one.alive]
    if len(roles) > 3:
        return oracle.winner(survivors)
    if not table.falls:
        return None
    victim, killer, _ = table.falls[0]
    survivors = survivors or [roles[table.falls[-1].player.seat]]
    return oracle.winner_of_three(survivors, roles[victim.seat], killer and roles[killer.seat])


def check_position(player):
    table, question = player.game.table, player.game.question
    for one in table.players:
        assert one.life <= one.max_life
        assert one.life > 0 or not one.alive or one.lifeless or one in table.dying
        assert one.alive or (one.life, one.hand or 0, one.in_play) == (0, 0, {})
        assert (one.hand is not None and one.hand >= 0) == table.setup.counted
        assert sum(bool(card.reach) for card in one.in_play) <= 1
    for happening in table.happenings:
        assert Voice()(happening.phrase)
        assert happening.page is None or happening.page in page_kinds()
    if question:
        assert question.player.alive
        assert table.winner is None
        assert Voice()(question.prompt())
    if isinstance(question, Play):
        assert true_winner(player) is None


def play_to_the_end(player):
    for _ in player.play():
        check_position(player)
    game = player.game
    assert game.table.winner == true_winner(player) is not None
    report = check_record(write_record(game.setup, game.lines))
    assert state_of(report.game) == state_of(game)


@pytest.mark.parametrize("corrections", [0, 0.3])
@pytest.mark.parametrize("counted", [True, False])
@pytest.mark.parametrize("sets", SET_COMBINATIONS, ids="+".join)
def test_every_combination_of_sets(sets, counted, corrections):
    for seed in range(4 if corrections else 1):
        rng = Random(f"{sets} {counted} {seed}")
        setup, roles = deal(rng, sets, counted=counted)
        play_to_the_end(RandomPlayer(rng, setup, roles, corrections=corrections))


@pytest.mark.parametrize("event", EVENTS)
def test_every_character_under_an_event(event):
    for number, characters in enumerate(TABLES):
        rng = Random(f"{event} {number}")
        setup, roles = deal(rng, ALL_SETS, counted=rng.random() < 0.7, characters=characters)
        player, sheriff = RandomPlayer(rng, setup, roles), roles.index("sheriff")
        player.game.enter(SetTurn(sheriff, start=True))
        player.game.enter(RevealsEvent(sheriff, event))
        finish_turn(player)
        for seat in set(range(len(roles))) - {sheriff}:
            set_lives(player, player.game.table.players, 3)
            player.game.enter(SetTurn(seat, start=True))
            finish_turn(player)
        assert [one.id for one in player.game.table.events] == [event]
        player.game.enter(SetOut(roles.index("outlaw"), Role.OUTLAW))
        set_lives(player, player.game.table.living(), 1)  # for a short game
        play_to_the_end(player)


def set_lives(player, players, life):
    for one in players:
        player.game.enter(SetLife(one.seat, life))


def finish_turn(player):
    turn = player.game.table.turn
    for _ in player.play():
        check_position(player)
        if player.game.table.turn is not turn:
            return
