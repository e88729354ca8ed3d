"""The parts that moves and corrections are both made of: players, things and faces."""

from collections.abc import Callable, Collection
from typing import TypeVar

from referee.catalog.faces import Face
from referee.catalog.sets import Role
from referee.engine.lines import Seen
from referee.engine.setup import Setup
from referee.record.custom import read_custom_card, read_custom_character
from referee.record.text import Unreadable
from referee.record.vocabulary import (
    CARD_IDS,
    CHARACTER_IDS,
    find_face,
    find_id,
    find_role,
    unknown,
)
from referee.record.words import Cursor, Word, plain

_T = TypeVar("_T")
_U = TypeVar("_U")

NAME_ENDS = frozenset({"(", ")", ",", "on", "as", "taking", "from", "with", "paying", "loading"})


class Seats:
    """One table's players, by the words that name them."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.names = {plain(name): name for name in setup.names}
        self._seats = {key: seat for seat, key in enumerate(self.names)}

    def of(self, word: Word) -> int:
        key = word.key or plain(word.text)
        if key not in self._seats:
            raise unknown(word.text, key, self.names)
        return self._seats[key]


class Parts(Cursor):
    """A cursor that reads whole parts of a line."""

    def __init__(self, words: list[Word], seats: Seats) -> None:
        super().__init__(words)
        self.seats = seats

    def player(self) -> int:
        return self.seats.of(self.next())

    def player_after(self, keyword: str) -> int | None:
        return self.player() if self.accept(keyword) else None

    def name(self, among: Collection[str], otherwise: Collection[str] = ()) -> str:
        """`otherwise` holds what format 1 didn't allow here, so that it changes no old line."""
        text, sets = self.until(NAME_ENDS), self.seats.setup.sets
        try:
            return find_id(text, among, sets)
        except Unreadable as error:
            try:
                return find_id(text, otherwise, sets)
            except Unreadable:
                raise error from None

    def character(self) -> str:
        return read_custom_character(self) or self.name(CHARACTER_IDS)

    def face(self) -> Face:
        return find_face(self.until(NAME_ENDS))

    def card(self, among: Collection[str] = CARD_IDS, otherwise: Collection[str] = ()) -> Seen:
        id = read_custom_card(self) or self.name(among, otherwise)
        if id not in CARD_IDS or not self.accept("("):
            return Seen(id)
        face = self.face()
        self.expect(")")
        return Seen(id, face)

    def word_or_card(self, words: Collection[str]) -> Seen:
        if self.key in words and self.key_after in (None, *NAME_ENDS):
            return Seen(self.next().key)
        return self.card()

    def either(self, first: Callable[[], _T], second: Callable[[], _U]) -> _T | _U:
        """If neither can be read, the complaint is about the first."""
        start = self.place
        try:
            return first()
        except Unreadable as error:
            self.go_to(start)
            try:
                return second()
            except Unreadable:
                raise error from None

    def several(self, part: Callable[[], _T]) -> tuple[_T, ...]:
        parts = [part()]
        while self.accept(","):
            parts.append(part())
        return tuple(parts)

    def several_after(self, keyword: str, part: Callable[[], _T]) -> tuple[_T, ...]:
        return self.several(part) if self.accept(keyword) else ()

    def role(self) -> Role | None:
        return find_role(self.until(frozenset({"by"}))) if self.accept("as") else None
