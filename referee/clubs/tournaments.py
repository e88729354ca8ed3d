"""Running a tournament by the championship's rules for 2025–26: entry, rounds and drop-outs."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from referee.catalog.sets import read_facts
from referee.clubs import rounds
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Result, TableId, Tournament
from referee.clubs.seating import draw_tournament, even_sizes
from referee.phrase import say

_FACTS = read_facts("tournament.toml")
LEAST_OFFICIAL: int = _FACTS["least_entrants"]
MOST_ENTRANTS: int = _FACTS["most_entrants"]
LEAST_BID: int = _FACTS["least_bid"]
LEAST_ENTRANTS = 4
SHORT_OF_PLAYERS = say(
    "With fewer than 10 players left, the rules don't let a tournament go on or be ratified."
)
_LARGEST_TABLE = 7


class Format(NamedTuple):
    """What follows from the number of entrants."""

    entrants_from: int
    rounds: int
    dollars: int
    bonus: int
    duel_bonuses: Sequence[int]


_FORMATS = [Format(**one) for one in _FACTS["formats"]]


def format_of(tournament: Tournament) -> Format:
    """One too small for the rules is played as the smallest that they allow."""
    fitting = [one for one in _FORMATS if one.entrants_from <= len(tournament.entrants)]
    return fitting[-1] if fitting else _FORMATS[0]


def table_sizes(players: int) -> list[int]:
    if players < LEAST_OFFICIAL:
        return even_sizes(players, 1 if players <= _LARGEST_TABLE else 2)
    return even_sizes(players, bisect_right(_FACTS["tables_from"], players) + 1)


def is_official(tournament: Tournament) -> bool:
    return len(tournament.entrants) >= LEAST_OFFICIAL and not tournament.off_the_rules


def still_in(tournament: Tournament) -> list[int]:
    return [person for person in tournament.entrants if person not in tournament.dropped]


def is_short_of_players(tournament: Tournament) -> bool:
    """Whether drop-outs have left too few for the rules to allow another round."""
    return is_official(tournament) and len(still_in(tournament)) < LEAST_OFFICIAL


def set_entrants(tournament: Tournament, people: Sequence[int], chance: Random) -> Tournament:
    entrants = list(dict.fromkeys(people))
    if tournament.rounds:
        raise Refused(say("Entry closes once the first round is drawn."))
    if len(entrants) > MOST_ENTRANTS:
        raise Refused(say("The rules provide for at most {count} entrants.", count=MOST_ENTRANTS))
    return replace(tournament, entrants=tuple(chance.sample(entrants, len(entrants))), dropped=())


def draw(
    club: Club, tournament: Tournament, round: int, chance: Random, *, unofficially: bool = False
) -> Tournament:
    """Draw the next round. The caller names it, so that it is never drawn twice."""
    planned, people = format_of(tournament).rounds, still_in(tournament)
    if round != len(tournament.rounds) + 1 or round > planned or tournament.closed:
        raise Refused(say("That round can't be drawn now."))
    _check_all_played(club, tournament)
    if len(people) < LEAST_ENTRANTS:
        raise Refused(say("A round needs at least {count} players.", count=LEAST_ENTRANTS))
    if is_short_of_players(tournament):
        if not unofficially:
            raise Refused(SHORT_OF_PLAYERS)
        tournament = replace(tournament, off_the_rules=True)
    drawn = draw_tournament(
        people,
        table_sizes(len(people)),
        rounds.times_sheriff(club, tournament),
        Counter(table[-1] for _, table in rounds.all_tables(tournament)),
        planned - len(tournament.rounds),
        chance,
    )
    return replace(tournament, rounds=(*tournament.rounds, drawn))


def take_back_round(club: Club, tournament: Tournament) -> Tournament:
    rounds.check_redraw(club, tournament)
    return replace(tournament, rounds=tournament.rounds[:-1], closed=False)


def set_dropped(tournament: Tournament, person: int, *, dropped: bool) -> Tournament:
    """Who leaves is still paid for a game that they sit in, and is not seated again."""
    if person not in tournament.entrants or not tournament.rounds:
        raise Refused(say("Before the first round, change the entrants instead."))
    others = tuple(one for one in tournament.dropped if one != person)
    if not dropped and not any(person in table for table in tournament.rounds[-1]):
        raise Refused(say("Leaving is final once a round has been drawn without that player."))
    return replace(tournament, dropped=(*others, person) if dropped else others)


def close(club: Club, tournament: Tournament) -> Tournament:
    """End the scoring phase, which makes the totals public. An early end is unofficial."""
    if not tournament.rounds:
        raise Refused(say("No round has been played yet."))
    _check_all_played(club, tournament)
    early = len(tournament.rounds) < format_of(tournament).rounds
    return replace(tournament, closed=True, off_the_rules=tournament.off_the_rules or early)


def delete(club: Club, number: int) -> Club:
    """Its results stay, as games like any other."""
    club = rounds.detach_results(club, "tournament", number)
    kept = {key: one for key, one in club.tournaments.items() if key != number}
    return replace(club, tournaments=kept)


def check_result(club: Club, table: TableId, result: Result) -> None:
    seated = club.seated_at(table)
    if set(result.players) != set(seated):
        raise Refused(say("This table's players are {names}.", names=club.names(seated)))
    auction = club.tournaments[table.event].auction
    for name, seat in zip(club.names(result.players), result.outcome.seats, strict=True):
        if auction and (seat.bid < LEAST_BID or seat.bid % LEAST_BID):
            phrase = say("Give the price that {name} paid: $10 or more, in tens.", name=name)
            raise Refused(phrase)
        if seat.bid and not auction:
            raise Refused(say("This tournament has no auction, so nobody pays a price."))


def _check_all_played(club: Club, tournament: Tournament) -> None:
    for id, _ in rounds.all_tables(tournament):
        if id not in club.by_table:
            phrase = say(
                "Table {table} of round {round} has no result yet.", table=id.table, round=id.round
            )
            raise Refused(phrase)
