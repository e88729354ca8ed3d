"""Every set of survivors leads to the right winner."""

from itertools import combinations, permutations

import pytest

from referee.catalog.sets import Role
from referee.engine.game import Game
from referee.engine.lines import Dies, Loses, RevealsRole, SetOut, SetTurn
from referee.engine.rules.victory import has_won
from referee.engine.setup import Seat, Setup
from tests.support import oracle
from tests.support.random_player import NAMES

SETS = ("base", "dodge-city")
# In the order in which the rulebooks add them.
ROLES = list(map(Role, ["sheriff", "renegade", "outlaw", "outlaw", "deputy", "outlaw", "deputy"]))
ROLES.append(Role.RENEGADE)
THREE = (Role.DEPUTY, Role.OUTLAW, Role.RENEGADE)
TEAMS = {"law": {"sheriff", "deputy"}, "outlaws": {"outlaw"}, "renegade": {"renegade"}}


def every_set_of_survivors(players):
    return [kept for size in range(players + 1) for kept in combinations(range(players), size)]


def game_with(players, survivors, *, roles_shown=True):
    seats = [Seat(NAMES[0], role=Role.SHERIFF), *map(Seat, NAMES[1:players])]
    out = [seat for seat in range(players) if seat not in survivors]
    lines = [SetOut(seat, ROLES[seat] if roles_shown else None) for seat in out]
    return Game(Setup(tuple(seats), SETS), lines)


@pytest.mark.parametrize("players", range(4, 9))
def test_the_roles_of_the_fallen_name_the_winner(players):
    for survivors in every_set_of_survivors(players):
        game = game_with(players, survivors)
        winner = oracle.winner([ROLES[seat] for seat in survivors])
        assert game.table.winner == winner, survivors
        assert (game.question is None) == (winner is not None)


@pytest.mark.parametrize("players", range(4, 9))
def test_a_role_left_out_never_gives_a_wrong_winner(players):
    for survivors in every_set_of_survivors(players):
        game = game_with(players, survivors, roles_shown=False)
        assert game.table.winner in (None, oracle.winner([ROLES[seat] for seat in survivors]))


@pytest.mark.parametrize("players", range(4, 9))
def test_fallen_team_mates_win_too_but_no_fallen_renegade(players):
    for survivors in every_set_of_survivors(players):
        game = game_with(players, survivors)
        if winner := game.table.winner:
            for seat in survivors:
                game.enter(RevealsRole(seat, ROLES[seat]))
            for one in game.table.players:
                wins = one.role in TEAMS[winner] and (one.alive or winner != "renegade")
                assert has_won(game.table, one) is wins


@pytest.mark.parametrize("second", [0, 1])
@pytest.mark.parametrize("by", [None, 0, 1, 2])
@pytest.mark.parametrize("victim", range(3))
@pytest.mark.parametrize("roles", list(permutations(THREE))[::3])
def test_three_players(roles, victim, by, second):
    seats = tuple(Seat(name, role=role) for name, role in zip(NAMES, roles, strict=False))
    game = Game(Setup(seats, SETS), [SetTurn(0), Loses(victim, 4, by), Dies(victim)])
    left = [seat for seat in range(3) if seat != victim]
    killer = None if by is None else roles[by]
    winner = oracle.winner_of_three([roles[seat] for seat in left], roles[victim], killer)
    assert game.table.winner == winner
    if winner is None:
        loser = left.pop(second)
        for line in (SetTurn(loser), Loses(loser, 4, left[0]), Dies(loser)):
            game.enter(line)
        assert game.table.winner == oracle.winner_of_three([roles[left[0]]])
