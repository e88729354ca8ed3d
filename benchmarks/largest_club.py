"""A club with as many people and results as it may have, and the address of each of its pages."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from flask import Flask

from referee.clubs import evenings, rounds, tournaments
from referee.clubs.model import Club, Settings, TableId, Tournament
from referee.clubs.results import enter, enter_all
from referee.clubs.roster import MOST_PEOPLE, enrol
from referee.store.clubs import MOST_RESULTS
from referee.store.games import new_secret
from referee.web import create_app
from referee.web.views.clubs.access import table_code
from tests.support.clubs import random_report

_FIRST_DAY, _LAST_DAY = date(2012, 1, 6), date(2026, 12, 25)
_BATCH = 50
_ROOM_FOR_A_TOURNAMENT = 50  # results


class StoredAt(NamedTuple):
    """A stored club."""

    id: str
    key: str

    @property
    def cookie(self) -> str:
        return f"referee_clubs={self.id}:{self.key}"


def largest_club() -> Club:
    """One person has played every game. The last day has a full evening and a full tournament."""
    chance, names = Random(0), [f"Player {number}" for number in range(MOST_PEOPLE)]
    club, _ = enrol(Club(Settings("Club", scoring="championship")), names)
    days = (_FIRST_DAY + timedelta(weeks=number // 20) for number in count())
    while len(club.results) + _BATCH <= MOST_RESULTS - _ROOM_FOR_A_TOURNAMENT:
        tables = (
            [names[0], *chance.sample(names[1:], chance.randint(4, 6))] for _ in range(_BATCH)
        )
        club = enter_all(club, [random_report(one, next(days), chance) for one in tables])
    return _with_evening(_with_tournament(club, chance), chance)


def store_club(instance: Path, club: Club) -> StoredAt:
    app, place = create_app(instance), StoredAt(new_secret(), new_secret())
    app.extensions["clubs"].start(*place, club, lambda _: None)
    app.extensions["database"].close()
    return place


def club_addresses(app: Flask, club_id: str) -> Iterator[str]:
    """Every GET route of the largest club, over all time."""
    table = TableId("evening", _LAST_DAY.toordinal(), evenings.MOST_ROUNDS, 1)
    with app.app_context():
        code = table_code(app.extensions["clubs"].read(club_id), table)
    urls = app.url_map.bind("")
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and "club_id" in rule.arguments:
            number = table.event if "/evenings/" in rule.rule else 1
            values = {"lang": "ru", "club_id": club_id, "number": number}
            values |= {"table": str(table), "code": code}
            address = urls.build(rule.endpoint, {name: values[name] for name in rule.arguments})
            yield f"{address}?period=all"
    yield f"/ru/clubs/{club_id}/results?player=1&rival=2"


def _with_evening(club: Club, chance: Random) -> Club:
    club = evenings.set_present(club, _LAST_DAY, list(club.people)[: evenings.MOST_GUESTS])
    tables = evenings.usual_table_count(evenings.MOST_GUESTS)
    for round in range(1, evenings.MOST_ROUNDS + 1):
        club = evenings.draw(club, _LAST_DAY, round, tables, chance)
    return club


def _with_tournament(club: Club, chance: Random) -> Club:
    entrants = tuple(club.people)[: tournaments.MOST_ENTRANTS]
    cup = Tournament(1, "Cup", _LAST_DAY, entrants, auction=False, with_duels=True)
    for round in range(1, tournaments.format_of(cup).rounds + 1):
        cup = tournaments.draw(club, cup, round, chance)
        club = club.with_tournament(cup)
        for id, table in rounds.latest_tables(cup):
            club = enter(club, random_report(club.names(table), _LAST_DAY, chance), table=id)
    return club.with_tournament(tournaments.close(club, cup))
