"""Every name, in every language, reads as its id wherever such a thing can stand."""

import pytest

from referee.catalog.faces import Suit
from referee.catalog.names import all_names, fold, ids_by_folded_name
from referee.catalog.sets import CARDS, CHARACTERS, EVENTS, SETS, Role
from referee.engine import lines
from referee.engine.lines import Seen
from referee.engine.setup import Seat, Setup
from referee.record.grammar import Grammar
from referee.record.header import read_header
from referee.record.text import Unreadable

GRAMMAR = Grammar(Setup((Seat("Ann"), Seat("Bob")), tuple(SETS)))
PLACES = {
    "Ann plays {} on Bob": (CARDS, lambda id: lines.Plays(0, Seen(id), 1)),
    "Ann plays bang as {}": (CARDS, lambda id: lines.Plays(0, Seen("bang"), standing_for=Seen(id))),
    "Ann discards {0}, {0}": (CARDS, lambda id: lines.Discards(0, 2, (Seen(id),) * 2)),
    "Ann uses {}": ({*CARDS, *EVENTS}, lambda id: lines.Uses(0, Seen(id))),
    "Ann chooses {}": ({*CARDS, *CHARACTERS, *Suit}, lambda id: lines.Chooses(0, Seen(id))),
    "set Ann character {}": (CHARACTERS, lambda id: lines.SetCharacter(0, id)),
    "set event {}": (EVENTS, lines.SetEvent),
    "Ann dies as {}": (set(Role), lambda id: lines.Dies(0, Role(id))),
    "Ann reveals {}": (
        {*EVENTS, *Role},
        lambda id: lines.RevealsEvent(0, id) if id in EVENTS else lines.RevealsRole(0, Role(id)),
    ),
}


def names_of(ids):
    return sorted({(id, name.text) for id in ids for name in all_names().get(id, ())})


def read(text):
    try:
        return GRAMMAR.read(text)
    except Unreadable as error:
        return "ambiguous" if "several meanings" in error.phrase.template else error.phrase


@pytest.mark.parametrize("place", PLACES)
def test_names_in_a_line(place):
    ids, line = PLACES[place]
    misread = []
    for id, name in names_of(ids):
        ambiguous = len(ids_by_folded_name()[fold(name)].intersection(ids)) > 1
        if read(place.format(name)) != ("ambiguous" if ambiguous and name != id else line(id)):
            misread.append((id, name))
    assert misread == []


def test_names_of_characters_in_the_header():
    for id, name in names_of(CHARACTERS):
        if len(ids_by_folded_name()[fold(name)].intersection(CHARACTERS)) == 1:
            header = read_header([f"player Ann: {name}, sheriff"])
            assert header.setup.seats == (Seat("Ann", id, Role.SHERIFF),)


@pytest.mark.parametrize("set_id", SETS)
def test_names_of_sets(set_id):
    others = {facts.name for id, facts in SETS.items() if id != set_id}
    for _, name in names_of([SETS[set_id].name]):
        header = [f"sets: {name}", "player Ann: anyone"]
        if ids_by_folded_name()[fold(name)] & others:  # one Russian box holds two sets
            with pytest.raises(Unreadable, match="several meanings"):
                read_header(header)
        else:
            assert read_header(header).setup.sets[-1] == set_id
