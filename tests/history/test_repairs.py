"""Repairs of several parts, the questions that they raise, and their way through an export."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.engine.rules.positions import position_of
from referee.history.edits import Add, History, Redo, Undo
from referee.history.export import added_bytes, export
from referee.history.importing import entered_lines
from referee.history.open_questions import open_questions
from referee.history.repairs import Insert, Repair, Replace, read_repair, write_repair
from referee.history.replay import Replay
from referee.record.reader import Record
from referee.record.report import check_record
from referee.record.state import state_of
from referee.record.writer import write_record
from tests.history.test_resync import LATER, SETUP, entry
from tests.support.random_player import RandomPlayer, deal

SETS = ("base", "high-noon", "dodge-city", "fistful")


def history_of(*texts):
    history = History(SETUP)
    for text in texts:
        history.apply(Add(entry(text)))
    return history


def points(history):
    return [(one.entry, one.place) for one in open_questions(history.replay)]


def all_fit(history):
    return all(step.fits for step in history.replay.steps)


def test_answering_at_the_table_brings_the_later_turns_back():
    shot = ["set Bob life 1", "Ann plays bang on Bob; Bob dodges", "Ann ends turn"]
    history = history_of(*shot, "Bob ends turn", *LATER)
    history.apply(Replace(1, entry("Ann plays bang on Bob; Bob takes hit")))
    assert points(history) == [(2, 0)]
    assert isinstance(history.entering(entry("set Cy life 1")), Add)

    history.apply(history.entering(entry("Bob plays beer")))
    assert all_fit(history)
    assert history.replay.game.table.turn.player.name == "Ed"
    assert isinstance(history.entering(entry("Ed ends turn")), Add)


def test_a_question_inside_an_entry_is_answered_inside_it():
    volley = "Ann plays gatling; Bob takes hit; Cy dodges; Di takes hit; Ed dodges"
    history = history_of("set Bob life 2", volley, "Ann ends turn")
    history.apply(Replace(0, entry("set Bob life 1")))
    assert points(history) == [(1, 2)]
    history.apply(history.entering(entry("Bob dies as outlaw")))
    assert all_fit(history)
    assert history.replay.steps[-1].lives == (5, 0, 4, 3, 4)


def test_a_much_later_death_does_not_pass_for_the_answer():
    later = ["Ann ends turn", "Bob loses 1", "Bob dies as outlaw"]
    history = history_of("set Bob life 2", "Bob loses 1", *later)
    history.apply(Replace(1, entry("Bob loses 2")))
    assert points(history) == [(2, 0)]


def test_a_check_that_a_forgotten_card_needs_is_asked_for():
    history = history_of("Ann ends turn", "Bob plays barrel", "Bob ends turn")
    history.apply(Repair((Insert(0, entry("Ann plays jail on Bob")),)))
    assert points(history) == [(2, 0)]


def test_a_stray_line_before_the_answer_leaves_nothing_open():
    shot = ["Ann plays bang on Bob", "Bob flips bad", "Bob takes hit", "Ann ends turn"]
    history = history_of("set Bob has barrel", *shot)
    history.apply(Replace(0, ()))
    assert not all_fit(history)
    assert points(history) == []


def test_a_repair_is_read_as_it_was_written():
    parts = (Replace(3, ()), Insert(0, entry("Ann plays bang on Bob; Bob dodges")))
    for repair in (Repair(parts), Repair(parts, replace(SETUP, seats=SETUP.seats[::-1]))):
        assert read_repair(write_repair(repair, SETUP), SETUP) == repair


def imported(text):
    history = History(Record(text).setup)
    for line in entered_lines(text):
        history.restore(Add((line,)))
    return history


def account(replay):
    lines = [(one.line, one.taken, one.misfit is None) for one in replay.logged()]
    return state_of(replay.game), lines


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.integers())
def test_any_repaired_game_is_undone_redone_exported_and_imported_whole(seed):
    rng = Random(seed)
    setup, roles = deal(rng, SETS, counted=rng.random() < 0.5)
    history, player = History(setup), RandomPlayer(rng, setup, roles)
    while len(history.entries) < 80 and history.replay.game.question:
        player.game = history.replay.game
        history.apply(Add((player.answer(),)))
    before, places = account(history.replay), range(len(history.entries))
    copied = Insert(rng.choice(places), rng.choice(history.entries))
    history.apply(Repair((Replace(rng.choice(places), ()), copied)))
    after = account(history.replay)
    assert after == account(Replay(setup, history.entries))

    text = export(history.replay)
    assert check_record(text).status == "legal"
    assert imported(text).entries == [one for one in history.entries if one]
    assert account(imported(text).replay) == after
    public = export(history.replay, public=True)
    assert state_of(imported(public).replay.game) == state_of(check_record(public).game)

    assert account(history.apply(Undo())) == before
    assert account(history.apply(Redo())) == after


@pytest.mark.parametrize("comment", ["# no longer fits: my own note", "# no longer fits:"])
def test_someones_own_comment_is_no_entry(comment):
    assert entered_lines(f"{write_record(SETUP)}{comment}\n") == []


def test_the_turns_that_a_repair_implies_never_make_an_export_too_long():
    history = History(SETUP)
    history.restore(Add(entry("set Bob out")))
    for name in ("Ann", "Cy", "Di", "Ed") * 4750:
        history.restore(Add(entry(f"{name} ends turn")))
    history.apply(Replace(0, ()))
    text = export(history.replay)
    assert text.count("\n") > 20_000
    assert state_of(check_record(text).game) == state_of(history.replay.game)
    assert len(entered_lines(text)) == 19_000
    assert len(text) == len(write_record(SETUP, entered_lines(text))) + added_bytes(history.replay)


@pytest.mark.parametrize("seed", range(6))
def test_the_game_at_any_entry_is_the_game_played_up_to_it(seed):
    rng = Random(seed)
    setup, roles = deal(rng, SETS, counted=seed % 2 == 0)
    history, player, positions = History(setup), RandomPlayer(rng, setup, roles), []
    while len(positions) < 350 and history.replay.game.question:
        player.game = history.replay.game
        positions.append(position_of(player.game.table))
        history.apply(Add((player.answer(),)))
    for index in range(0, len(positions), 7):
        assert position_of(history.replay.game_at(index).table) == positions[index]
    for position in reversed(positions[-30:]):
        assert position_of(history.apply(Undo()).game.table) == position
