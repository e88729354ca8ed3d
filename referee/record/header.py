"""Reading the header."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from referee.catalog.sets import sets_in_play
from referee.engine.sets import OPTIONS, SETTINGS, VARIANTS, options_in_order
from referee.engine.setup import Seat, Setup
from referee.phrase import say
from referee.record.custom import read_custom_character
from referee.record.player_names import KEYWORDS, clean_name
from referee.record.text import Unreadable
from referee.record.vocabulary import CHARACTER_IDS, find_id, find_keyword, find_role, find_set
from referee.record.words import Cursor, plain, split_words

FORMAT = 1

_SETTINGS = ("format", "sets", "variant", "hands", "tracking", "options", *SETTINGS)
_SIMPLIFIED = "simplified"
_COMMA = frozenset(",")
_PLAYER_LINE = re.compile(r"\s*player\s", re.IGNORECASE)


class Header(NamedTuple):
    setup: Setup
    seat_lines: list[int]  # the number of each `player` line
    length: int  # in lines, blank ones too


def starts_header_line(cursor: Cursor) -> bool:
    return cursor.key == "player" or (cursor.key_after == ":" and cursor.key != "allow")


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        error.line = number
        raise


def read_header(lines: Sequence[str]) -> Header:
    setup = Setup(seats=())
    players: dict[int, Cursor] = {}  # read last, as the sets decide what a name means
    length = 0
    for number, text in enumerate(lines, 1):
        with _at_line(number):
            try:
                cursor = Cursor(split_words(text))
            except Unreadable:
                if players and not _PLAYER_LINE.match(text):
                    break  # the fault is an event's, and the game so far still stands
                raise
            if cursor.accept("player"):
                players[number] = cursor
            elif starts_header_line(cursor):
                setup = _read_setting(cursor, setup)
            elif cursor.key is not None:
                break
        length = number
    if not players:
        phrase = say("A record starts with its players, as in: player Ann: Willy the Kid, sheriff")
        raise Unreadable(phrase, min(length + 1, len(lines) or 1))
    seats: dict[str, Seat] = {}
    for number, cursor in players.items():
        with _at_line(number):
            seat = _read_seat(cursor, setup.sets)
            if seats.setdefault(plain(seat.name), seat) is not seat:
                raise Unreadable(say("Two players are named {name}.", name=seat.name))
    return Header(replace(setup, seats=tuple(seats.values())), list(players), length)


def _read_setting(cursor: Cursor, setup: Setup) -> Setup:
    setting = find_keyword(cursor.next().text, _SETTINGS)
    cursor.expect(":")
    match setting:
        case "format":
            if (version := cursor.number(1)) > FORMAT:
                phrase = say(
                    "The record is in format {version}, which needs a newer Referee.",
                    version=version,
                )
                raise Unreadable(phrase)
            cursor.finish()
            return setup
        case "sets":
            return replace(setup, sets=sets_in_play(map(find_set, _items(cursor))))
        case "variant":
            named = {find_keyword(item, [_SIMPLIFIED, *VARIANTS]) for item in _items(cursor)}
            variants = tuple(id for id in VARIANTS if id in named)
            return replace(setup, simplified=_SIMPLIFIED in named, variants=variants)
        case "hands":
            hands = find_keyword(cursor.until(), ["counted", "uncounted"])
            return replace(setup, counted=hands == "counted")
        case "tracking":
            tracking = find_keyword(cursor.until(), ["plays", "bullets"])
            return replace(setup, bullets_only=tracking == "bullets")
        case "options":
            agreed = (find_keyword(item, OPTIONS) for item in _items(cursor))
            return replace(setup, options=options_in_order(agreed))
        case _:
            value = find_id(cursor.until(), SETTINGS[setting])
            return replace(setup, settings=tuple((dict(setup.settings) | {setting: value}).items()))


def _items(cursor: Cursor) -> Iterator[str]:
    yield cursor.until(_COMMA)
    while cursor.accept(","):
        yield cursor.until(_COMMA)


def _read_seat(cursor: Cursor, sets: tuple[str, ...]) -> Seat:
    word = cursor.next()
    if word.key in KEYWORDS or word.key in tuple(",:()"):
        raise Unreadable(say("As a name, “{word}” needs double quotes.", word=word.text))
    name = clean_name(word.text)
    if not cursor.accept(":"):
        phrase = say("A colon follows the name, and a name of several words needs double quotes.")
        raise Unreadable(phrase)
    character = read_custom_character(cursor) or find_id(cursor.until(_COMMA), CHARACTER_IDS, sets)
    role = find_role(cursor.until()) if cursor.accept(",") else None
    cursor.finish()
    return Seat(name, character, role)
