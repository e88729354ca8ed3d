"""Phrases in words."""

import pytest

from referee.phrase import Term, Voice, say, say_n


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        (say("{who} plays {card}.", who="Ann", card=Term("beer")), "Ann plays Beer."),
        (say("{who} plays {card}.", who="Hi!.", card=Term("indians")), "Hi!. plays Indians!"),
        (say("{who} plays.", who="{card} %s"), "{card} %s plays."),
        (say("Out: {who}.", who=["Ann", "Bob", Term("outlaw")]), "Out: Ann, Bob, Outlaw."),
        (say_n("{n} seat", "{n} seats", 1), "1 seat"),
        (say("{sum} = 2", sum=say_n("{n} seat", "{n} seats", 2)), "2 seats = 2"),
    ],
)
def test_a_phrase_in_english(phrase, text):
    assert Voice()(phrase) == text
