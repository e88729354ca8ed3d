"""A position as one line: `set position: player Ann (…), turn Ann (…), …`.

The line is a list of items. An item is some words, and may hold a list of its own in brackets.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from referee.catalog.sets import Role
from referee.engine.position import (
    Counts,
    FallPosition,
    Notes,
    PilePosition,
    PlayerPosition,
    Position,
    TurnPosition,
)
from referee.phrase import say
from referee.record.text import Unreadable
from referee.record.words import Cursor, Word, quotation

_DEEPEST = 3
_MOST_DIGITS = 6

SeatOf = Callable[[Word], int]


def write_position(position: Position, names: Sequence[str]) -> str:
    items = [
        *(_item(f"player {names[one.seat]}", _player(one)) for one in position.players),
        _item(f"turn {names[position.turn.seat]}", _turn(position.turn)),
        *(_item(f"pile {pile.deck}", _pile(pile)) for pile in position.piles),
        *(_fall(fall, names) for fall in position.falls),
        *_counts("token", position.tokens),
        *_notes(position.notes),
    ]
    return ", ".join(items)


def _item(words: str, inner: Iterable[str]) -> str:
    listed = ", ".join(inner)
    return f"{words} ({listed})" if listed else words


def _counts(keyword: str, counts: Counts) -> Iterator[str]:
    return (f"{keyword} {name} {count}" for name, count in counts)


def _notes(notes: Notes) -> Iterator[str]:
    return (f"note {name} {value}" for name, value in notes)


def _player(one: PlayerPosition) -> Iterator[str]:
    yield f"is {one.character}"
    if one.role:
        yield f"{'shown' if one.role_shown else 'role'} {one.role}"
    yield f"life {one.life}" if one.alive else "out"
    if one.hand:
        yield f"hand {one.hand}"
    yield from (_item(f"has {id}", _counts("token", tokens)) for id, tokens in one.in_play)
    yield from (f"ability {id}" for id in one.abilities)
    yield from (f"mark {key}" for key in one.marks)
    yield from _counts("token", one.tokens)


def _turn(turn: TurnPosition) -> Iterator[str]:
    yield f"number {turn.number}"
    yield f"phase {turn.phase}"
    if turn.extra:
        yield f"extra {turn.extra}"
    yield from _counts("used", turn.used)
    yield from (f"checked {id}" for id in turn.checked)
    yield from (f"mark {key}" for key in turn.marks)
    yield from _counts("token", turn.tokens)
    yield from _notes(turn.notes)


def _pile(pile: PilePosition) -> Iterator[str]:
    yield from (f"{word} {id}" for word, id in (("event", pile.current), ("next", pile.next)) if id)
    yield from (f"past {id}" for id in pile.past)
    if not pile.complete:
        yield "incomplete"


def _fall(fall: FallPosition, names: Sequence[str]) -> str:
    by = [] if fall.by is None else [f"by {names[fall.by]}"]
    return _item(f"fall {names[fall.seat]}", [f"turn {fall.turn}", *by])


class _Item(NamedTuple):
    words: list[Word]  # after its keyword
    inner: "_List"


class _List:
    """Items by their keyword. Each is taken once, and `finish` complains of any that is left."""

    def __init__(self) -> None:
        self.items: dict[str, list[_Item]] = {}

    def take(self, keyword: str, words: int) -> list[_Item]:
        items = self.items.pop(keyword, [])
        if any(len(item.words) != words for item in items):
            raise _misfit(keyword)
        return items

    def texts(self, keyword: str) -> tuple[str, ...]:
        return tuple(item.words[0].key for item in self.take(keyword, 1))

    def text(self, keyword: str) -> str | None:
        return next(iter(self.texts(keyword)), None)

    def number(self, keyword: str) -> int:
        return _number(self.text(keyword) or "0")

    def pairs(self, keyword: str) -> Notes:
        found = {item.words[0].key: item.words[1].key for item in self.take(keyword, 2)}
        if not all((*found, *found.values())):  # in quotes
            raise _misfit(keyword)
        return tuple(sorted(found.items()))

    def counts(self, keyword: str) -> Counts:
        counts = ((name, _number(value)) for name, value in self.pairs(keyword))
        return tuple(pair for pair in counts if pair[1])

    def finish(self) -> None:
        for keyword in self.items:
            raise _misfit(keyword)


def _misfit(word: str) -> Unreadable:
    return Unreadable(say("“{word}” doesn't belong here.", word=quotation(word)))


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS):
        raise _misfit(text)
    return int(text)


def _read_list(cursor: Cursor, depth: int = 1) -> _List:
    found = _List()
    while True:
        keyword, item = cursor.next(), _Item([], _List())
        while cursor.key not in (None, ",", "(", ")"):
            item.words.append(cursor.next())
        if depth < _DEEPEST and cursor.accept("("):
            item = _Item(item.words, _read_list(cursor, depth + 1))
            cursor.expect(")")
        found.items.setdefault(keyword.key or keyword.text, []).append(item)
        if not cursor.accept(","):
            return found


def read_position(cursor: Cursor, seat_of: SeatOf, seats: int, *, counted: bool) -> Position:
    """Raises Unreadable. Whether a game can be in it is for the engine to say."""
    top = _read_list(cursor)
    players = [
        _read_player(seat_of(one.words[0]), one.inner, counted) for one in top.take("player", 1)
    ]
    turns = [_read_turn(seat_of(one.words[0]), one.inner) for one in top.take("turn", 1)]
    if sorted(one.seat for one in players) != list(range(seats)) or len(turns) != 1:
        raise Unreadable(say("A position names every player once, and whose turn it is."))
    position = Position(
        players=tuple(players),
        turn=turns[0],
        piles=tuple(_read_pile(one.words[0].key, one.inner) for one in top.take("pile", 1)),
        falls=tuple(_read_fall(one, seat_of) for one in top.take("fall", 1)),
        tokens=top.counts("token"),
        notes=top.pairs("note"),
    )
    top.finish()
    return position


def _read_player(seat: int, items: _List, counted: bool) -> PlayerPosition:
    shown, hand = items.text("shown"), items.number("hand")
    role = shown or items.text("role")
    if role is not None and role not in tuple(Role):
        raise _misfit(role)
    player = PlayerPosition(
        seat=seat,
        character=items.text("is") or "",
        role=Role(role) if role else None,
        role_shown=bool(shown),
        alive=not items.take("out", 0),
        life=items.number("life"),
        hand=hand if counted else None,
        in_play=tuple(
            (one.words[0].key, one.inner.counts("token")) for one in items.take("has", 1)
        ),
        abilities=items.texts("ability"),
        marks=items.texts("mark"),
        tokens=items.counts("token"),
    )
    items.finish()
    return player


def _read_turn(seat: int, items: _List) -> TurnPosition:
    turn = TurnPosition(
        seat=seat,
        number=items.number("number"),
        phase=items.text("phase") or "",
        extra=items.text("extra"),
        used=items.counts("used"),
        checked=items.texts("checked"),
        marks=items.texts("mark"),
        tokens=items.counts("token"),
        notes=items.pairs("note"),
    )
    items.finish()
    return turn


def _read_pile(deck: str, items: _List) -> PilePosition:
    complete = not items.take("incomplete", 0)
    pile = PilePosition(
        deck, items.text("event"), items.text("next"), items.texts("past"), complete
    )
    items.finish()
    return pile


def _read_fall(item: _Item, seat_of: SeatOf) -> FallPosition:
    by = next((seat_of(one.words[0]) for one in item.inner.take("by", 1)), None)
    fall = FallPosition(seat_of(item.words[0]), by, item.inner.number("turn"))
    item.inner.finish()
    return fall
