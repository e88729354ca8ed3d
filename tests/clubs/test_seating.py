"""The seating rules, for every size of tournament and of evening."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.clubs import evenings, results, roster, rounds, tournaments
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Settings, Tournament
from tests.support.clubs import DAY, random_report

# The championship's printed table: the fewest and most entrants, and their tables.
PRINTED = [
    (10, 14, 2), (15, 19, 3), (20, 24, 4), (25, 30, 5), (31, 36, 6), (37, 39, 7),
    (40, 48, 8), (49, 49, 9), (50, 50, 10),
]  # fmt: skip
TABLES = {size: tables for least, most, tables in PRINTED for size in range(least, most + 1)}


def club_of(size):
    return roster.enrol(Club(Settings("Club")), (f"P{number}" for number in range(size)))


def played(club, event, chance):
    for id, table in rounds.latest_tables(event):
        club = results.enter(club, random_report(club.names(table), DAY, chance), table=id)
    return club


def draws(size, leaving, chance):
    """Each round of a tournament, with who was left for it. `leaving` go between the rounds."""
    club, people = club_of(size)
    tournament = tournaments.set_entrants(Tournament(1, "Cup", DAY, auction=False), people, chance)
    for round in range(1, tournaments.format_of(tournament).rounds + 1):
        left = tournaments.still_in(tournament)
        for person in chance.sample(
            left, min(leaving[round - 2], len(left) - 10) if round > 1 else 0
        ):
            tournament = tournaments.set_dropped(tournament, person, dropped=True)
        tournament = tournaments.draw(club, tournament, round, chance)
        club = played(club.with_tournament(tournament), tournament, chance)
        yield tournaments.still_in(tournament), tournament.rounds[-1]


@pytest.mark.parametrize("size", range(10, 51))
@settings(max_examples=6, deadline=None, derandomize=True)
@given(leaving=st.lists(st.integers(0, 3), min_size=4, max_size=4), seed=st.integers())
def test_every_round_keeps_the_rules_whoever_drops_out(size, leaving, seed):
    starred, last, count = set(), set(), 0
    for left, tables in draws(size, leaving, Random(seed)):
        count += 1
        sizes = [len(table) for table in tables]
        assert sorted(person for table in tables for person in table) == sorted(left)
        assert len(tables) == TABLES[len(left)]
        assert max(sizes) - min(sizes) <= 1
        assert min(sizes) >= 5
        assert (max(sizes) == 7) == (len(left) in (13, 14, 19))

        sheriffs, lasts = {table[0] for table in tables}, {table[-1] for table in tables}
        never_starred, never_last = set(left) - starred, set(left) - last
        new_sheriffs = min(len(tables), len(never_starred))
        assert len(sheriffs & never_starred) == new_sheriffs
        free_for_last = min(len(never_last), len(never_starred | never_last) - new_sheriffs)
        assert len(lasts & never_last) == min(len(tables), free_for_last)
        starred, last = starred | sheriffs, last | lasts
    assert count == (3 if size < 15 else 4 if size < 25 else 5)


@pytest.mark.parametrize("size", range(10, 51))
def test_without_drop_outs_nobody_has_the_star_or_the_last_seat_twice(size):
    for seed in range(3):
        tables = [table for _, drawn in draws(size, [0] * 4, Random(seed)) for table in drawn]
        assert (
            len({table[0] for table in tables})
            == len({table[-1] for table in tables})
            == len(tables)
        )


def test_the_draw_favours_nobody():
    club, people = club_of(10)
    tournament, chance = Tournament(1, "Cup", DAY, people), Random(0)
    drawn = [tournaments.draw(club, tournament, 1, chance).rounds[0] for _ in range(1000)]
    places = Counter(
        (seat, person) for tables in drawn for table in tables for seat, person in enumerate(table)
    )
    assert len(places) == 50
    assert 150 < min(places.values()) <= max(places.values()) < 250


def test_ten_who_lose_one_go_on_only_unofficially():
    chance, (club, people) = Random(0), club_of(10)
    tournament = tournaments.draw(club, Tournament(1, "Cup", DAY, people, auction=False), 1, chance)
    club = played(club.with_tournament(tournament), tournament, chance)
    tournament = replace(tournament, dropped=(people[0],))
    with pytest.raises(Refused, match="fewer than 10"):
        tournaments.draw(club, tournament, 2, chance)
    tournament = tournaments.draw(club, tournament, 2, chance, unofficially=True)
    assert not tournaments.is_official(tournament)
    assert [len(table) for table in tournament.rounds[1]] == [5, 4]


@pytest.mark.parametrize("size", [4, 7, 8, 11, 15, 23])
def test_over_an_evening_the_star_goes_round(size):
    chance, (club, people) = Random(size), club_of(size)
    club, stars = evenings.set_present(club, DAY, people), Counter(dict.fromkeys(people, 0))
    for round in range(1, 10):
        club = evenings.draw(club, DAY, round, evenings.usual_table_count(size), chance)
        tables = evenings.evening_on(club, DAY).rounds[-1]
        stars.update(table[0] for table in tables)
        assert sorted(person for table in tables for person in table) == list(people)
        assert max(map(len, tables)) - min(map(len, tables)) <= 1
        assert max(stars.values()) - min(stars.values()) <= 1


def test_an_evening_starts_with_whoever_has_had_the_star_least():
    chance, (club, people) = Random(0), club_of(4)
    for first in range(3):
        names = club.names(people[first:] + people[:first])
        club = results.enter(club, random_report(names, DAY.replace(day=1), chance))
    club = evenings.draw(evenings.set_present(club, DAY, people), DAY, 1, 1, chance)
    assert evenings.evening_on(club, DAY).rounds[0][0][0] == people[3]
