"""The engine asks only what it needs, and of the right card."""

import pytest

from referee.engine.lines import ChangeCards, Seen
from referee.engine.rules.draw_phase import Draw
from referee.phrase import Voice
from tests.support.cases import play, run_case

OTHERS = "player Bob: anyone\nplayer Cy: anyone\nplayer Di: anyone\n"


@pytest.mark.parametrize(("life", "asked"), [(1, False), (2, True)])
def test_blood_brothers_is_asked_only_of_a_player_who_can_give(life, asked):
    game = play(
        f"sets: fistful\nplayer Ann: anyone, sheriff\n{OTHERS}set event blood-brothers\n"
        f"set Bob life {life}\nset Cy life 1\nset turn Bob start"
    )
    assert isinstance(game.question, Draw) != asked


@pytest.mark.parametrize(
    ("character", "line", "held"),
    [
        ("calamity-janet", "plays missed as bang on Bob", "Missed!"),
        ("uncle-will", "plays duel as general-store", "Duel"),
    ],
)
def test_handcuffs_asks_for_the_suit_of_the_card_held(character, line, held):
    verdict = run_case(
        f"sets: high-noon, dodge-city\nplayer Ann: {character}, sheriff\n{OTHERS}"
        f"set event handcuffs\nAnn draws\nAnn chooses clubs\nAnn {line}\n#= refused"
    )
    assert f"say which it is for {held}" in verdict.message


def test_more_copies_than_the_deck_holds_bring_a_warning():
    barrels = "".join(f"set {name} gains barrel\n" for name in ("Ann", "Bob"))
    game = play(f"player Ann: anyone, sheriff\n{OTHERS}{barrels}")
    happenings = game.enter(ChangeCards(2, Seen("barrel"), gains=True))
    assert [Voice()(one.phrase) for one in happenings] == [
        "Check the table: this deck has only 2 copies of Barrel."
    ]
