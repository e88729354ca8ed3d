"""Every card, character and event has behaviour, and a test of its own."""

import pytest

from referee.catalog.sets import CARDS, CHARACTERS, EVENTS, SETS
from referee.engine.action import Action
from referee.engine.hooks import Card, Character, Event
from referee.engine.seating import seat_players
from referee.engine.sets import RULE_SETS
from referee.phrase import Voice
from referee.record.reader import Record
from referee.record.writer import write_record
from tests.support.cases import play, read_cases, run_case

THINGS = {
    thing.id: thing
    for rules in RULE_SETS.values()
    for thing in (*rules.cards, *rules.characters, *rules.events)
}
IDS = [*CARDS, *CHARACTERS, *EVENTS]
OWN_CASES = {
    name.removeprefix("each:"): text
    for name, text in read_cases().items()
    if name.startswith("each:")
}
# These change only which cards are in a hand, which no referee sees. So they remind.
REMINDERS = {
    "kit-carlson": ("player Ann: kit-carlson, sheriff", "", "looks at 3 cards and keeps 2"),
    "lucky-duke": ("player Ann: lucky-duke, sheriff", "set Ann has dynamite", "turns up 2 cards"),
    "abandoned-mine": ("player Ann: anyone, sheriff", "set event abandoned-mine", "discard pile"),
    "law-of-the-west": ("player Ann: anyone, sheriff", "set event law-of-the-west", "second card"),
}


@pytest.mark.parametrize("set_id", SETS)
def test_a_sets_rules_match_its_facts(set_id):
    rules, facts = RULE_SETS[set_id], SETS[set_id]
    assert sorted(card.id for card in rules.cards) == sorted(facts.cards)
    assert sorted(one.id for one in rules.characters) == sorted(facts.characters)
    assert sorted(event.id for event in rules.events) == sorted(facts.events)


@pytest.mark.parametrize("id", IDS)
def test_it_has_behaviour(id):
    thing = THINGS[id]
    has_hooks = type(thing) not in (Card, Character, Event) and any(
        not name.startswith("_") for name in vars(type(thing))
    )
    does = has_hooks or thing.sight or thing.cover or thing.reach or thing.use
    if isinstance(thing, Card):
        played = thing.play and type(thing.play) is not Action
        does = does or thing.meets or (played and not thing.stays)
    assert does


@pytest.mark.parametrize("id", [id for id in IDS if id not in REMINDERS])
def test_it_has_a_case_of_its_own(id):
    assert id in OWN_CASES, f"tests/cases/each.bang needs a case `#== {id}`"
    assert id in _words(OWN_CASES[id])


@pytest.mark.parametrize("id", [id for id in CHARACTERS if id not in REMINDERS])
def test_a_characters_case_fails_without_the_ability(id, monkeypatch):
    monkeypatch.setitem(_box(OWN_CASES[id]).characters, id, Character(id))
    with pytest.raises(AssertionError):
        run_case(OWN_CASES[id])


@pytest.mark.parametrize("id", [id for id in EVENTS if id not in REMINDERS])
def test_an_events_case_fails_without_its_effect(id, monkeypatch):
    monkeypatch.setitem(_box(OWN_CASES[id]).events, id, Event(id))
    with pytest.raises(AssertionError):
        run_case(OWN_CASES[id])


@pytest.mark.parametrize("id", REMINDERS)
def test_what_no_referee_sees_is_a_reminder(id):
    sheriff, position, reminder = REMINDERS[id]
    others = [f"player {name}: anyone" for name in ("Bob", "Cy", "Di")]
    game = play("\n".join(["sets: fistful", sheriff, *others, position]))
    assert reminder in Voice()(THINGS[id].hint(game.table, game.question.player, game.question))


def _box(case):
    return seat_players(Record(case).setup).box


def _words(case):
    record = Record(case)
    return write_record(record.setup, record.lines()).replace(",", " ").split()
