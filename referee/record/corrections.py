"""Reading a `set` line. A word that format 1 didn't reserve is known by its place in the line."""

import re
from collections.abc import Callable

from referee.engine import lines
from referee.engine.lines import Correction
from referee.engine.sets import TOKENS
from referee.phrase import say
from referee.record.parts import Parts
from referee.record.positions import read_position
from referee.record.text import Unreadable
from referee.record.vocabulary import (
    CARD_IDS,
    EVENT_IDS,
    find_id,
    find_keyword,
    find_role,
)
from referee.record.words import is_number

_CHANGE = re.compile(r"[-+−][1-9][0-9]{0,2}")


def read_correction(parts: Parts) -> Correction:
    seats = parts.seats
    if parts.accept("turn"):
        player, start = parts.player(), parts.accept("start")
        return lines.SetTurn(player, start, not start and parts.accept("again"))
    if parts.accept("event"):
        event = _event(parts)
        return lines.SetEvent(event, bool(event) and parts.accept("revealed"))
    if parts.accept("next", "event"):
        return lines.SetNextEvent(_event(parts))
    if parts.accept("seats", ":"):
        players = parts.several(parts.player)
        if sorted(players) != list(range(len(seats.names))):
            raise Unreadable(say("Name every player once, clockwise."))
        return lines.SetSeats(players)
    if parts.accept("position", ":"):
        counted = seats.setup.counted
        return lines.SetPosition(read_position(parts, seats.of, len(seats.names), counted=counted))
    if parts.key in TOKENS and is_number(parts.key_after):
        kind, count = parts.next().key, parts.number()
        return lines.SetTokens(None, kind, count, None if parts.key is None else parts.card())
    player, word = parts.player(), find_keyword(parts.next().text, [*_ABOUT_A_PLAYER, *TOKENS])
    return _tokens(parts, player, word) if word in TOKENS else _ABOUT_A_PLAYER[word](parts, player)


def _event(parts: Parts) -> str | None:
    if parts.accept("none"):
        return None
    return find_id(parts.until(frozenset({"revealed"})), EVENT_IDS, parts.seats.setup.sets)


def _life(parts: Parts, player: int) -> Correction:
    if _CHANGE.fullmatch(parts.key or ""):
        return lines.ChangeLife(player, int(parts.next().key.replace("−", "-")))
    life = parts.number()
    return lines.SetLife(player, life, None if life else parts.player_after("by"))


def _has(parts: Parts, player: int) -> Correction:
    return lines.SetCards(player, () if parts.accept("nothing") else parts.several(parts.card))


def _role(parts: Parts, player: int) -> Correction:
    return lines.SetRole(player, None if parts.accept("unknown") else find_role(parts.until()))


def _tokens(parts: Parts, player: int, kind: str) -> Correction:
    if not parts.accept("on"):
        return lines.SetTokens(player, kind, parts.number())
    words = [parts.next().text]
    while parts.key_after is not None:
        words.append(parts.next().text)
    card = find_id(" ".join(words), CARD_IDS, parts.seats.setup.sets)
    return lines.SetTokens(player, kind, parts.number(), lines.Seen(card))


_ABOUT_A_PLAYER: dict[str, Callable[[Parts, int], Correction]] = {
    "life": _life,
    "hand": lambda parts, player: lines.SetHand(player, parts.number()),
    "has": _has,
    "gains": lambda parts, player: lines.ChangeCards(player, parts.card(), gains=True),
    "loses": lambda parts, player: lines.ChangeCards(player, parts.card(), gains=False),
    "out": lambda parts, player: lines.SetOut(player, parts.role()),
    "gone": lambda parts, player: lines.SetGone(player, parts.role(), parts.player_after("by")),
    "role": _role,
    "absent": lambda _, player: lines.SetAbsent(player),
    "present": lambda _, player: lines.SetAbsent(player, absent=False),
    "character": lambda parts, player: lines.SetCharacter(player, parts.character()),
}
