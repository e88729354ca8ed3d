"""One table of an evening or a tournament, for whoever has scanned its code."""

import hmac
from typing import NamedTuple

from flask import abort, g, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from referee.catalog.sets import Role
from referee.clubs import rounds
from referee.clubs.model import Result, Table, TableId, Tournament, tables_of
from referee.clubs.tournament_scores import payouts_at
from referee.clubs.tracked import proposal
from referee.phrase import say
from referee.store.clubs import StoredClub
from referee.web.public_links import others_can_connect, public_url, qr_code
from referee.web.views.clubs import entry, tracked
from referee.web.views.clubs.access import (
    current_club,
    fail,
    game_notes,
    is_organiser,
    require_organiser,
    stored_club,
    table_code,
)
from referee.web.views.clubs.common import FORM, club_blueprint, club_page, submitted
from referee.web.views.clubs.result_form import ResultForm, Row
from referee.web.views.games.setup import start_page

blueprint = club_blueprint("tables")


class DrawnTable(NamedTuple):
    """A table as its event's page shows it. Only organisers are given its code."""

    id: TableId
    people: Table
    has_sheriff: bool
    result: Result | None
    code: str | None

    @property
    def address(self) -> str:
        return public_url(
            url_for("club_short.table", club_id=g.club_id, table=str(self.id), code=self.code)
        )

    @property
    def qr_code(self) -> Markup:
        return qr_code(self.address)


def drawn_rounds(event: rounds.Event) -> list[list[DrawnTable]]:
    organiser, numbers = is_organiser(), range(1, len(event.rounds) + 1)
    return [[_drawn(id, coded=organiser) for id, _ in tables_of(event, one)] for one in numbers]


def sheets_page(event: rounds.Event) -> ResponseReturnValue:
    """The latest round's tables, to print or to hold up."""
    require_organiser()
    tables = drawn_rounds(event)[-1] if event.rounds else abort(404)
    return club_page(
        "sheets.html",
        event=event,
        tables=tables,
        payouts=payouts_at,
        reachable=others_can_connect(),
    )


@blueprint.get("/tables/<table>/<code>")
def page(table: str, code: str) -> ResponseReturnValue:
    id = _opened(table, code)
    return club_page(
        "table.html",
        table=_drawn(id, coded=True),
        event=current_club().event_of(id),
        games=game_notes().games_at(g.club_id, id),
        reachable=others_can_connect(),
    )


@blueprint.route("/tables/<table>/<code>/game", methods=FORM)
def game(table: str, code: str) -> ResponseReturnValue:
    id, club = _opened(table, code), current_club()
    setup = proposal(
        club.settings, club.names(club.seated_at(id)), base_game=id.kind == "tournament"
    )
    return start_page(setup, started=lambda game_id: game_notes().set_club(game_id, g.club_id, id))


@blueprint.route("/tables/<table>/<code>/result", methods=FORM)
def result(table: str, code: str) -> ResponseReturnValue:
    id, club = _opened(table, code), current_club()
    event = club.event_of(id) or abort(404)
    game_id = request.args.get("game")
    game_id = game_id if game_id in game_notes().games_at(g.club_id, id) else None

    def save() -> str:
        report = ResultForm.posted().report(event.day, paid_duel=isinstance(event, Tournament))
        entry.enter(report, id, game_id, may=lambda stored: _opens(stored, id, code))
        if is_organiser():  # who is probably going round all the tables
            return url_for(f"club_{id.kind}s.page", number=event.number, _anchor="tables")
        return url_for(".page", table=table, code=code)

    names = club.names(club.seated_at(id))
    rows = [Row(name) for name in names]
    if rounds.has_sheriff(len(rows)):
        rows[0] = rows[0]._replace(role=Role.SHERIFF)
    report = tracked.report_of(game_id, event.day) if game_id else None
    form = ResultForm.of_report(report) if report else ResultForm(rows)
    return submitted(save) or entry.form_page(form, id, queued=True)


def _opened(table: str, code: str) -> TableId:
    id = TableId.parse(table) or abort(404)
    if not _opens(stored_club(), id, code):
        fail(403, say("This table's code no longer works. Ask an organiser for the new one."))
    if not current_club().seated_at(id):
        fail(404, say("This table is no longer in the draw."))
    return id


def _opens(stored: StoredClub, id: TableId, code: str) -> bool:
    return hmac.compare_digest(code.encode(errors="replace"), table_code(stored, id).encode())


def _drawn(id: TableId, *, coded: bool) -> DrawnTable:
    stored = stored_club()
    people, code = stored.club.seated_at(id), table_code(stored, id) if coded else None
    return DrawnTable(
        id, people, rounds.has_sheriff(len(people)), stored.club.by_table.get(id), code
    )
