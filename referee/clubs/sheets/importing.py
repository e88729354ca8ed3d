"""Past results from a sheet that has a row for each player of a game, or a row for each game."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, TypeVar

from referee.catalog.sets import Role
from referee.clubs.errors import Refused
from referee.clubs.model import Club
from referee.clubs.outcomes import MOST_BID, SIDES, Outcome, Seat, Winner, judge
from referee.clubs.results import Report, check_names, checked_day, report_of, seat_of
from referee.clubs.roster import checked_name
from referee.clubs.sheets import dates, words
from referee.clubs.sheets.cells import Row, Sheet
from referee.clubs.sheets.words import Column
from referee.phrase import Phrase, say
from referee.record.words import plain

_T = TypeVar("_T")

_LIST_SEPARATORS = re.compile(r"\s*[,;，；、/+&\n]\s*|\s+(?:and|и|e)\s+")
_AMOUNT = re.compile(r"(\d{1,3}(?:[.,'’]\d{3})+|\d{1,9})(?:[.,]0{1,2})?", re.ASCII)
_NOTHING = ("", "-", "–", "—", "?", "n/a", "na", "null", "none", "#n/a")


class Problem(NamedTuple):
    """Why some rows give no result."""

    first_row: int
    last_row: int
    cause: Phrase


@dataclass
class Preview:
    """What an import would do."""

    reports: list[Report] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    repeats: int = 0  # games that the club has already
    new_names: list[str] = field(default_factory=list)


class _Player(NamedTuple):
    name: str
    seat: Seat
    won: bool | None = None


def preview(club: Club, sheet: Sheet, order: dates.Order) -> Preview:
    """Raises Refused if the sheet lacks a column that every game needs."""
    reader = _Reader(club, sheet, order)
    read = list(reader.reports())
    reports = without_repeats(club, read)
    names = {plain(name): name for report in reversed(reports) for name in report.names}
    new_names = [names[key] for key in sorted(names) if key not in club.by_name]
    problems = sorted(reader.problems, key=lambda problem: problem.first_row)
    return Preview(reports, problems, len(read) - len(reports), new_names)


def reports_in(club: Club, sheet: Sheet, order: dates.Order) -> Iterator[Report]:
    return _Reader(club, sheet, order).reports()


def without_repeats(club: Club, reports: Sequence[Report]) -> list[Report]:
    """Leave out the games that the club has, so that a sheet can be mended and imported again."""
    days = {report.day for report in reports}
    held = Counter(
        _likeness(club, report_of(club, one)) for one in club.results.values() if one.day in days
    )
    new = []
    for report in reports:
        likeness = _likeness(club, report)
        held[likeness] -= 1
        if held[likeness] < 0:
            new.append(report)
    return new


def _likeness(club: Club, report: Report) -> object:
    people = (club.by_name.get(plain(name), name) for name in report.names)
    roles = (seat.role for seat in report.outcome.seats)
    return report.day, report.outcome.winner, frozenset(zip(people, roles, strict=True))


def check_columns(sheet: Sheet) -> None:
    has_players = {Column.PLAYER, Column.ROLE} <= sheet.headings or Role.OUTLAW in sheet.headings
    has_winner = sheet.headings & {Column.ALIVE, Column.WON, Column.WINNER}
    if not (Column.DATE in sheet.headings and has_players and has_winner):
        phrase = say(
            "The headings weren't found. A sheet needs Date; either Player and Role, or a column "
            "for each role; and Winner, Won or Alive."
        )
        raise Refused(phrase)


class _Reader:
    """Turns rows into reports, and notes a problem for each row or game that can't be one."""

    def __init__(self, club: Club, sheet: Sheet, order: dates.Order) -> None:
        check_columns(sheet)
        self._club, self._sheet, self._order = club, sheet, order
        self.problems: list[Problem] = []
        self._row_is_player = {Column.PLAYER, Column.ROLE} <= sheet.headings

    def reports(self) -> Iterator[Report]:
        for day, rows in self._games():
            parts = [self._noting([row], self._players, row) for row in rows]
            if all(parts):
                players = [player for part in parts for player in part or ()]
                if report := self._noting(rows, self._report, day, rows, players):
                    yield report

    def _noting(self, rows: Sequence[Row], read: Callable[..., _T], *args: object) -> _T | None:
        try:
            return read(*args)
        except Refused as refusal:
            self.problems.append(Problem(rows[0].number, rows[-1].number, refusal.phrase))
            return None

    def _games(self) -> Iterator[tuple[str, list[Row]]]:
        """An empty date or game is the one above, as merged cells leave it."""
        games: dict[tuple[object, object], tuple[str, list[Row]]] = {}
        day = game = ""
        for row in self._sheet.rows:
            if not any(map(row.texts, (Column.PLAYER, Column.ROLE, *Role))):
                self.problems.append(Problem(row.number, row.number, say("It names no player.")))
                continue
            day, game = row.text(Column.DATE) or day, plain(row.text(Column.GAME)) or game
            key = (
                dates.read_date(day, self._order) or day,
                game if self._row_is_player else row.number,
            )
            games.setdefault(key, (day, []))[1].append(row)
        return iter(games.values())

    def _players(self, row: Row) -> list[_Player]:
        return [_player_of_row(row)] if self._row_is_player else self._players_of_game(row)

    def _players_of_game(self, row: Row) -> list[_Player]:
        seated = [(name, role) for role in Role for name in self._names(row.texts(role))]
        names = [checked_name(name) for name, _ in seated]
        living = {seat_of(names, name) for name in self._names(row.texts(Column.ALIVE))}
        return [
            _Player(names[place], Seat(role, place in living if living else None))
            for place, (_, role) in enumerate(seated)
        ]

    def _names(self, cells: Sequence[str]) -> Iterator[str]:
        for cell in cells:
            parts = [cell] if plain(cell) in self._club.by_name else _LIST_SEPARATORS.split(cell)
            yield from (part for part in parts if part.lower() not in _NOTHING)

    def _report(self, day_text: str, rows: list[Row], players: list[_Player]) -> Report:
        day = self._day(day_text)
        names = tuple(player.name for player in players)
        has_repeats = len(set(map(plain, names))) < len(names)
        if (
            self._row_is_player
            and Column.GAME not in self._sheet.headings
            and (has_repeats or len(names) > 8)
        ):
            raise Refused(
                say("Several games share this date. Add a column Game that numbers them.")
            )
        check_names(self._club, names)
        fallen = (self._marked(rows, names, one) for one in (Column.LAST_OUT, Column.BEFORE_LAST))
        seats = _with_survivors(rows, [player.seat for player in players])
        outcome = judge(seats, self._winner(rows, players), *fallen)
        return Report(day, names, _with_winners(outcome, players))

    def _day(self, text: str) -> date:
        if not text:
            raise Refused(say("The date is missing."))
        day = dates.read_date(text, self._order)
        if day is None:
            raise Refused(say("“{text}” is not a date. Write it like 2026-12-25.", text=text[:40]))
        return checked_day(day)

    def _winner(self, rows: list[Row], players: list[_Player]) -> Winner | None:
        """Given as a side, as a winner's name, or by marking the winners."""
        cells = [text for row in rows if (text := row.text(Column.WINNER)).lower() not in _NOTHING]
        sides = {self._side(text, players) for text in cells if words.answer_of(text) is None}
        sides = sides or {SIDES[player.seat.role] for player in players if player.won}
        if len(sides) > 1:
            raise Refused(say("The winners are not all on one side."))
        return sides.pop() if sides else None

    def _side(self, text: str, players: list[_Player]) -> Winner:
        first = plain(next(self._names([text]), ""))
        named = (SIDES[one.seat.role] for one in players if plain(one.name) == first)
        side = words.side_of(text) or next(named, None)
        if side is None:
            raise Refused(say("“{text}” is neither a side nor one of the players.", text=text[:40]))
        return side

    def _marked(self, rows: list[Row], names: Sequence[str], column: Column) -> int | None:
        """The seat that a column marks with a yes, or names."""
        for place, row in enumerate(rows):
            text = row.text(column)
            answer = words.answer_of(text)
            if answer and self._row_is_player:
                return place
            if answer is None and text.lower() not in _NOTHING:
                return seat_of(names, text)
        return None


