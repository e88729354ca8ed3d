"""The words that a sheet may use, in every language on offer."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from typing import TypeVar

from referee.catalog.languages import languages
from referee.catalog.names import fold, ids_by_folded_name
from referee.catalog.sets import CHARACTERS, Role
from referee.clubs.outcomes import SIDES, Winner, side_name
from referee.phrase import Phrase, say
from referee.translation.catalogs import voice

_T = TypeVar("_T")


class Column(StrEnum):
    GAME = auto()
    DATE = auto()
    PLAYER = auto()
    ROLE = auto()
    ALIVE = auto()
    WON = auto()
    WINNER = auto()
    CHARACTER = auto()
    BID = auto()
    LAST_OUT = auto()
    BEFORE_LAST = auto()


# Translators: each of these lists what people write in a spreadsheet. An export uses the first.
_COLUMNS = {
    Column.GAME: say("Game; Game no; Game number; Game id; Match; No"),
    Column.DATE: say("Date; Day; When; Played on; Evening"),
    Column.PLAYER: say("Player; Name; Player name; Who"),
    Column.ROLE: say("Role; Roles"),
    Column.ALIVE: say("Alive; Survived; Survivors; Survivor"),
    Column.WON: say("Won; Win; Victory"),
    Column.WINNER: say("Winner; Winners; Winning side; Result"),
    Column.CHARACTER: say("Character; Hero"),
    Column.BID: say("Price; Bid; Auction"),
    Column.LAST_OUT: say("Fell last; Last out"),
    Column.BEFORE_LAST: say("Fell just before; Before last"),
}
_ANSWERS = {
    True: say("yes; y; true; alive; survived; won; win"),
    False: say("no; n; false; dead; out; lost; loss"),
}
_ROLES = {
    Role.DEPUTY: say("Deputies; Vice"),
    Role.OUTLAW: say("Outlaws; Bandits"),
    Role.RENEGADE: say("Renegades; Traitor"),
}
_SIDES = {
    Winner.LAW: say("Law; Lawmen; Sheriff and Deputies"),
    Winner.SURVIVOR: say("Survivor; Last alive"),
}
_MARKS = {"1": True, "x": True, "х": True, "+": True, "✓": True, "✔": True, "√": True}
_MARKS |= {"0": False, "-": False, "–": False, "—": False, "✗": False, "†": False}
UNKNOWN = "?"


def heading(column: Column, language: str) -> str:
    return _spellings(_COLUMNS[column], language)[0]


def answer_word(answer: bool | None, language: str) -> str:
    return UNKNOWN if answer is None else _spellings(_ANSWERS[answer], language)[0]


def column_of(text: str) -> Column | Role | None:
    """What a heading stands for. With a row for each game, a role heads its players."""
    if text in ("#", "№"):
        return Column.GAME
    bare = re.sub(r"[(（].*|[\d\s]+$", "", text)
    return _columns().get(fold(bare)) or role_of(bare)


def role_of(text: str) -> Role | None:
    ids = ids_by_folded_name().get(fold(text), ())
    return next((role for role in Role if role in ids), None) or _roles().get(fold(text))


def character_of(text: str) -> str | None:
    return next((id for id in ids_by_folded_name().get(fold(text), ()) if id in CHARACTERS), None)


def side_of(text: str) -> Winner | None:
    role = role_of(text)
    return SIDES[role] if role else _sides().get(fold(text))


def answer_of(text: str) -> bool | None:
    return _MARKS.get(re.sub(r"[.,]0+$", "", text.lower()), _answers().get(fold(text)))


def _spellings(phrase: Phrase, language: str) -> list[str]:
    return [word.strip() for word in re.split("[;；]", voice(language)(phrase))]


def _by_spelling(phrases: Mapping[_T, Phrase]) -> dict[str, _T]:
    return {
        fold(word): meaning
        for language in reversed(languages())
        for meaning, phrase in phrases.items()
        for word in _spellings(phrase, language)
    }


@cache
def _columns() -> dict[str, Column]:
    return _by_spelling(_COLUMNS)


@cache
def _answers() -> dict[str, bool]:
    return _by_spelling(_ANSWERS)


@cache
def _roles() -> dict[str, Role]:
    return _by_spelling(_ROLES)


@cache
def _sides() -> dict[str, Winner]:
    return _by_spelling({side: side_name(side) for side in Winner}) | _by_spelling(_SIDES)
