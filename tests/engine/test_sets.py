"""Every card, character and event has behaviour, and a test of its own."""

import pytest

from referee.catalog.sets import CARDS, CHARACTERS, EVENTS, SET_OF, SETS
from referee.engine.action import Action
from referee.engine.lines import Seen
from referee.engine.rules.card_effects import PUT_DOWN
from referee.engine.rules.lookup import ActiveCard
from referee.engine.seating import seat_players
from referee.engine.sets import EXPANSIONS, PIECES, VARIANTS
from referee.engine.sets.armed_and_dangerous.loads import Loaded
from referee.engine.sets.gold_rush.equipment import Equipment
from referee.engine.sets.great_train_robbery import stations
from referee.engine.sets.great_train_robbery.railcars import Railcar
from referee.engine.sets.valley_of_shadows.brown_cards import Reactions
from referee.engine.state.pieces import Character, Event
from referee.phrase import Voice
from referee.record.reader import Record
from referee.record.writer import write_record
from tests.support.cases import EXAMPLES, play, read_cases, run_case

IDS = [*CARDS, *CHARACTERS, *EVENTS]
LATER_SETS = list(SETS)[list(SETS).index("wild-west-show") :]
CASES = read_cases()
# A thing's own case is under its id, in each.bang or in the file of its set.
OWN_CASES = {
    id: CASES[name]
    for set_id, rules in EXPANSIONS.items()
    for id in (*(id for id in IDS if SET_OF[id] == set_id), *rules.variants)
    for name in (f"{set_id}:{id}", f"each:{id}")
    if name in CASES
}
# These change only which cards are in a hand, which no referee sees. So they remind.
REMINDERS = {
    "kit-carlson": ("player Ann: kit-carlson, sheriff", "", "looks at 3 cards and keeps 2"),
    "lucky-duke": ("player Ann: lucky-duke, sheriff", "set Ann has dynamite", "turns up 2 cards"),
    "abandoned-mine": ("player Ann: anyone, sheriff", "set event abandoned-mine", "discard pile"),
    "law-of-the-west": ("player Ann: anyone, sheriff", "set event law-of-the-west", "second card"),
    "sacagaway": ("player Ann: anyone, sheriff", "set event sacagaway", "face up"),
    "map": ("player Ann: anyone, sheriff", "set Ann has map", "top 2 cards"),
}
# What these do is kept apart from the card in the ruleset: where, and what stands in for it.
HELD_ELSEWHERE = {
    "escape": (Reactions, "struck", lambda *_: None),
    "saved": (Reactions, "before_wound", lambda *_: None),
    "ironhorse": (PIECES["ironhorse"], "act_on", lambda *_: ()),
    "leland": (PIECES["leland"], "act_on", lambda *_: ()),
    "water-tower": (stations, "_WATER_TOWER", Seen("next-stop")),
}


@pytest.mark.parametrize("set_id", SETS)
def test_a_sets_rules_match_its_facts(set_id):
    rules, facts = EXPANSIONS[set_id], SETS[set_id]
    assert sorted(card.id for card in rules.cards) == sorted(facts.cards)
    assert sorted(one.id for one in rules.characters) == sorted(facts.characters)
    assert sorted(event.id for event in rules.events) == sorted(facts.events)


@pytest.mark.parametrize("id", [id for id in IDS if id not in REMINDERS])
def test_it_has_a_case_of_its_own(id):
    assert id in OWN_CASES, f"tests/cases/ needs a case `#== {id}`"
    assert id in _words(OWN_CASES[id]) or id == "ironhorse"  # the usual locomotive


def test_each_thing_of_the_later_sets_is_in_a_case_that_is_refused():
    examples = [path.read_text("utf-8") for path in EXAMPLES.glob("*.bang")]
    refused = [case for case in (*CASES.values(), *examples) if "#= refused" in case]
    named = {word for case in refused for word in _words(case)}
    assert [id for id in IDS if SET_OF[id] in LATER_SETS and id not in named] == []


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
    if id in HELD_ELSEWHERE:
        monkeypatch.setattr(*HELD_ELSEWHERE[id])
    else:
        monkeypatch.setitem(_ruleset(OWN_CASES[id]).cards, id, _inert(PIECES[id]))
    with pytest.raises(AssertionError):
        run_case(OWN_CASES[id])


@pytest.mark.parametrize("id", VARIANTS)
def test_a_variants_case_fails_without_it(id):
    with pytest.raises(AssertionError):
        run_case(OWN_CASES[id].replace(f"variant: {id}\n", ""))


@pytest.mark.parametrize("id", REMINDERS)
def test_what_no_referee_sees_is_a_reminder(id):
    sheriff, position, reminder = REMINDERS[id]
    others = [f"player {name}: anyone" for name in ("Bob", "Cy", "Di")]
    game = play("\n".join([f"sets: {SET_OF[id]}", sheriff, *others, position]))
    assert reminder in Voice()(PIECES[id].hint(game.table, game.question.player, game.question))


def _inert(card):
    """A card that can still be played, bought or paid at as this one can, and does nothing."""
    if isinstance(card, stations.Station):
        return stations.Station(card.id, lambda *_: True)
    if isinstance(card, Railcar):
        return Railcar(card.id)
    kind = next(one for one in (Equipment, Loaded, ActiveCard) if isinstance(card, one))
    inert = kind(card.id, PUT_DOWN if card.stays else Action())
    inert.reach = card.reach if kind is Loaded else None  # an orange weapon is its power
    return inert


def _ruleset(case):
    return seat_players(Record(case).setup).ruleset


def _words(case):
    record = Record(case)
    return write_record(record.setup, record.lines()).replace(",", " ").split()
