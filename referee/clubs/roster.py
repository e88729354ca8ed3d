"""Changes to a club's people: adding, renaming, merging and removing."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from referee.clubs.errors import Refused
from referee.clubs.model import Club, Evening, Person, Result, Round, Tournament, next_number
from referee.phrase import say
from referee.record.player_names import clean_name
from referee.record.text import Unreadable
from referee.record.words import plain

MOST_PEOPLE = 2000
_RECENT_GAMES = 12


def checked_name(text: str) -> str:
    """A name that a tracked game would take too."""
    try:
        return clean_name(text)
    except Unreadable as error:
        raise Refused(error.phrase) from None


def likeliest_first(club: Club) -> list[Person]:
    """Those at the last evening or in the last games, and then the rest, each by the alphabet."""
    evening = club.evenings[max(club.evenings)].present if club.evenings else ()
    recent = set(chain(evening, *(one.players for one in club.counted[-_RECENT_GAMES:])))
    return sorted(club.roster, key=lambda person: person.number not in recent)


def enrol(club: Club, names: Iterable[str]) -> tuple[Club, tuple[int, ...]]:
    """The people with these names. A new name joins the roster."""
    found = []
    joined: dict[str, Person] = {}
    first = next_number(club.people)
    for name in map(checked_name, names):
        person = club.by_name.get(plain(name))
        found.append(person or joined.setdefault(plain(name), Person(first + len(joined), name)))
    if len(club.people) + len(joined) > MOST_PEOPLE:
        raise Refused(say("A club may have at most {count} people.", count=MOST_PEOPLE))
    numbers = tuple(person.number for person in found)
    return club.with_people(*joined.values()) if joined else club, numbers


def set_removed(club: Club, people: Iterable[int], *, removed: bool) -> Club:
    chosen = [club.people[number] for number in people]
    changed = [replace(one, removed=removed) for one in chosen if one.removed != removed]
    return club.with_people(*changed) if changed else club


def remove(club: Club, number: int) -> Club:
    """Someone who appears nowhere is forgotten. Anyone else is kept for the games they were in."""
    appears = (
        any(number in _people_of(result) for result in club.results.values())
        or any(number in one.entrants for one in club.tournaments.values())
        or any(number in _guests_of(evening) for evening in club.evenings.values())
    )
    return set_removed(club, [number], removed=True) if appears else _without(club, number)


def rename(club: Club, number: int, text: str) -> Club:
    name = checked_name(text)
    holder = club.by_name.get(plain(name))
    if holder and holder.number != number and plain(holder.name) == plain(name):
        raise Refused(say("{name} is on the roster already. Merge the two instead.", name=name))
    return club.with_people(replace(club.people[number], name=name))


def merge(club: Club, number: int, into: int) -> Club:
    """Make two people one. Everything of the first goes to the second."""
    gone, kept = club.people[number], club.people[into]
    groups = [result.players for result in club.results.values() if not result.struck]
    groups += [tournament.entrants for tournament in club.tournaments.values()]
    if number == into or any(number in group and into in group for group in groups):
        phrase = say(
            "{first} and {second} were in the same game or tournament, so they are two people.",
            first=gone.name,
            second=kept.name,
        )
        raise Refused(phrase)
    swap = _Swap(number, into)
    names = (*kept.merged_names, gone.name, *gone.merged_names)
    merged = replace(kept, merged_names=names, removed=kept.removed and gone.removed)
    return replace(
        _without(club, number).with_people(merged),
        results={key: swap.in_result(one) for key, one in club.results.items()},
        evenings={key: swap.in_evening(one) for key, one in club.evenings.items()},
        tournaments={key: swap.in_tournament(one) for key, one in club.tournaments.items()},
    )


def _without(club: Club, number: int) -> Club:
    return replace(club, people={key: one for key, one in club.people.items() if key != number})


def _people_of(result: Result) -> set[int]:
    return set(result.players).union(*(revision.players for revision in result.earlier))


def _guests_of(evening: Evening) -> set[int]:
    return set(evening.present).union(*(table for tables in evening.rounds for table in tables))


class _Swap:
    """Puts one person in place of another. What doesn't name them stays the same object."""

    def __init__(self, old: int, new: int) -> None:
        self._old, self._new = old, new

    def in_result(self, result: Result) -> Result:
        if self._old not in _people_of(result):
            return result
        earlier = tuple(replace(one, players=self._in(one.players)) for one in result.earlier)
        return replace(result, players=self._in(result.players), earlier=earlier)

    def in_evening(self, evening: Evening) -> Evening:
        if self._old not in _guests_of(evening):
            return evening
        present = tuple(dict.fromkeys(self._in(evening.present)))
        return replace(evening, present=present, rounds=tuple(map(self._in_round, evening.rounds)))

    def in_tournament(self, tournament: Tournament) -> Tournament:
        if self._old not in tournament.entrants:
            return tournament
        duels = (self._in(duel) for duel in tournament.duels)
        return replace(
            tournament,
            entrants=self._in(tournament.entrants),
            rounds=tuple(map(self._in_round, tournament.rounds)),
            dropped=self._in(tournament.dropped),
            duels=tuple((winner, loser) for winner, loser in duels),
        )

    def _in_round(self, tables: Round) -> Round:
        if any(self._new in table for table in tables):  # nobody has two seats
            return tuple(tuple(one for one in table if one != self._old) for table in tables)
        return tuple(map(self._in, tables))

    def _in(self, people: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(self._new if one == self._old else one for one in people)
