"""What a club holds. Nothing here is ever changed: an edit makes a new Club.

People are known by number, so that a result stays theirs whatever they come to be called.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property
from typing import Literal, NamedTuple, Self

from referee.clubs.outcomes import Outcome
from referee.clubs.scoring import OWN, SCHEMES, WINS, Payee, Scheme, by_size
from referee.record.words import plain

Table = tuple[int, ...]  # people, clockwise from the Sheriff
Round = tuple[Table, ...]


@dataclass(frozen=True, slots=True)
class Settings:
    """What the organisers have chosen for the whole club."""

    name: str
    notes: str = ""
    sets: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    scoring: str = WINS
    season_month: int = 1  # in which a season begins
    own_amounts: dict[int, dict[Payee, int]] = field(default_factory=dict)
    own_less_bids: bool = False


@dataclass(frozen=True, slots=True)
class Person:
    """Someone on the roster. A removed person's games still count for everyone else."""

    number: int
    name: str
    merged_names: tuple[str, ...] = ()
    removed: bool = False


class TableId(NamedTuple):
    """One table of one round of an evening or a tournament. Rounds and tables count from 1."""

    kind: Literal["evening", "tournament"]
    event: int
    round: int
    table: int

    def __str__(self) -> str:
        return f"{self.kind[0]}{self.event}-{self.round}-{self.table}"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        found = re.fullmatch(r"([et])(\d{1,7})-(\d{1,3})-(\d{1,3})", text, re.ASCII)
        if not found:
            return None
        event, round, table = map(int, found.groups()[1:])
        return cls("evening" if found[1] == "e" else "tournament", event, round, table)


@dataclass(frozen=True, slots=True)
class Revision:
    """How a result stood until it was changed."""

    until: datetime
    day: date
    players: tuple[int, ...]
    outcome: Outcome
    struck: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    """A game as it was entered. It never follows a tracked game's replay by itself."""

    number: int
    day: date
    players: tuple[int, ...]  # in the order of the outcome's seats
    outcome: Outcome
    struck: bool = False
    table: TableId | None = None
    game: str | None = None  # the tracked game that it came from
    request: str | None = None  # a digest, by which the same request is known again
    earlier: tuple[Revision, ...] = ()


@dataclass(frozen=True, slots=True)
class Evening:
    """Who came on a day, and the tables drawn for them."""

    day: date
    present: tuple[int, ...] = ()
    rounds: tuple[Round, ...] = ()

    @property
    def number(self) -> int:
        return self.day.toordinal()


@dataclass(frozen=True, slots=True)
class Tournament:
    """What was drawn and decided. Its scores follow from the club's results."""

    number: int
    name: str
    day: date
    entrants: tuple[int, ...] = ()  # in an order drawn by lot, which breaks the last ties
    auction: bool = True
    with_duels: bool = False
    rounds: tuple[Round, ...] = ()
    dropped: tuple[int, ...] = ()
    off_the_rules: bool = False  # it went on with too few players, or ended early
    closed: bool = False  # the scoring phase is over, and the totals are public
    duels: tuple[tuple[int, int], ...] = ()  # the winner, then the loser


@dataclass(frozen=True)
class Club:
    """A whole club at one moment, with each kind of thing by its number."""

    settings: Settings
    people: Mapping[int, Person] = field(default_factory=dict)
    results: Mapping[int, Result] = field(default_factory=dict)
    evenings: Mapping[int, Evening] = field(default_factory=dict)
    tournaments: Mapping[int, Tournament] = field(default_factory=dict)

    def with_people(self, *people: Person) -> Self:
        return replace(self, people={**self.people, **{one.number: one for one in people}})

    def with_results(self, *results: Result) -> Self:
        return replace(self, results={**self.results, **{one.number: one for one in results}})

    def with_evening(self, evening: Evening) -> Self:
        return replace(self, evenings={**self.evenings, evening.number: evening})

    def with_tournament(self, tournament: Tournament) -> Self:
        return replace(self, tournaments={**self.tournaments, tournament.number: tournament})

    @cached_property
    def by_name(self) -> dict[str, Person]:
        """By `plain` name. A name that was merged away still finds its person."""
        people = self.people.values()
        merged = {plain(name): one for one in people for name in one.merged_names}
        return merged | {plain(one.name): one for one in people}

    @cached_property
    def roster(self) -> list[Person]:
        present = (one for one in self.people.values() if not one.removed)
        return sorted(present, key=lambda one: plain(one.name))

    @cached_property
    def in_order(self) -> list[Result]:
        """Every result, oldest first."""
        return sorted(self.results.values(), key=lambda one: (one.day, one.number))

    @cached_property
    def counted(self) -> list[Result]:
        """The results that standings and statistics are made of, oldest first."""
        return [one for one in self.in_order if not one.struck and not self.is_secret(one)]

    @cached_property
    def by_table(self) -> dict[TableId, Result]:
        return {one.table: one for one in self.results.values() if one.table and not one.struck}

    @cached_property
    def schemes(self) -> dict[str, Scheme]:
        amounts, less_bids = self.settings.own_amounts, self.settings.own_less_bids
        own = {OWN: Scheme(OWN, by_size(amounts), less_bids)} if amounts else {}
        return SCHEMES | own

    @property
    def scheme(self) -> Scheme:
        return self.schemes.get(self.settings.scoring, SCHEMES[WINS])

    def is_secret(self, result: Result) -> bool:
        """A tournament's totals are secret until it closes, and its results would tell them."""
        table = result.table
        if table is None or table.kind != "tournament":
            return False
        return not self.tournaments[table.event].closed

    def event_of(self, id: TableId) -> Evening | Tournament | None:
        return (self.evenings if id.kind == "evening" else self.tournaments).get(id.event)

    def seated_at(self, id: TableId) -> Table:
        """Nobody, if there is no such table."""
        event = self.event_of(id)
        return dict(tables_of(event, id.round)).get(id, ()) if event else ()

    def names(self, people: tuple[int, ...]) -> list[str]:
        return [self.people[number].name for number in people]


def tables_of(event: Evening | Tournament, round: int) -> list[tuple[TableId, Table]]:
    if not 1 <= round <= len(event.rounds):
        return []
    first = TableId(
        "evening" if isinstance(event, Evening) else "tournament", event.number, round, 1
    )
    tables = enumerate(event.rounds[round - 1], 1)
    return [(first._replace(table=number), table) for number, table in tables]


def next_number(things: Mapping[int, object]) -> int:
    return max(things, default=0) + 1
