"""The roster, and a page for each player."""

from collections import Counter
from itertools import chain

from flask import request, url_for
from flask.typing import ResponseReturnValue

from referee.clubs import roster, statistics
from referee.clubs.model import Club
from referee.web.views.clubs.access import change_club, current_club, require_organiser
from referee.web.views.clubs.common import (
    FORM,
    add_typed_names,
    club_blueprint,
    club_page,
    edited,
    found,
    number_in,
    submitted,
)
from referee.web.views.clubs.queries import asked_period, periods_on_offer

blueprint = club_blueprint("people")

_CHARTED_GAMES = 60


@blueprint.route("/people", methods=FORM)
def listing() -> ResponseReturnValue:
    club = current_club()
    return edited(lambda club: add_typed_names(club)[0]) or club_page(
        "people.html",
        games=Counter(chain.from_iterable(one.players for one in club.counted)),
        removed=[person for person in club.people.values() if person.removed],
    )


@blueprint.get("/people/<int:number>")
def page(number: int) -> ResponseReturnValue:
    club = current_club()
    person, period = found(club.people, number), asked_period(club)
    games = [one for one in period.of(club.counted) if number in one.players]
    seats = [statistics.seat_in(one, number) for one in games]
    charted, form = slice(-_CHARTED_GAMES, None), statistics.form(seats, _CHARTED_GAMES)
    partners, nemeses = statistics.companions(games, number)
    return club_page(
        "person.html",
        person=person,
        period=period,
        periods=periods_on_offer(club, period),
        games=games,
        wins=sum(seat.won for seat in seats),
        form=list(zip(games[charted], seats[charted], form, strict=True)),
        form_window=statistics.FORM_WINDOW,
        roles=statistics.by_role(seats),
        characters=statistics.by_character(seats),
        partners=partners,
        nemeses=nemeses,
    )


@blueprint.route("/people/<int:number>/edit", methods=FORM)
def edit(number: int) -> ResponseReturnValue:
    require_organiser()

    def save() -> str:
        people = change_club(lambda club: _edited(club, number)).people
        shown = number_in(request.form, "into") or number
        gone = shown not in people or people[shown].removed
        return url_for(".listing") if gone else url_for(".page", number=shown)

    return submitted(save) or club_page(
        "person_edit.html", person=found(current_club().people, number)
    )


def _edited(club: Club, number: int) -> Club:
    found(club.people, number)
    match request.form.get("action"):
        case "merge":
            into = found(club.people, number_in(request.form, "into"))
            return roster.merge(club, number, into.number)
        case "remove":
            return roster.remove(club, number)
        case "restore":
            return roster.set_removed(club, [number], removed=False)
    return roster.rename(club, number, request.form.get("name", ""))
