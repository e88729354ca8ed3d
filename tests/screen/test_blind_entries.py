"""What a phone queued while it was cut off, turned into lines."""

import pytest

from referee.record.writer import Writer
from referee.screen.intents import blind_entry
from tests.support.cases import play

PLAYERS = """
player Ann: Slab the Killer, sheriff
player Bob: anyone
player Cy: anyone
player Di: anyone
set Bob life 2
"""
UNCOUNTED = "hands: uncounted" + PLAYERS


@pytest.mark.parametrize(
    ("record", "intent", "lines"),
    [
        (UNCOUNTED, "up", "set Bob life 3"),
        (UNCOUNTED, "down", "set Bob life 1"),
        (UNCOUNTED, "hit", "Ann plays bang on Bob; Bob takes hit"),
        (UNCOUNTED, "missed", "Ann plays bang on Bob; Bob dodges"),
        (UNCOUNTED, "end", "Ann ends turn"),
        (PLAYERS, "missed", "Ann draws; Ann plays bang on Bob; Bob plays missed; Bob plays missed"),
        (PLAYERS, "end", "Ann draws; Ann discards 2; Ann ends turn"),
        (
            "sets: high-noon" + PLAYERS + "set event train-arrival",
            "end",
            "Ann draws; Ann discards 3; Ann ends turn",
        ),
        (PLAYERS + "Ann draws", "end", "Ann discards 2; Ann ends turn"),
    ],
)
def test_an_intent_becomes_legal_lines(record, intent, lines):
    game = play(record)
    entry = blind_entry(game, intent, 0, 1, allowed=False)
    assert "; ".join(map(Writer(game.setup), entry)) == lines
    for line in entry:
        game.enter(line)
