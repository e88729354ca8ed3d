"""Every card, character and event has behaviour, and a test of its own."""

import pytest

from referee.catalog.sets import CARDS, CHARACTERS, EVENTS, SETS
from referee.engine.action import Action
from referee.engine.rules.card_effects import PUT_DOWN
from referee.engine.rules.lookup import ActiveCard
from referee.engine.seating import seat_players
from referee.engine.sets import EXPANSIONS, PIECES
from referee.engine.state.pieces import Character, Event
from referee.phrase import Voice
from referee.record.reader import Record
from referee.record.writer import write_record
from tests.support.cases import play, read_cases, run_case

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
    rules, facts = EXPANSIONS[set_id], SETS[set_id]
    assert sorted(card.id for card in rules.cards) == sorted(facts.cards)
    assert sorted(one.id for one in rules.characters) == sorted(facts.characters)
    assert sorted(event.id for event in rules.events) == sorted(facts.events)


@pytest.mark.parametrize("id", [id for id in IDS if id not in REMINDERS])
def test_it_has_a_case_of_its_own(id):
    assert id in OWN_CASES, f"tests/cases/each.bang needs a case `#== {id}`"
    assert id in _words(OWN_CASES[id])


@pytest.mark.parametrize("id", [id for id in CHARACTERS if id not in REMINDERS])
def test_a_characters_case_fails_without_the_ability(id, monkeypatch):
    monkeypatch.setitem(_ruleset(OWN_CASES[id]).characters, id, Character(id))
    with pytest.raises(AssertionError):
        run_case(OWN_CASES[id])


@pytest.mark.parametrize("id", [id for id in EVENTS if id not in REMINDERS])
def test_an_events_case_fails_without_its_effect(id, monkeypatch):
    inert = Event(id)
    inert.deck = PIECES[id].deck
    monkeypatch.setitem(_ruleset(OWN_CASES[id]).events, id, inert)
    with pytest.raises(AssertionError):
        run_case(OWN_CASES[id])


@pytest.mark.parametrize("id", [id for id in CARDS if id not in REMINDERS])
def test_a_cards_case_fails_without_its_effect(id, monkeypatch):
    inert = ActiveCard(id, PUT_DOWN if PIECES[id].stays else Action())
    inert.reach = None
    ruleset = _ruleset(OWN_CASES[id])
    monkeypatch.setitem(ruleset.cards, id, inert)
    with pytest.raises(AssertionError):
        run_case(OWN_CASES[id])


@pytest.mark.parametrize("id", REMINDERS)
def test_what_no_referee_sees_is_a_reminder(id):
    sheriff, position, reminder = REMINDERS[id]
    others = [f"player {name}: anyone" for name in ("Bob", "Cy", "Di")]
    game = play("\n".join(["sets: fistful", sheriff, *others, position]))
    assert reminder in Voice()(PIECES[id].hint(game.table, game.question.player, game.question))


def _ruleset(case):
    return seat_players(Record(case).setup).ruleset


def _words(case):
    record = Record(case)
    return write_record(record.setup, record.lines()).replace(",", " ").split()
