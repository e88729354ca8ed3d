"""Odds against fractions worked by hand.

Of the base game's 80 cards, 20 are hearts, 10 are spades from 2 to 9, and 40 have those ranks.
"""

import re
from fractions import Fraction

import pytest

from referee.catalog.sets import deck
from referee.dispute.odds_tables import SETS_WITH_ODDS, OddsTables
from referee.explain.odds import chance_of_luck
from referee.phrase import Voice
from referee.screen.panels import first_panel
from tests.support.cases import play

SHOT = "set turn Ann\nAnn plays bang on Bob"
BARREL = f"set Bob has barrel\n{SHOT}"
JAIL = "set Bob has jail\nset turn Bob start"
DYNAMITE = "set Bob has dynamite\nset turn Bob start"
SLAB = "set Ann character slab-the-killer\n"
ONE_OF_TWO_HEARTS = 1 - Fraction(60, 80) * Fraction(59, 79)


def game(bob, position, sets="high-noon, fistful"):
    return play(
        f"sets: {sets}\nhands: uncounted\nplayer Ann: anyone, sheriff\nplayer Bob: {bob}\n"
        f"player Cy: anyone\nplayer Di: anyone\n{position}"
    )


@pytest.mark.parametrize(
    ("bob", "position", "chance"),
    [
        ("anyone", BARREL, Fraction(1, 4)),
        ("anyone", JAIL, Fraction(1, 4)),
        ("anyone", DYNAMITE, Fraction(7, 8)),
        ("anyone", SHOT, None),
        ("lucky-duke", BARREL, ONE_OF_TWO_HEARTS),
        ("lucky-duke", JAIL, ONE_OF_TWO_HEARTS),
        ("lucky-duke", DYNAMITE, 1 - Fraction(10, 80) * Fraction(9, 79)),
        ("lucky-duke", SLAB + BARREL, 0),
        ("jourdonnais", SHOT, Fraction(1, 4)),
        ("jourdonnais", BARREL, ONE_OF_TWO_HEARTS),
        ("jourdonnais", SLAB + BARREL, Fraction(20, 80) * Fraction(19, 79)),
        ("jourdonnais", SLAB + BARREL + "\nBob plays missed", ONE_OF_TWO_HEARTS),
        ("anyone", "set event blessing\n" + BARREL, 1),
        ("anyone", "set event blessing\n" + DYNAMITE, 1),
        ("lucky-duke", "set event curse\n" + JAIL, 0),
        ("anyone", "set event curse\n" + DYNAMITE, Fraction(80 - 40, 80)),
        ("lucky-duke", "set event hangover\n" + BARREL, Fraction(1, 4)),
        ("jourdonnais", "set event hangover\n" + SHOT, None),
        ("jourdonnais", "set event lasso\n" + BARREL, Fraction(1, 4)),
        ("anyone", "set event lasso\n" + DYNAMITE, None),
    ],
)
def test_the_chance_that_a_check_goes_well(bob, position, chance):
    assert chance_of_luck(game(bob, position).question) == chance


def test_the_deck_in_use_counts():
    faces = [face for copies in deck(("base", "dodge-city")).values() for face in copies]
    low_spades = [face for face in faces if face.suit == "spades" and face.rank in "23456789"]
    question = game("anyone", DYNAMITE, "dodge-city").question
    assert 1 - chance_of_luck(question) == Fraction(len(low_spades), 120)


def test_the_table_screen_gives_the_odds_of_an_open_check():
    assert "Bob (Dynamite). It explodes: a 13% chance." in map(
        Voice(), first_panel(game("anyone", DYNAMITE)).hints
    )


def test_the_page_gives_percentages_and_fractions(client):
    page = client.get("/en/odds").text
    assert all(figure in page for figure in ("12.5%", "139/316", "19/316", "9/632"))
    assert "no “draw!”" in client.get("/en/odds?event=lasso").text
    assert "explodes" not in client.get("/en/odds?deck=simplified&event=curse").text
    assert "/en/odds" in client.get("/en/cards/barrel").text


def test_the_later_sets_have_their_decks_and_their_flips(client):
    faces = [face for copies in deck(("base", "valley-of-shadows")).values() for face in copies]
    spades = Fraction(sum(face.suit == "spades" for face in faces), len(faces))
    tables = {Voice()(title): rows for title, rows in OddsTables(("base", "valley-of-shadows"))}
    assert (
        next(rows for title, rows in tables.items() if "Rattlesnake" in title)[0].chance == spades
    )
    assert "Barrel and Horseshoe" in re.sub("<.*?>", "", client.get("/en/odds?deck=gold-rush").text)
    every_deck = "&".join(f"deck={id}" for id in SETS_WITH_ODDS)
    assert all(name in client.get(f"/en/odds?{every_deck}").text for name in ("Bomb", "Dining Car"))
