"""Random games end, with the right winner, and every answer on offer is taken."""

from random import Random

import pytest

from referee.catalog.pages import page_kinds
from referee.catalog.sets import CHARACTERS, EVENTS, SETS
from referee.engine.lines import RevealsEvent, SetEvent, SetLife, SetTurn
from referee.engine.rules.choices import ShowRole
from referee.engine.rules.play_phase import Play
from referee.engine.sets import PIECES
from referee.engine.sets.common.round_events import ROUND
from referee.phrase import Voice
from referee.record.report import check_record
from referee.record.state import state_of
from referee.record.writer import write_record
from tests.support.random_player import SET_COMBINATIONS, RandomPlayer, deal

ALL_SETS = tuple(SETS)
# Tables of eight that between them seat every character.
TABLES = [(list(CHARACTERS) * 2)[start : start + 8] for start in range(0, len(CHARACTERS), 8)]


def check_position(player):
    table, question = player.game.table, player.game.question
    for one in table.players:
        assert one.life <= one.max_life
        assert one.life > 0 or not one.alive or one.lifeless or one in table.dying
        assert one.alive or (one.life, one.hand or 0, one.in_play) == (0, 0, {})
        assert (one.hand is not None and one.hand >= 0) == table.setup.counted
        assert not (one.lifeless and one.life)
        assert all(count >= 0 for count in one.tokens.values())
        assert all(on["loads"] <= 4 for on in (one.tokens, *one.in_play.values()))
        assert one.alive or not one.tokens["loads"]
        assert sum(bool(card.reach) for card in one.in_play) <= 1
        on_turn = table.turn.marks if one is table.turn.player else []
        for piece in (one.character, *one.abilities, *one.in_play, *one.marks, *on_turn):
            assert set(piece.hooks) <= one.hooks <= table.held_hooks
    for happening in table.happenings:
        assert Voice()(happening.phrase)
        assert happening.page is None or happening.page in page_kinds()
    if question:
        assert question.player.alive or isinstance(question, ShowRole)
        assert table.winner is None
        assert Voice()(question.prompt())
    if isinstance(question, Play) and not table.tokens["roles-hidden-again"]:
        assert player.true_winner() is None


def play_to_the_end(player):
    for _ in player.play():
        check_position(player)
    game = player.game
    assert game.table.winner == player.true_winner() is not None
    report = check_record(write_record(game.setup, game.lines))
    assert state_of(report.game) == state_of(game)


@pytest.mark.parametrize("corrections", [0, 0.3])
@pytest.mark.parametrize("counted", [True, False])
@pytest.mark.parametrize("sets", SET_COMBINATIONS, ids="+".join)
def test_every_combination_of_sets(sets, counted, corrections):
    rng = Random(f"{sets} {counted} {corrections}")
    play_to_the_end(RandomPlayer(rng, *deal(rng, sets, counted=counted), corrections=corrections))


@pytest.mark.parametrize("seed", range(12))
def test_all_sets_together(seed):
    rng = Random(seed)
    dealt = deal(rng, ALL_SETS, counted=seed % 2 == 0)
    play_to_the_end(RandomPlayer(rng, *dealt, corrections=0.1))


@pytest.mark.parametrize("event", EVENTS)
def test_every_character_has_a_turn_under_an_event(event):
    for number, characters in enumerate(TABLES):
        rng = Random(f"{event} {number}")
        setup, roles = deal(rng, ALL_SETS, counted=rng.random() < 0.7, characters=characters)
        player, sheriff = RandomPlayer(rng, setup, roles), roles.index("sheriff")
        player.enter(SetTurn(sheriff, start=True))
        if PIECES[event].deck == ROUND:
            player.enter(RevealsEvent(sheriff, event))
            finish_turn(player)
        for seat in range(len(roles)):
            player.enter(SetEvent(event))
            set_lives(player, player.game.table.players, 3)
            player.enter(SetTurn(seat, start=seat != sheriff))
            finish_turn(player)
    set_lives(player, player.game.table.living(), 1)  # for a short game
    play_to_the_end(player)


def set_lives(player, players, life):
    for one in players:
        player.enter(SetLife(one.seat, min(life, one.max_life)))


def finish_turn(player):
    turn = player.game.table.turn
    for _ in player.play():
        check_position(player)
        if player.game.table.turn is not turn:
            return
