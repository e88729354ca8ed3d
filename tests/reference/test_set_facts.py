"""The facts of every set in content/, against what its box is known to hold."""

from collections import Counter

import pytest

from referee.catalog.faces import Suit
from referee.catalog.sets import CardKind, read_set
from referee.paths import FACTS

ALL_SETS = {path.stem: read_set(path.stem) for path in (FACTS / "sets").glob("*.toml")}


@pytest.mark.parametrize(
    ("set_id", "per_suit", "characters", "events"),
    [
        ("base", 20, 16, 0),
        ("wild-west-show", 0, 8, 10),
        ("valley-of-shadows", 4, 8, 0),
        ("gold-rush", 0, 8, 0),
        ("armed-and-dangerous", 7, 8, 0),
        ("great-train-robbery", 4, 8, 0),
    ],
)
def test_what_a_box_holds(set_id, per_suit, characters, events):
    facts = ALL_SETS[set_id]
    suits = Counter(face.suit for faces in facts.copies.values() for face in faces)
    assert [suits[suit] for suit in Suit] == [per_suit] * 4
    assert (len(facts.characters), len(facts.events)) == (characters, events)


def test_only_playing_cards_are_in_the_deck():
    apart = Counter()
    for facts in ALL_SETS.values():
        for card in facts.cards.values():
            assert (card.id in facts.copies) == (card.kind is CardKind.PLAYING), card.id
            if card.copies:
                apart[card.kind] += card.copies
    assert apart == {"equipment": 24, "railcar": 16, "station": 13, "locomotive": 2}


def test_no_two_things_share_an_id():
    ids = Counter(
        id
        for facts in ALL_SETS.values()
        for id in (facts.name, *facts.cards, *facts.characters, *facts.events)
    )
    assert [id for id, count in ids.items() if count > 1] == []
