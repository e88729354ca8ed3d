"""A whole club as one JSON file, and back. The file holds no key."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import chain

from cattrs import BaseValidationError, transform_error

from referee.catalog.sets import CHARACTERS
from referee.clubs import evenings, tournaments
from referee.clubs.codec import UPLOADED
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Evening, Person, Result, Revision, Settings, Tournament
from referee.clubs.outcomes import MOST_BID, TABLE_SIZES
from referee.clubs.results import FIRST_DAY, LAST_DAY
from referee.clubs.roster import MOST_PEOPLE, checked_name
from referee.clubs.rounds import all_tables
from referee.clubs.settings import checked_settings, checked_title
from referee.phrase import say
from referee.record.words import plain

FORMAT = 1
_KIND_LISTED = {
    "people": "person",
    "results": "result",
    "evenings": "evening",
    "tournaments": "tournament",
}
_NUMBERS = range(1, 1_000_000)
_DIGEST_OR_ID = re.compile(r"[\w-]{1,32}", re.ASCII)


@dataclass(frozen=True)
class _Archive:
    referee_club: int  # the format
    settings: Settings
    people: list[Person]
    results: list[Result]
    evenings: list[Evening]
    tournaments: list[Tournament]


def write_archive(stored: Mapping[str, Sequence[str]]) -> bytes:
    """From the JSON of each thing as it is stored, by kind. To write it afresh takes far longer."""
    file = BytesIO()
    file.write(f'{{"referee_club":{FORMAT},"settings":{stored["settings"][0]}'.encode())
    for key, kind in _KIND_LISTED.items():
        file.write(f',"{key}":['.encode())
        file.writelines(f"{',' if n else ''}{one}".encode() for n, one in enumerate(stored[kind]))
        file.write(b"]")
    file.write(b"}")
    return file.getvalue()


def read_archive(data: bytes) -> Club:
    """Raises Refused, naming the first part of the file that is wrong."""
    archive = _parse(data)
    club = Club(
        checked_settings(archive.settings),
        {one.number: one for one in archive.people},
        {one.number: one for one in archive.results},
        {one.number: one for one in archive.evenings},
        {one.number: one for one in archive.tournaments},
    )
    for place in _faults(archive, club):
        raise _damaged(place)
    return club


def _parse(data: bytes) -> _Archive:
    try:
        parsed = json.loads(data)
    except (ValueError, RecursionError):
        parsed = None
    if not isinstance(parsed, dict) or "referee_club" not in parsed:
        raise Refused(say("This is not a club's export, or it is cut short."))
    if parsed["referee_club"] != FORMAT:
        raise Refused(say("This club was exported by a newer Referee."))
    try:
        return UPLOADED.structure(parsed, _Archive)
    except BaseValidationError as error:
        raise _damaged(transform_error(error, path="")[0].rpartition("@ ")[2].lstrip(".")) from None


def _damaged(place: str) -> Refused:
    return Refused(say("The file is damaged at {place}.", place=place[:80]))


def _faults(archive: _Archive, club: Club) -> Iterator[str]:
    """Each part is checked only once those that it refers to are known to be sound."""
    if len({plain(one.name) for one in club.people.values()}) != len(archive.people):
        yield "people"
    if len(club.people) > MOST_PEOPLE:
        yield "people"
    yield from _unsound("people", map(_is_sound_person, archive.people))
    yield from _unsound("evenings", (_is_sound_evening(club, one) for one in archive.evenings))
    events = (_is_sound_tournament(club, one) for one in archive.tournaments)
    yield from _unsound("tournaments", events)
    yield from _unsound("results", (_is_sound_result(club, one) for one in archive.results))


def _unsound(part: str, checks: Iterable[bool]) -> Iterator[str]:
    return (f"{part}[{index}]" for index, sound in enumerate(checks) if not sound)


def _is_sound_person(person: Person) -> bool:
    names = (person.name, *person.merged_names)
    return person.number in _NUMBERS and all(checked_name(name) == name for name in names)


def _are_people(club: Club, people: Iterable[int]) -> bool:
    listed = list(people)
    return len(set(listed)) == len(listed) and all(one in club.people for one in listed)


def _is_sound_evening(club: Club, evening: Evening) -> bool:
    return (
        club.evenings[evening.number] is evening
        and FIRST_DAY <= evening.day <= LAST_DAY
        and len(evening.present) <= evenings.MOST_GUESTS
        and len(evening.rounds) <= evenings.MOST_ROUNDS
        and _are_people(club, evening.present)
        and all(_are_people(club, chain(*tables)) for tables in evening.rounds)
        and all(0 < len(tables) <= evenings.MOST_GUESTS for tables in evening.rounds)
        and all(len(table) <= max(TABLE_SIZES) for _, table in all_tables(evening))
    )


def _is_sound_tournament(club: Club, tournament: Tournament) -> bool:
    named = chain(tournament.dropped, *tournament.duels, *chain(*tournament.rounds))
    return (
        club.tournaments[tournament.number] is tournament
        and tournament.number in _NUMBERS
        and checked_title(tournament.name) == tournament.name
        and FIRST_DAY <= tournament.day <= LAST_DAY
        and len(tournament.entrants) <= tournaments.MOST_ENTRANTS
        and len(tournament.rounds) <= tournaments.format_of(tournament).rounds
        and (bool(tournament.rounds) or not tournament.closed)
        and _are_people(club, tournament.entrants)
        and set(named) <= set(tournament.entrants)
        and all(tables and _are_people(club, chain(*tables)) for tables in tournament.rounds)
        and all(4 <= len(table) <= max(TABLE_SIZES) for _, table in all_tables(tournament))
    )


def _is_sound_result(club: Club, result: Result) -> bool:
    games: list[Result | Revision] = [result, *result.earlier]
    return (
        club.results[result.number] is result
        and result.number in _NUMBERS
        and all(_is_sound_game(club, game) for game in games)
        and all(FIRST_DAY <= one.until.date() <= LAST_DAY for one in result.earlier)
        and all(_DIGEST_OR_ID.fullmatch(one) for one in (result.game, result.request) if one)
        and (result.table is None or club.event_of(result.table) is not None)
        and (result.struck or (_are_people(club, result.players) and _fits_its_table(club, result)))
    )


def _is_sound_game(club: Club, game: Result | Revision) -> bool:
    outcome = game.outcome
    return (
        FIRST_DAY <= game.day <= LAST_DAY
        and len(game.players) == len(outcome.seats) in TABLE_SIZES
        and all(one in club.people for one in game.players)
        and {outcome.last_out, outcome.before_last} <= {None, *range(len(outcome.seats))}
        and all(0 <= seat.bid <= MOST_BID for seat in outcome.seats)
        and all(seat.character is None or seat.character in CHARACTERS for seat in outcome.seats)
    )


def _fits_its_table(club: Club, result: Result) -> bool:
    if result.table is None or result.table.kind == "evening":
        return True
    return set(result.players) == set(club.seated_at(result.table))
