"""Entering, correcting and striking results."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple

from referee.clubs import tournaments
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Result, Revision, TableId, next_number
from referee.clubs.outcomes import Outcome
from referee.clubs.roster import checked_name, enrol, set_removed
from referee.phrase import say
from referee.record.words import plain

FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2099, 12, 31)
_MOST_REVISIONS = 20


class Report(NamedTuple):
    """A game as someone tells it to the club: by names, in the order of the outcome's seats."""

    day: date
    names: tuple[str, ...]
    outcome: Outcome


def report_of(club: Club, result: Result) -> Report:
    return Report(result.day, tuple(club.names(result.players)), result.outcome)


def is_same_ending(first: Outcome, second: Outcome) -> bool:
    """Whether the same roles won and survived, whatever else differs."""
    ends = [[(seat.role, seat.alive) for seat in one.seats] for one in (first, second)]
    return first.winner is second.winner and ends[0] == ends[1]


def with_winners_kept(report: Report, old: Outcome) -> Report:
    """A form can't say that a Shadow Renegade won, so correcting a name must not unsay it."""
    if not is_same_ending(report.outcome, old):
        return report
    pairs = zip(report.outcome.seats, old.seats, strict=True)
    seats = tuple(seat._replace(won=before.won) for seat, before in pairs)
    return report._replace(outcome=report.outcome._replace(seats=seats))


def checked_day(day: date) -> date:
    if not FIRST_DAY <= day <= LAST_DAY:
        phrase = say(
            "The year must be from {first} to {last}.", first=FIRST_DAY.year, last=LAST_DAY.year
        )
        raise Refused(phrase)
    return day


def seat_of(names: Sequence[str], name: str | None) -> int | None:
    """The seat of whoever a report says fell last, or just before."""
    if not name:
        return None
    for place, seated in enumerate(names):
        if plain(seated) == plain(name):
            return place
    raise Refused(say("{name} is not one of this game's players.", name=name[:40]))


def check_names(club: Club, names: Sequence[str]) -> None:
    seen = set()
    for name in map(checked_name, names):
        person = club.by_name.get(plain(name))
        known_as = plain(person.name if person else name)
        if known_as in seen:
            raise Refused(say("Two players are named {name}.", name=name))
        seen.add(known_as)


def requested(club: Club, request: str | None) -> Result | None:
    """The result that this request entered before."""
    return next((one for one in club.results.values() if request and one.request == request), None)


def enter(
    club: Club,
    report: Report,
    *,
    request: str | None = None,
    table: TableId | None = None,
    game: str | None = None,
) -> Club:
    """Add a result, unless this request has already. Raises Refused."""
    if requested(club, request):
        return club
    club, players = _seated(club, report)
    number = next_number(club.results)
    result = Result(number, report.day, players, report.outcome, False, table, game, request)
    _check_table(club, result)
    return set_removed(club, players, removed=False).with_results(result)


def enter_all(club: Club, reports: Sequence[Report]) -> Club:
    """Add past results. Raises Refused."""
    club, _ = enrol(club, dict.fromkeys(name for report in reports for name in report.names))
    first, added = next_number(club.results), []
    for number, report in enumerate(reports, first):
        players = tuple(club.by_name[plain(name)].number for name in report.names)
        added.append(Result(number, report.day, players, report.outcome))
    return club.with_results(*added)


def correct(club: Club, number: int, report: Report, now: datetime) -> Club:
    """Raises Refused."""
    club, players = _seated(club, report)
    old = club.results[number]
    return _revised(
        club, replace(old, day=report.day, players=players, outcome=report.outcome), now
    )


def set_struck(club: Club, number: int, now: datetime, *, struck: bool) -> Club:
    """A struck result still shows, and counts for nothing. Raises Refused."""
    result = replace(club.results[number], struck=struck)
    if not struck:
        check_names(club, club.names(result.players))  # two of them may since have been merged
    return _revised(club, result, now)


def _revised(club: Club, result: Result, now: datetime) -> Club:
    old = club.results[result.number]
    if result == old:
        return club
    if not result.struck:
        _check_table(club, result)
    earlier = (*old.earlier, Revision(now, old.day, old.players, old.outcome, old.struck))
    if len(earlier) > _MOST_REVISIONS:
        earlier = (earlier[0], *earlier[2:])  # the first is what the table reported
    return club.with_results(replace(result, earlier=earlier))


def _seated(club: Club, report: Report) -> tuple[Club, tuple[int, ...]]:
    checked_day(report.day)
    check_names(club, report.names)
    return enrol(club, report.names)


def _check_table(club: Club, result: Result) -> None:
    if result.table is None:
        return
    if not club.seated_at(result.table):
        raise Refused(say("This table is no longer in the draw."))
    if club.by_table.get(result.table, result).number != result.number:
        raise Refused(say("This table has a result already. An organiser can correct it."))
    if result.table.kind == "tournament":
        tournaments.check_result(club, result.table, result)
