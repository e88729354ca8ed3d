"""In random games, the engine takes whatever the screen's buttons offer."""

from random import Random

import pytest

from tests.support.cases import play
from tests.support.random_player import SET_COMBINATIONS, RandomPlayer, deal
from tests.support.random_taps import random_path


def tap_along(rng, sets, *, counted, lines):
    """Taps are tried on copies, since only the random player knows the true roles."""
    player = RandomPlayer(rng, *deal(rng, sets, counted=counted), corrections=0.1)
    tried = 0
    for _ in zip(range(lines), player.play(), strict=False):
        game = player.game
        is_routine = game.question and game.question.between_cards and not game.lapsed
        if game.question and rng.random() < (0.15 if is_routine else 0.4):
            copy = game.fork()
            for line in random_path(rng, copy)[1]:
                copy.enter(line)
            tried += 1
    return tried


@pytest.mark.parametrize("sets", SET_COMBINATIONS, ids="+".join)
def test_no_tap_is_refused(sets):
    counted = SET_COMBINATIONS.index(sets) % 2 == 0
    assert tap_along(Random(f"taps {sets}"), sets, counted=counted, lines=100) > 0


def test_a_play_that_several_things_allow_is_offered_once():
    others = "".join(f"player {name}: anyone\n" for name in ("Bob", "Cy", "Di"))
    game = play(
        "sets: wild-west-show, valley-of-shadows, great-train-robbery\n"
        f"player Ann: calamity-janet, sheriff\n{others}"
        "set turn Ann\nset event showdown\nset Ann has lemat"
    )
    moves = list(game.question.bare_moves())
    assert len(moves) == len(set(moves))


@pytest.mark.parametrize(("character", "picks"), [("anyone", 3), ("henry-block", 0)])
def test_a_brawl_is_settled_in_one_tap_unless_someone_fires_back(character, picks):
    game = play(
        "sets: dodge-city, valley-of-shadows\nhands: uncounted\nplayer Ann: anyone, sheriff\n"
        f"player Bob: anyone\nplayer Cy: {character}\nplayer Di: anyone\nAnn plays brawl"
    )
    assert len(game.question.for_the_rest()) == picks
