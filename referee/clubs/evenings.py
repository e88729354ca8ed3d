"""An evening at the club: who came, the draw, and changes by hand."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import Random

from referee.clubs import rounds
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Evening, Table
from referee.clubs.outcomes import TABLE_SIZES
from referee.clubs.seating import draw_evening, even_sizes
from referee.phrase import say

MOST_GUESTS = 100
MOST_ROUNDS = 15
_SMALLEST, _LARGEST = min(TABLE_SIZES), max(TABLE_SIZES)
_LARGEST_IN_BASE_GAME = 7


def evening_on(club: Club, day: date) -> Evening:
    return club.evenings.get(day.toordinal()) or Evening(day)


def table_counts(people: int) -> range:
    """How many tables can seat them all."""
    return range(max(1, math.ceil(people / _LARGEST)), people // _SMALLEST + 1)


def usual_table_count(people: int) -> int:
    return math.ceil(people / _LARGEST_IN_BASE_GAME)


def set_present(club: Club, day: date, people: Sequence[int]) -> Club:
    """Who leaves loses their seat at any table still to play. Who arrives waits for one."""
    present = tuple(dict.fromkeys(people))
    if len(present) > MOST_GUESTS:
        raise Refused(say("An evening may have at most {count} people.", count=MOST_GUESTS))
    evening = replace(evening_on(club, day), present=present)
    tables = [
        table if id in club.by_table else tuple(one for one in table if one in present)
        for id, table in rounds.latest_tables(evening)
    ]
    return club.with_evening(_with_latest(evening, tables) if tables else evening)


def draw(club: Club, day: date, round: int, tables: int, chance: Random) -> Club:
    """Draw the next round, or the latest afresh. The star goes to who has had it least."""
    evening = evening_on(club, day)
    if round == len(evening.rounds):
        rounds.check_redraw(club, evening)
        evening = replace(evening, rounds=evening.rounds[:-1])
    if round != len(evening.rounds) + 1 or round > MOST_ROUNDS:
        raise Refused(say("That round can't be drawn now."))
    if tables not in table_counts(len(evening.present)):
        phrase = say("A table seats {least} to {most}.", least=_SMALLEST, most=_LARGEST)
        raise Refused(phrase)
    tonight, share = _stars_tonight(club, evening), _share_of_stars(club)
    sizes = even_sizes(len(evening.present), tables)
    drawn = draw_evening(
        evening.present,
        sizes,
        sum(map(rounds.has_sheriff, sizes)),
        lambda person: (tonight[person], share.get(person, 0)),
        chance,
    )
    return club.with_evening(replace(evening, rounds=(*evening.rounds, drawn)))


def waiting(evening: Evening) -> list[int]:
    """Who is here without a seat in the latest round."""
    seated = {person for _, table in rounds.latest_tables(evening) for person in table}
    return [person for person in evening.present if person not in seated]


def move(club: Club, day: date, person: int, table: int | None, seat: int | None = None) -> Club:
    """Seat someone in the latest round: at a table, from 1, and a seat, from 0, or else last.

    With no table they sit out. One past the last table opens another.
    """
    evening = evening_on(club, day)
    latest = rounds.latest_tables(evening)
    if person not in evening.present or not latest or (table or 0) > len(latest) + 1:
        raise Refused(say("This table is no longer in the draw."))
    if any(id in club.by_table and (person in one or id.table == table) for id, one in latest):
        raise Refused(say("This table has a result already. An organiser can correct it."))
    tables = [[other for other in one if other != person] for _, one in latest] + [[]]
    if table:
        chosen = tables[table - 1]
        if len(chosen) >= _LARGEST:
            raise Refused(say("A table seats {least} to {most}.", least=_SMALLEST, most=_LARGEST))
        chosen.insert(len(chosen) if seat is None else seat, person)
    while len(tables) > 1 and not tables[-1]:
        tables.pop()
    return club.with_evening(_with_latest(evening, [tuple(one) for one in tables]))


def delete(club: Club, day: date) -> Club:
    """Its results stay."""
    club = rounds.detach_results(club, "evening", day.toordinal())
    return replace(
        club, evenings={key: one for key, one in club.evenings.items() if one.day != day}
    )


def _with_latest(evening: Evening, tables: Sequence[Table]) -> Evening:
    return replace(evening, rounds=(*evening.rounds[:-1], tuple(tables)))


def _stars_tonight(club: Club, evening: Evening) -> Counter[int]:
    undrawn = (one for one in club.counted if one.day == evening.day and not one.table)
    sheriffs = (person for person in map(rounds.sheriff_of, undrawn) if person is not None)
    return rounds.times_sheriff(club, evening) + Counter(sheriffs)


def _share_of_stars(club: Club) -> dict[int, float]:
    """Of each person's games at the club, the part that they played as Sheriff."""
    games = Counter(person for result in club.counted for person in result.players)
    stars = Counter(map(rounds.sheriff_of, club.counted))
    return {person: stars[person] / played for person, played in games.items()}
