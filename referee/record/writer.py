"""Writing a record. Things go by their ids, which every release and language reads alike."""

from collections.abc import Iterable
from typing import assert_never

from referee.catalog.faces import Face
from referee.engine import lines
from referee.engine.lines import Correction, Line, Move, Seen
from referee.engine.setup import Setup
from referee.record.header import FORMAT
from referee.record.player_names import quote_name


def write_record(setup: Setup, played: Iterable[Line] = ()) -> str:
    return under_header(setup, map(Writer(setup), played))


def under_header(setup: Setup, texts: Iterable[str]) -> str:
    """A whole record, from lines that are already written."""
    return "\n".join([*write_header(setup), "", *texts]).rstrip("\n") + "\n"


def write_header(setup: Setup) -> list[str]:
    header = [f"format: {FORMAT}", "sets: " + ", ".join(setup.sets)]
    if setup.simplified:
        header.append("variant: simplified")
    if not setup.counted:
        header.append("hands: uncounted")
    if setup.options:
        header.append("options: " + ", ".join(setup.options))
    for name, character, role in setup.seats:
        header.append(f"player {quote_name(name)}: {character}" + (f", {role}" if role else ""))
    return header


class Writer:
    """Writes lines about one table's players."""

    def __init__(self, setup: Setup) -> None:
        self._names = [quote_name(name) for name in setup.names]

    def __call__(self, line: Line) -> str:
        if isinstance(line, Move):
            return f"{'allow: ' * line.allowed}{self._names[line.player]} {self._move(line)}"
        return f"set {self._correction(line)}"

    def _player(self, keyword: str, seat: int | None) -> str:
        return "" if seat is None else f" {keyword} {self._names[seat]}"

    def _move(self, move: Move) -> str:
        match move:
            case lines.Draws():
                return "draws" + self._way_of_drawing(move)
            case lines.Plays(_, card, target, taking, standing_for):
                played = f"plays {_card(card)}{_after('as', standing_for)}"
                return played + self._player("on", target) + _after("taking", taking)
            case lines.Uses(_, thing, target, taking, paying):
                used = f"uses {_card(thing)}{self._player('on', target)}{_after('taking', taking)}"
                return used + (" paying " + ", ".join(map(_face, paying)) if paying else "")
            case lines.Flips(_, Face() as face):
                return f"flips {_face(face)}"
            case lines.Flips(_, good):
                return "flips good" if good else "flips bad"
            case lines.Dies(_, role):
                return f"dies as {role}" if role else "dies"
            case lines.Discards(_, count, cards):
                return f"discards {_cards(cards) or count}"
            case lines.RevealsEvent(_, shown) | lines.RevealsRole(_, shown):
                return f"reveals {shown}"
            case lines.Chooses(_, thing, source):
                chosen = thing if isinstance(thing, int) else _card(thing)
                return f"chooses {chosen}{self._player('from', source)}"
            case lines.Loses(_, amount, by):
                return f"loses {amount}{self._player('to', by)}"
        return _BARE_MOVES[type(move)]

    def _way_of_drawing(self, move: lines.Draws) -> str:
        if isinstance(move.source, str):
            return f" from {move.source}"
        if move.showing:
            shown = _face(move.showing) if isinstance(move.showing, Face) else move.showing
            return f" showing {shown}"
        if move.count is not None:
            return f" {move.count}"
        return self._player("from", move.source) + _after("taking", move.taking)

    def _correction(self, line: Correction) -> str:
        names = self._names
        match line:
            case lines.SetLife(seat, life, by):
                return f"{names[seat]} life {life}{self._player('by', by)}"
            case lines.SetHand(seat, count):
                return f"{names[seat]} hand {count}"
            case lines.SetCards(seat, cards):
                return f"{names[seat]} has {_cards(cards) or 'nothing'}"
            case lines.SetCharacter(seat, character):
                return f"{names[seat]} character {character}"
            case lines.SetSeats(seats):
                return "seats: " + ", ".join(names[seat] for seat in seats)
            case lines.SetOut(seat, role):
                return f"{names[seat]} out" + (f" as {role}" if role else "")
            case lines.SetEvent(event):
                return f"event {event or 'none'}"
            case lines.SetNextEvent(event):
                return f"next event {event or 'none'}"
            case lines.SetTurn(seat, start):
                return f"turn {names[seat]}{' start' * start}"
        assert_never(line)


_BARE_MOVES: dict[type[Move], str] = {
    lines.TakesHit: "takes hit",
    lines.Dodges: "dodges",
    lines.EndsTurn: "ends turn",
    lines.Passes: "passes",
}


def _face(face: Face) -> str:
    return face.rank + face.suit.letter if face.rank else face.suit.value


def _card(card: Seen) -> str:
    return f"{card.id} ({_face(card.face)})" if card.face else f"{card.id}"


def _cards(cards: Iterable[Seen]) -> str:
    return ", ".join(map(_card, cards))


def _after(keyword: str, card: Seen | None) -> str:
    return f" {keyword} {_card(card)}" if card else ""
