"""What an evening's rounds and a tournament's have in common."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from referee.catalog.sets import Role
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Evening, Result, Table, TableId, Tournament, tables_of
from referee.clubs.outcomes import ROLE_MIXES
from referee.phrase import say

Event = Evening | Tournament


def all_tables(event: Event) -> Iterator[tuple[TableId, Table]]:
    for round in range(1, len(event.rounds) + 1):
        yield from tables_of(event, round)


def latest_tables(event: Event) -> list[tuple[TableId, Table]]:
    return tables_of(event, len(event.rounds))


def has_sheriff(size: int) -> bool:
    return Role.SHERIFF in ROLE_MIXES.get(size, ())


def sheriff_of(result: Result) -> int | None:
    seats = zip(result.players, result.outcome.seats, strict=True)
    return next((person for person, seat in seats if seat.role is Role.SHERIFF), None)


def times_sheriff(club: Club, event: Event) -> Counter[int]:
    """By the result where there is one, since a table may not have kept to its draw."""
    times: Counter[int] = Counter()
    for id, table in all_tables(event):
        drawn = table[0] if has_sheriff(len(table)) else None
        sheriff = sheriff_of(club.by_table[id]) if id in club.by_table else drawn
        if sheriff is not None:
            times[sheriff] += 1
    return times


def can_redraw(club: Club, event: Event) -> bool:
    return bool(event.rounds) and not any(id in club.by_table for id, _ in latest_tables(event))


def check_redraw(club: Club, event: Event) -> None:
    if not can_redraw(club, event):
        raise Refused(say("This round has a result already, so its tables stay as they are."))


def detach_results(club: Club, kind: Literal["evening", "tournament"], number: int) -> Club:
    """Keep the results of an event that is being deleted, as games like any other."""
    own = (one for one in club.results.values() if one.table and one.table[:2] == (kind, number))
    return club.with_results(*(replace(one, table=None) for one in own))


def current_event(club: Club) -> Event | None:
    """The last evening or tournament to have begun, unless games were played on a later day."""
    events: list[Event] = [*club.evenings.values(), *club.tournaments.values()]
    begun = [event for event in events if event.rounds]
    latest = max(reversed(begun), key=lambda event: event.day, default=None)
    return None if latest and club.counted and club.counted[-1].day > latest.day else latest
