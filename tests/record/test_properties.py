"""What holds of every record."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.catalog.faces import RANKS, Face, Suit
from referee.catalog.pages import page_kinds
from referee.catalog.sets import CARDS, CHARACTERS, EVENTS, Role
from referee.engine import lines
from referee.engine.game import Game
from referee.engine.lines import Seen
from referee.engine.rules.positions import position_of
from referee.engine.sets import OPTIONS
from referee.engine.setup import Seat, Setup
from referee.engine.verdicts import Refusal
from referee.phrase import Voice
from referee.record.player_names import KEYWORDS, clean_name
from referee.record.reader import Record
from referee.record.report import check_record
from referee.record.state import state_of
from referee.record.text import Unreadable
from referee.record.words import plain
from referee.record.writer import write_record
from tests.support.cases import read_examples
from tests.support.random_player import SET_COMBINATIONS, RandomPlayer, deal

quick = settings(derandomize=True, database=None, deadline=None, max_examples=100)
EXAMPLES = list(read_examples().values())

HOSTILE = [
    *sorted(KEYWORDS), "next", "seats", "Gold", "Train", "with", "buys", "loads",
    "position", "again", "Beer", "options", "good", "red", "7", "AS", "ａｓ", "BANG!", "#1",
    '"', '""', "“Doc”", "a, b: (c)", "<b>&amp;", "{player}", "%s", "O’Hara", "👩‍👩‍👧", "\u202eשרה",
    "\u200b", "﹕", "\u0301", "安娜",
]  # fmt: skip


def as_name(text):
    try:
        return clean_name(text)
    except Unreadable:
        return None


def maybe(strategy):
    return st.none() | strategy


def one_of(ids):
    return st.sampled_from(list(ids))


names = (one_of(HOSTILE) | st.text(max_size=40)).map(as_name).filter(bool)
seats, numbers, roles = st.integers(0, 3), st.integers(0, 999), one_of(Role)
faces = st.builds(Face, maybe(one_of(RANKS)), one_of(Suit))
cards = st.builds(Seen, one_of(CARDS), maybe(faces))
some_cards = st.lists(cards, max_size=3).map(tuple)
usable = cards | one_of([*EVENTS, "ability"]).map(Seen)
places = cards | st.just(Seen("character"))
choices = cards | numbers | one_of([*CHARACTERS, *Suit, "hand"]).map(Seen)
moves = st.one_of(
    st.builds(lines.Draws, seats, maybe(st.just("discard"))),
    st.builds(lines.Draws, seats, seats, maybe(cards)),
    st.builds(lines.Draws, seats, showing=faces | one_of(["red", "black"])),
    st.builds(lines.Draws, seats, count=numbers),
    *(
        st.builds(
            kind,
            seats,
            usable if kind is lines.Uses else cards,
            seats,
            maybe(places),
            standing_for=maybe(cards),
            more_targets=st.lists(seats, max_size=2).map(tuple),
            origin=maybe(cards),
            along=some_cards,
            paying=st.lists(faces | places, max_size=3).map(tuple),
            loading=st.lists(places, max_size=2).map(tuple),
        )
        for kind in (lines.Plays, lines.Uses, lines.Buys, lines.Sells)
    ),
    st.builds(lines.Plays, seats, cards),
    st.builds(lines.Uses, seats, usable | one_of(CHARACTERS).map(Seen)),
    st.builds(lines.Removes, seats, cards, seats),
    st.builds(lines.ChoosesPlayer, seats, seats),
    st.builds(lines.RevealsCards, seats, st.tuples(one_of(CHARACTERS), one_of(CHARACTERS))),
    st.builds(lines.Flips, seats, faces, st.lists(faces, max_size=3).map(tuple)),
    st.builds(lines.Flips, seats, faces | st.booleans()),
    st.builds(lines.Dies, seats, maybe(roles)),
    st.builds(lines.Discards, seats, numbers),
    st.builds(lambda seat, shed: lines.Discards(seat, len(shed), shed), seats, some_cards),
    st.builds(lines.RevealsEvent, seats, one_of(EVENTS)),
    st.builds(lines.RevealsRole, seats, roles),
    st.builds(lines.Chooses, seats, choices, maybe(seats)),
    st.builds(lines.Loses, seats, st.integers(1, 999), maybe(seats)),
    *(
        st.builds(bare, seats)
        for bare in (lines.TakesHit, lines.Dodges, lines.EndsTurn, lines.Passes)
    ),
)
any_lines = st.one_of(
    moves,
    moves.map(lambda move: replace(move, allowed=True)),
    st.builds(lines.SetLife, seats, numbers),
    st.builds(lines.SetLife, seats, st.just(0), seats),
    st.builds(lines.ChangeLife, seats, one_of([-999, -1, 1, 12])),
    st.builds(lines.ChangeCards, seats, cards, st.booleans()),
    st.builds(lines.SetGone, seats, maybe(roles), maybe(seats)),
    st.builds(lines.SetRole, seats, maybe(roles)),
    st.builds(lines.SetAbsent, seats, st.booleans()),
    st.builds(lines.SetEvent, one_of(EVENTS), st.just(True)),
    st.builds(lines.SetTurn, seats, again=st.just(True)),
    st.builds(lines.SetHand, seats, numbers),
    st.builds(lines.SetCards, seats, some_cards),
    st.builds(lines.SetCharacter, seats, one_of(CHARACTERS)),
    st.builds(lines.SetSeats, st.permutations(range(4)).map(tuple)),
    st.builds(lines.SetOut, seats, maybe(roles)),
    st.builds(lines.SetEvent, maybe(one_of(EVENTS))),
    st.builds(lines.SetNextEvent, maybe(one_of(EVENTS))),
    st.builds(lines.SetTurn, seats, st.booleans()),
)
setups = st.builds(
    Setup,
    st.lists(
        st.builds(Seat, names, one_of([*CHARACTERS, "anyone"]), maybe(roles)),
        min_size=4,
        max_size=4,
        unique_by=lambda seat: plain(seat.name),
    ).map(tuple),
    one_of(SET_COMBINATIONS),
    st.booleans(),
    st.booleans(),
    st.sets(one_of(OPTIONS)).map(lambda chosen: tuple(id for id in OPTIONS if id in chosen)),
)


@settings(quick, max_examples=200)
@given(setups, st.lists(any_lines, max_size=12))
def test_write_then_read_is_the_identity(setup, played):
    record = Record(write_record(setup, played).encode())
    assert (record.setup, record.lines()) == (setup, played)


@pytest.mark.parametrize("name", HOSTILE, ids=ascii)
def test_a_hostile_name_stays_a_name_in_every_place(name):
    setup = Setup((Seat(name), Seat("Bob")))
    played = [
        *(lines.Draws(0, 0), lines.Plays(0, Seen("panic"), 0), lines.Chooses(0, Seen("hand"), 0)),
        *(lines.SetLife(0, 0, 0), lines.SetTurn(0, start=True), lines.SetSeats((0, 1))),
    ]
    record = Record(write_record(setup, played))
    assert (record.setup, record.lines()) == (setup, played)


@st.composite
def damaged_records(draw):
    data = draw(one_of(EXAMPLES)).encode()
    start = draw(st.integers(0, len(data)))
    patch = draw(st.binary(max_size=6) | (one_of(HOSTILE) | st.text(max_size=6)).map(str.encode))
    return data[:start] + patch + data[start + draw(st.integers(0, 12)) :]


@settings(quick, max_examples=300)
@given(st.binary() | damaged_records())
def test_any_bytes_give_a_verdict(data):
    report = check_record(data, trace=True).as_json(Voice())
    assert json.dumps(report, ensure_ascii=False).encode()
    assert (report["status"] == "legal") == (report["problem"] is None)
    assert report["status"] != "illegal" or report["problem"]["rule"]


def snapshot(game):
    table, question = game.table, game.question
    turn = {name: repr(getattr(table.turn, name)) for name in table.turn.__slots__}
    asked = question and (type(question), question.answers())
    return state_of(game), turn, asked, position_of(table), list(game.lines)


@settings(quick, max_examples=60)
@given(st.integers(), st.integers(0, 40), st.lists(any_lines, min_size=5, max_size=10))
def test_a_refused_line_changes_nothing(seed, length, tried):
    rng = Random(seed)
    sets = rng.choice(SET_COMBINATIONS)
    characters = rng.sample([id for id in CHARACTERS if CHARACTERS[id].set in sets], 4)
    dealt = deal(rng, sets, counted=rng.random() < 0.5, characters=characters)
    player = RandomPlayer(rng, *dealt, corrections=0.4)
    list(zip(range(length), player.play(), strict=False))
    game = player.game
    for line in tried:
        try:
            game.enter(line)
        except Refusal as refusal:
            assert refusal.page in page_kinds()
            assert Voice()(refusal.phrase)
            assert snapshot(game) == snapshot(Game(game.setup, game.lines))
