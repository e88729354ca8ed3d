"""Tracked games and clubs: starting one with the club's rules, and its result by one tap."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from typing import NamedTuple

from flask import g, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from referee.clubs import results
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Result, TableId, Tournament
from referee.clubs.results import Report
from referee.clubs.roster import likeliest_first
from referee.clubs.tracked import outcome_of, proposal
from referee.phrase import say
from referee.record.words import plain
from referee.store.clubs import NoSuchClub, StoredClub
from referee.web.access import is_referee, open_game
from referee.web.views.clubs import access
from referee.web.views.clubs.common import (
    FORM,
    club_blueprint,
    club_page,
    posted_day,
    submitted,
    today,
)
from referee.web.views.games.setup import start_page

blueprint = club_blueprint("tracked")

_MOST_OFFERS = 3


class Offer(NamedTuple):
    """What this browser can do with a finished game for one club."""

    club_id: str
    club_name: str
    result: Result | None  # if it is entered already
    differs: bool  # the game has been repaired since, or the result corrected
    new_names: list[str]
    address: str | None  # of that result, or else of a form to finish first, for an auction


@blueprint.route("/game", methods=FORM)
def new_game() -> ResponseReturnValue:
    club = access.current_club()
    # For the set-up form's include, clubs/recent_names.html.
    g.roster_names = [person.name for person in likeliest_first(club)]
    g.house_rules = club.settings.notes

    def note_club(game_id: str) -> None:
        access.game_notes().set_club(game_id, g.club_id, None)

    return start_page(proposal(club.settings), started=note_club)


@blueprint.post("/games/<game_id>")
def add(game_id: str) -> ResponseReturnValue:
    table = _table_of(game_id, access.stored_club())

    def save() -> str:
        event = table and access.current_club().event_of(table)
        report = report_of(game_id, event.day if event else posted_day())
        if report is None:
            raise Refused(say("The game isn't over, or a survivor's role is still missing."))
        access.change_club(
            lambda club: _with_game(club, report, game_id, table),
            may=lambda stored: bool(table) or access.organises(stored),
        )
        return url_for("summary.page", game_id=game_id)

    return submitted(save) or club_page("not_added.html", game_id=game_id)


@blueprint.record_once
def _tell_summaries(state: BlueprintSetupState) -> None:
    state.app.extensions["club_offers"] = club_offers


def club_offers(game_id: str) -> list[Offer]:
    report = report_of(game_id, today())
    return [_offer(stored, game_id, report) for stored in _clubs_for(game_id)] if report else []


def report_of(game_id: str, day: date) -> Report | None:
    with open_game(game_id) as live:
        outcome = outcome_of(live.game)
        return Report(day, live.history.setup.names, outcome) if outcome else None


def _with_game(club: Club, report: Report, game_id: str, table: TableId | None) -> Club:
    entered = _result_of(club, game_id)
    if entered is None:
        return results.enter(club, report, table=table, game=game_id)
    if not access.is_organiser():  # a table enters its result, and doesn't change it
        return club
    return results.correct(club, entered.number, _updated(club, entered, report), datetime.now(UTC))


def _updated(club: Club, result: Result, report: Report) -> Report:
    """The game's ending, with what only the club knows: the people, the day and the prices."""
    if len(result.players) != len(report.names):
        return report._replace(day=result.day)
    pairs = zip(report.outcome.seats, result.outcome.seats, strict=True)
    seats = tuple(new._replace(bid=old.bid) for new, old in pairs)
    return results.report_of(club, result)._replace(outcome=report.outcome._replace(seats=seats))


def _result_of(club: Club, game_id: str) -> Result | None:
    return next((one for one in club.results.values() if one.game == game_id), None)


def _table_of(game_id: str, stored: StoredClub) -> TableId | None:
    """The club's table that the game was started for, if this browser may speak for it."""
    with open_game(game_id) as live:
        may_speak = is_referee(live) or access.organises(stored)
    noted = access.game_notes().club_of(game_id) if may_speak else None
    table = noted.table if noted and noted.club_id == stored.id else None
    return table if table and stored.club.seated_at(table) else None


def _clubs_for(game_id: str) -> Iterator[StoredClub]:
    noted = access.game_notes().club_of(game_id)
    organised = [id for id, key in access.remembered().items() if key]
    for id in [noted.club_id] if noted else organised[:_MOST_OFFERS]:
        with suppress(NoSuchClub):
            stored = access.clubs().read(id)
            if access.organises(stored) or _table_of(game_id, stored):
                yield stored


def _offer(stored: StoredClub, game_id: str, report: Report) -> Offer:
    club, table = stored.club, _table_of(game_id, stored)
    result, address = _result_of(club, game_id), None
    event = table and club.event_of(table)
    if table and isinstance(event, Tournament):
        at_table = partial(
            url_for, club_id=stored.id, table=str(table), code=access.table_code(stored, table)
        )
        if result:
            address = at_table("club_tables.page")  # the club keeps it secret for now
        elif event.auction:
            address = at_table("club_tables.result", game=game_id)
    elif result:
        address = url_for("club_results.page", club_id=stored.id, number=result.number)
    differs = result is not None and not results.is_same_ending(result.outcome, report.outcome)
    new_names = [name for name in report.names if plain(name) not in club.by_name]
    return Offer(
        stored.id,
        club.settings.name,
        result,
        differs and access.organises(stored),
        new_names,
        address,
    )
