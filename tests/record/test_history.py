"""Undo, redo, repair and export, which all rest on replaying the record."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.catalog.sets import SETS
from referee.engine.verdicts import SeatRefusal
from referee.history.edits import Add, History, NotPossible, Redo, Reheader, Replace, Undo
from referee.history.export import export
from referee.history.repairs import Repair
from referee.history.replay import EntryRefused
from referee.record.grammar import Grammar
from referee.record.reader import Record
from referee.record.report import check_record
from referee.record.state import state_of
from tests.support.random_player import RandomPlayer, deal

SETUP = Record("""
hands: uncounted
player Ann: anyone, sheriff
player Bob: anyone, outlaw
player Cy: anyone, outlaw
player Di: anyone, renegade
""").setup


def entry(text):
    return tuple(map(Grammar(SETUP).read, filter(None, text.split(";"))))


def history_of(*texts):
    history = History(SETUP)
    for text in texts:
        history.apply(Add(entry(text)))
    return history


def state(history):
    return state_of(history.replay.game)


def lives(replay):
    return replay.steps[-1].lives


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(st.integers(), st.lists(st.sampled_from(["add", "add", "add", "strike"]), max_size=25))
def test_undo_restores_the_state_and_redo_the_next(seed, edits):
    rng = Random(seed)
    setup, roles = deal(rng, tuple(SETS), counted=rng.random() < 0.5)
    history, player = History(setup), RandomPlayer(rng, setup, roles)
    states = [state(history)]
    for edit in edits:
        player.game = history.replay.game
        if edit == "strike" and history.entries:
            history.apply(Replace(rng.randrange(len(history.entries)), ()))
        elif player.game.question:
            history.apply(Add((player.answer(),)))
        else:
            break
        states.append(state(history))
    for before in reversed(states[:-1]):
        history.apply(Undo())
        assert state(history) == before
    for after in states[1:]:
        history.apply(Redo())
        assert state(history) == after


def test_an_entry_is_taken_whole_or_not_at_all():
    history = history_of("Ann plays barrel")
    before = state(history)
    with pytest.raises(EntryRefused) as caught:
        history.apply(Add(entry("Ann plays bang on Bob; Bob takes hit; Ann plays bang on Bob")))
    assert (caught.value.place, caught.value.refusal.page) == (2, "limits")
    assert (state(history), len(history.entries)) == (before, 1)


@pytest.mark.parametrize(
    "change",
    [Undo(), Redo(), Replace(0, ()), Replace(-1, ()), Reheader(replace(SETUP, seats=()))],
)
def test_what_is_not_possible(change):
    with pytest.raises(NotPossible):
        history_of().apply(change)


def test_a_new_entry_ends_what_could_be_redone():
    history = history_of("Ann plays barrel")
    history.apply(Undo())
    history.apply(Add(entry("Ann plays scope")))
    with pytest.raises(NotPossible):
        history.apply(Redo())


def test_a_repair_lets_stand_what_it_can_and_marks_the_rest():
    history = history_of(
        "Ann plays schofield",
        "Ann plays bang on Cy; Cy takes hit",
        "Ann plays cat-balou on Ann taking schofield",
    )
    preview = history.trial(Repair((Replace(0, ()),))).replay
    assert [step.fits for step in preview.steps] == [True, False, False]
    assert [one.taken for one in preview.logged()] == [True, True, False]
    assert lives(preview) == (5, 4, 3, 4)
    assert all(step.fits for step in history.replay.steps)

    history.apply(Replace(0, ()))
    text = export(history.replay)
    assert "allow: Ann plays bang on Cy" in text
    assert "# no longer fits: Ann plays cat-balou" in text
    assert state_of(check_record(text).game) == state(history)


def test_a_new_header_is_checked_and_can_be_undone():
    history = history_of("Bob loses 1")
    with pytest.raises(SeatRefusal):
        history.apply(Reheader(replace(SETUP, seats=SETUP.seats[:1] * 4)))
    history.apply(Reheader(replace(SETUP, seats=SETUP.seats[::-1])))
    assert state(history)["turn"] == "Ann"
    assert lives(history.replay) == (4, 3, 4, 5)
    history.apply(Undo())
    assert lives(history.replay) == (5, 3, 4, 4)


def test_the_table_as_it_was():
    history = history_of("Bob loses 1", "Bob loses 2")
    assert [one.life for one in history.replay.game_at(1).table.players] == [5, 3, 4, 4]
    assert lives(history.replay) == (5, 1, 4, 4)


def test_a_public_export_hides_the_roles_of_the_living_and_still_replays():
    history = history_of("Bob loses 4; Bob dies")
    text = export(history.replay, public=True)
    assert "renegade" not in text
    assert "player Cy: anyone\n" in text
    assert state_of(check_record(text).game) == state_of(history.replay.game, public=True)
    assert "player Di: anyone, renegade" in export(history.replay)