def _player_of_row(row: Row) -> _Player:
    name, role = checked_name(row.text(Column.PLAYER)), words.role_of(row.text(Column.ROLE))
    if role is None:
        raise Refused(say("“{text}” is not a role.", text=row.text(Column.ROLE)[:40]))
    seat = Seat(role, _answer(row.text(Column.ALIVE)), _character(row), _bid(row))
    won = _answer(row.text(Column.WON))
    return _Player(name, seat, words.answer_of(row.text(Column.WINNER)) if won is None else won)


def _answer(text: str) -> bool | None:
    answer = words.answer_of(text)
    if answer is None and text.lower() not in _NOTHING:
        raise Refused(say("“{text}” is neither yes nor no.", text=text[:40]))
    return answer


def _character(row: Row) -> str | None:
    text = row.text(Column.CHARACTER)
    character = words.character_of(text)
    if character is None and text.lower() not in _NOTHING:
        raise Refused(say("“{text}” is not a character.", text=text[:40]))
    return character


def _bid(row: Row) -> int:
    text = row.text(Column.BID)
    return 0 if text.lower() in _NOTHING else read_price(text)


def read_price(text: str) -> int:
    """Such as `$1,200`, `1 200` or `30.00`. Raises Refused."""
    found = _AMOUNT.fullmatch(re.sub(r"[\s$€]", "", plain(text[:40])))
    price = int(re.sub(r"\D", "", found[1])) if found else -1
    if not 0 <= price <= MOST_BID:
        raise Refused(say("“{text}” is not a price in whole dollars.", text=text[:40]))
    return price


def _with_survivors(rows: list[Row], seats: list[Seat]) -> list[Seat]:
    """Where only the survivors are marked, an empty cell means out."""
    only_ticks = {seat.alive for seat in seats} == {True, None}
    if not only_ticks or any(row.text(Column.ALIVE) == words.UNKNOWN for row in rows):
        return seats
    return [seat._replace(alive=bool(seat.alive)) for seat in seats]


def _with_winners(outcome: Outcome, players: list[_Player]) -> Outcome:
    """Check who is marked as having won. Only a Shadow Renegade may win against his role."""
    seats = []
    for seat, player in zip(outcome.seats, players, strict=True):
        joined = outcome.winner in (Winner.LAW, Winner.OUTLAWS)
        is_shadow = player.won and joined and seat.role is Role.RENEGADE and not seat.alive
        if player.won not in (None, seat.won) and not is_shadow:
            phrase = say(
                "Whether {name} won doesn't fit the rest. Eliminated players win with their side.",
                name=player.name,
            )
            raise Refused(phrase)
        seats.append(seat._replace(won=True) if is_shadow else seat)
    return outcome._replace(seats=tuple(seats))
