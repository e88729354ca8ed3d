"""A club's evenings: who came, the draw, and changes by hand."""

from collections import Counter
from datetime import date
from random import SystemRandom

from flask import abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from referee.clubs import evenings, periods, rounds
from referee.clubs.model import Club, Evening
from referee.clubs.results import FIRST_DAY, LAST_DAY
from referee.clubs.seating import even_sizes
from referee.clubs.standings import club_standings
from referee.web.views.clubs.access import change_club, current_club, require_organiser
from referee.web.views.clubs.common import (
    FORM,
    club_blueprint,
    club_page,
    edited,
    number_in,
    picked_people,
    posted_day,
    submitted,
    today,
)
from referee.web.views.clubs.tables import drawn_rounds, sheets_page

blueprint = club_blueprint("evenings")

_MOST_LISTED = 100


@blueprint.route("/evenings", methods=FORM)
def listing() -> ResponseReturnValue:
    club = current_club()
    games = Counter(one.day for one in club.counted)
    days = {one.day for one in club.evenings.values()} | games.keys()
    listed = [evenings.evening_on(club, day) for day in sorted(days, reverse=True)[:_MOST_LISTED]]
    opened = submitted(lambda: url_for(".page", number=Evening(posted_day()).number))
    return opened or club_page("evenings.html", evenings=listed, games=games, today=today())


@blueprint.route("/evenings/<int:number>", methods=FORM)
def page(number: int) -> ResponseReturnValue:
    club, day = current_club(), _day(number)
    evening, period = evenings.evening_on(club, day), periods.evening(day)
    return edited(lambda club: _edited(club, day), "tables") or club_page(
        "evening.html",
        evening=evening,
        period=period,
        rounds=drawn_rounds(evening),
        waiting=evenings.waiting(evening),
        can_redraw=rounds.can_redraw(club, evening),
        table_counts=evenings.table_counts(len(evening.present)),
        even_sizes=even_sizes,
        usual_count=evenings.usual_table_count(len(evening.present)),
        rows=club_standings(club, period.of(club.counted), club.scheme),
    )


@blueprint.get("/evenings/<int:number>/sheets")
def sheets(number: int) -> ResponseReturnValue:
    return sheets_page(evenings.evening_on(current_club(), _day(number)))


@blueprint.post("/evenings/<int:number>/delete")
def delete(number: int) -> ResponseReturnValue:
    require_organiser()
    change_club(lambda club: evenings.delete(club, _day(number)))
    return redirect(url_for(".listing"), 303)


def _day(number: int) -> date:
    in_range = FIRST_DAY.toordinal() <= number <= LAST_DAY.toordinal()
    return date.fromordinal(number) if in_range else abort(404)


def _edited(club: Club, day: date) -> Club:
    form, evening = request.form, evenings.evening_on(club, day)
    round, tables = number_in(form, "round") or 0, number_in(form, "tables") or 0
    match form.get("action", "").split():
        case ["present"]:
            club, people = picked_people(club, evening.present)
            return evenings.set_present(club, day, people)
        case ["draw"] if round != len(evening.rounds):  # or else this is a second tap
            return evenings.draw(club, day, round, tables, SystemRandom())
        case ["redraw"]:
            return evenings.draw(club, day, len(evening.rounds), tables, SystemRandom())
        case ["move", *numbers] if round == len(evening.rounds):
            place = dict(zip(("person", "table", "seat"), numbers, strict=False))
            person, table, seat = (number_in(place, key) for key in ("person", "table", "seat"))
            return evenings.move(club, day, person or 0, table, seat)
    return club
