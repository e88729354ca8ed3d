"""A club's tournaments, from entry to final standings."""

from dataclasses import replace
from random import SystemRandom

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from referee.clubs import rounds, tournament_scores, tournaments
from referee.clubs.model import Club, Tournament, next_number
from referee.clubs.settings import checked_title
from referee.web.views.clubs.access import change_club, current_club, is_organiser
from referee.web.views.clubs.common import (
    FORM,
    club_blueprint,
    club_page,
    edited,
    found,
    picked_people,
    posted_day,
    submitted,
    today,
)
from referee.web.views.clubs.tables import drawn_rounds, sheets_page

blueprint = club_blueprint("tournaments")


@blueprint.route("/tournaments", methods=FORM)
def listing() -> ResponseReturnValue:
    def start() -> str:
        return url_for(".page", number=max(change_club(_with_new_tournament).tournaments))

    newest_first = sorted(
        current_club().tournaments.values(), key=lambda one: (one.day, one.number), reverse=True
    )
    return submitted(start) or club_page(
        "tournaments.html", listed=newest_first, rules=tournaments, today=today()
    )


@blueprint.route("/tournaments/<int:number>", methods=FORM)
def page(number: int) -> ResponseReturnValue:
    club = current_club()
    tournament = found(club.tournaments, number)
    ranked = tournament_scores.accounts(club, tournament)
    anchor = (
        request.form.get("anchor") if request.form.get("anchor") in ("tables", "duels") else None
    )
    return edited(lambda club: _edited(club, found(club.tournaments, number)), anchor) or club_page(
        "tournament.html",
        tournament=tournament,
        rules=tournaments,
        today=today(),
        missing_tables=any(id not in club.by_table for id, _ in rounds.all_tables(tournament)),
        format=tournaments.format_of(tournament),
        rounds=drawn_rounds(tournament),
        can_redraw=rounds.can_redraw(club, tournament),
        sheriff_twice=[
            one for one, times in rounds.times_sheriff(club, tournament).items() if times > 1
        ],
        accounts={one.person: one for one in ranked} if is_organiser() else {},
        duels=tournament_scores.duels(tournament, ranked),
        placings=tournament_scores.placings(tournament, ranked) if tournament.closed else [],
        decided=tournament_scores.is_decided(tournament, ranked),
    )


@blueprint.get("/tournaments/<int:number>/sheets")
def sheets(number: int) -> ResponseReturnValue:
    return sheets_page(found(current_club().tournaments, number))


@blueprint.post("/tournaments/<int:number>/delete")
def delete(number: int) -> ResponseReturnValue:
    change_club(lambda club: tournaments.delete(club, number))
    return redirect(url_for(".listing"), 303)


def _with_new_tournament(club: Club) -> Club:
    number = next_number(club.tournaments)
    new = _with_posted_details(Tournament(number, "", posted_day()))
    is_second_tap = club.tournaments.get(number - 1) == replace(new, number=number - 1)
    return club if is_second_tap else club.with_tournament(new)


def _with_posted_details(tournament: Tournament) -> Tournament:
    """The auction is settled once play has begun, and the duels once it is over."""
    form = request.form
    return replace(
        tournament,
        name=checked_title(form.get("name", "")),
        day=tournament.day if tournament.rounds else posted_day(),
        auction=tournament.auction if tournament.rounds else "auction" in form,
        with_duels=tournament.with_duels if tournament.duels else "duels" in form,
    )


def _edited(club: Club, tournament: Tournament) -> Club:
    chance, drawn = SystemRandom(), len(tournament.rounds)
    action, *texts = request.form.get("action", "").split() or [""]
    match (
        action,
        [int(text) for text in texts if text.isascii() and text.isdigit() and len(text) < 8],
    ):
        case "details", []:
            tournament = _with_posted_details(tournament)
        case "entrants", []:
            club, people = picked_people(club, tournament.entrants)
            tournament = tournaments.set_entrants(tournament, people, chance)
        case "draw", [round] if round != drawn:  # or else this is a second tap
            unofficially = "unofficially" in request.form
            tournament = tournaments.draw(
                club, tournament, round, chance, unofficially=unofficially
            )
        case "take-back", [round] if round == drawn:
            tournament = tournaments.take_back_round(club, tournament)
        case "drop" | "undrop", [person]:
            tournament = tournaments.set_dropped(tournament, person, dropped=action == "drop")
        case "close", []:
            tournament = tournaments.close(club, tournament)
        case "duel", [winner, loser]:
            tournament = tournament_scores.set_duel(club, tournament, winner, loser)
    return club.with_tournament(tournament)
