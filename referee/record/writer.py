"""Writing a record. Things go by their ids, which every release and language reads alike."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from referee.catalog.faces import Face
from referee.engine import lines
from referee.engine.lines import Correction, Line, Move, Seen
from referee.engine.setup import Setup
from referee.record.custom import spelt
from referee.record.header import FORMAT
from referee.record.player_names import quote_name
from referee.record.positions import write_position


def write_record(setup: Setup, played: Iterable[Line] = ()) -> str:
    return under_header(setup, map(Writer(setup), played))


def under_header(setup: Setup, texts: Iterable[str]) -> str:
    """A whole record, from lines that are already written."""
    return "\n".join([*write_header(setup), "", *texts]).rstrip("\n") + "\n"


def write_header(setup: Setup) -> list[str]:
    header = [f"format: {FORMAT}", "sets: " + ", ".join(setup.sets)]
    header += [f"{name}: {value}" for name, value in setup.settings]
    if variants := ["simplified"] * setup.simplified + list(setup.variants):
        header.append("variant: " + ", ".join(variants))
    if setup.bullets_only:
        header.append("tracking: bullets")
    if not setup.counted:
        header.append("hands: uncounted")
    if setup.options:
        header.append("options: " + ", ".join(setup.options))
    for name, character, role in setup.seats:
        header.append(
            f"player {quote_name(name)}: {spelt(character)}" + (f", {role}" if role else "")
        )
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
            case lines.Removes(_, card, owner):
                return f"discards {_card(card)}{self._player('from', owner)}"
            case lines.CardMove():
                return f"{move.verb} {_card(move.thing)}{self._clauses(move)}"
            case lines.Flips(_, result, more):
                if isinstance(result, Face):
                    return "flips " + ", ".join(map(_face, (result, *more)))
                return "flips good" if result else "flips bad"
            case lines.TakesHit():
                return "takes hit"
            case lines.Dodges() | lines.Passes():
                return move.verb
            case lines.EndsTurn():
                return "ends turn"
            case lines.Dies(_, role):
                return f"dies as {role}" if role else "dies"
            case lines.Discards(_, count, cards, loading):
                return f"discards {_cards(cards) or count}{_all_after('loading', loading)}"
            case lines.RevealsEvent(_, shown) | lines.RevealsRole(_, shown):
                return f"reveals {shown}"
            case lines.RevealsCards(_, things):
                return "reveals " + ", ".join(things)
            case lines.Chooses(_, thing, source):
                chosen = thing if isinstance(thing, int) else _card(thing)
                return f"chooses {chosen}{self._player('from', source)}"
            case lines.ChoosesPlayer(_, seat):
                return f"chooses{self._player('player', seat)}"
            case lines.Loses(_, amount, by):
                return f"loses {amount}{self._player('to', by)}"
        assert_never(move)

    def _clauses(self, move: lines.CardMove) -> str:
        return "".join(
            [
                _after("as", move.standing_for),
                self._player("on", move.target),
                *(f", {self._names[seat]}" for seat in move.more_targets),
                _after("taking", Seen(lines.HAND) if move.names_hand else move.taking),
                _after("from", move.origin),
                _all_after("with", move.along),
                _all_after("paying", move.paying),
                _all_after("loading", move.loading),
            ]
        )

    def _way_of_drawing(self, move: lines.Draws) -> str:
        if move.count is not None:
            return f" {move.count}"
        if isinstance(move.source, str):
            way = f" from {move.source}"
        else:
            way = self._player("from", move.source) + _after("taking", move.taking)
        shown = _face(move.showing) if isinstance(move.showing, Face) else move.showing
        return f"{way} showing {shown}" if shown else way

    def _correction(self, line: Correction) -> str:
        names = self._names
        match line:
            case lines.SetLife(seat, life, by):
                return f"{names[seat]} life {life}{self._player('by', by)}"
            case lines.ChangeLife(seat, amount):
                return f"{names[seat]} life {amount:+}"
            case lines.SetHand(seat, count):
                return f"{names[seat]} hand {count}"
            case lines.SetCards(seat, cards):
                return f"{names[seat]} has {_cards(cards) or 'nothing'}"
            case lines.ChangeCards(seat, card, gains):
                return f"{names[seat]} {'gains' if gains else 'loses'} {_card(card)}"
            case lines.SetCharacter(seat, character):
                return f"{names[seat]} character {spelt(character)}"
            case lines.SetSeats(seats):
                return "seats: " + ", ".join(names[seat] for seat in seats)
            case lines.SetOut(seat, role):
                return f"{names[seat]} out" + (f" as {role}" if role else "")
            case lines.SetGone(seat, role, by):
                return f"{names[seat]} gone{f' as {role}' if role else ''}{self._player('by', by)}"
            case lines.SetRole(seat, role):
                return f"{names[seat]} role {role or 'unknown'}"
            case lines.SetAbsent(seat, absent):
                return f"{names[seat]} {'absent' if absent else 'present'}"
            case lines.SetTokens(holder, kind, count, named):
                if holder is None:
                    return f"{kind} {count}" + (f" {named.id}" if named else "")
                return f"{names[holder]} {kind}{_after('on', named)} {count}"
            case lines.SetEvent(event, revealed):
                return f"event {event or 'none'}{' revealed' * revealed}"
            case lines.SetNextEvent(event):
                return f"next event {event or 'none'}"
            case lines.SetTurn(seat, start, again):
                return f"turn {names[seat]}{' start' * start}{' again' * again}"
            case lines.SetPosition(position):
                return f"position: {write_position(position, names)}"
        assert_never(line)


def _face(face: Face) -> str:
    return face.rank + face.suit.letter if face.rank else face.suit.value


def _card(card: Seen) -> str:
    return f"{card.id} ({_face(card.face)})" if card.face else spelt(card.id)


def _cards(cards: Iterable[Seen]) -> str:
    return ", ".join(map(_card, cards))


def _after(keyword: str, card: Seen | None) -> str:
    return f" {keyword} {_card(card)}" if card else ""


def _all_after(keyword: str, things: Sequence[Face | Seen]) -> str:
    texts = (_face(one) if isinstance(one, Face) else _card(one) for one in things)
    return f" {keyword} {', '.join(texts)}" if things else ""
