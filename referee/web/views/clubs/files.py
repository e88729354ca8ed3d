"""A club's data as files: CSV out and in, and the whole club."""

import base64
import re
from collections.abc import Iterable, Sequence
from functools import partial
from io import BytesIO

from flask import Response, abort, g, request, send_file, url_for
from flask.typing import ResponseReturnValue

from referee.clubs import results
from referee.clubs.errors import Refused
from referee.clubs.model import Club
from referee.clubs.sheets import dates, importing
from referee.clubs.sheets.cells import OLD_ENCODINGS, Sheet, read_sheet
from referee.clubs.sheets.words import Column, heading
from referee.clubs.sheets.writing import (
    Cell,
    placing_rows,
    standing_rows,
    write_results,
    write_sheet,
)
from referee.phrase import say
from referee.web.access import stored_games
from referee.web.language import reader_locale
from referee.web.views.clubs.access import change_club, clubs, current_club, require_organiser
from referee.web.views.clubs.common import FORM, club_blueprint, club_page, found, submitted
from referee.web.views.clubs.queries import asked_period, asked_ranking, asked_scheme

blueprint = club_blueprint("files")

_MOST_CSV_BYTES = 4_000_000  # it comes back with the confirmation, a third larger
_MEMORY_A_CSV_BYTE = 15
_PREVIEWED_GAMES = 5
_MOST_PROBLEMS = 500


@blueprint.get("/data")
def page() -> ResponseReturnValue:
    return club_page("data.html")


@blueprint.get("/standings.csv")
def standings() -> Response:
    club = current_club()
    ranking = asked_ranking(club)
    rows = standing_rows(ranking.of(club), g.lang, reader_locale())
    return _sheet(rows, f"standings-{ranking.period.key}")


@blueprint.get("/results.csv")
def result_sheet() -> Response:
    club = current_club()
    period = asked_period(club)
    games, scheme = period.of(club.counted), asked_scheme(club)
    sheet = write_results(club, games, scheme, g.lang, reader_locale())
    return _download(sheet, f"results-{period.key}.csv", "text/csv")


@blueprint.get("/tournaments/<int:number>/standings.csv")
def placings(number: int) -> Response:
    club = current_club()
    tournament = found(club.tournaments, number)
    if not tournament.closed:
        abort(404)
    return _sheet(
        placing_rows(club, tournament, g.lang, reader_locale()), f"tournament-{tournament.day}"
    )


@blueprint.get("/export")
def export() -> Response:
    require_organiser()  # it holds a running tournament's secret results
    return _download(clubs().export(g.club_id), "club.json", "application/json")


@blueprint.route("/import", methods=FORM)
def upload() -> ResponseReturnValue:
    require_organiser()
    if "confirm" in request.form and (done := submitted(_import)):
        return done
    try:
        preview = _preview() if request.method == "POST" and "refusal" not in g else {}
    except Refused as refusal:
        g.refusal, preview = refusal.phrase, {}
    return club_page(
        "import_preview.html" if preview else "import.html",
        heading_of=partial(heading, language=g.lang),
        **preview,
    )


def _preview() -> dict[str, object]:
    data, sheet, order = _posted_sheet()
    found = importing.preview(current_club(), sheet, order) if order else importing.Preview()
    return {
        "preview": found,
        "sheet": sheet,
        "order": order,
        "asks_order": _order_shown_by(sheet) is None,
        "encodings": OLD_ENCODINGS,
        "carried": base64.b64encode(data).decode(),
        "first_games": found.reports[:_PREVIEWED_GAMES],
        "problems": found.problems[:_MOST_PROBLEMS],
    }


def _import() -> str:
    _, sheet, order = _posted_sheet()
    read = list(importing.reports_in(current_club(), sheet, order)) if order else []

    def add(club: Club) -> Club:
        return results.enter_all(club, importing.without_repeats(club, read))

    change_club(add)
    return url_for("club_results.listing")


def _posted_sheet() -> tuple[bytes, Sheet, dates.Order | None]:
    data, encoding = _posted_bytes(), request.form.get("encoding")
    stored_games().make_room(len(data) * _MEMORY_A_CSV_BYTE)
    sheet = read_sheet(data, encoding if encoding in OLD_ENCODINGS else None)
    importing.check_columns(sheet)
    chosen = next((one for one in dates.ORDERS if one == request.form.get("order")), None)
    return data, sheet, _order_shown_by(sheet) or chosen


def _order_shown_by(sheet: Sheet) -> dates.Order | None:
    return dates.order_of(row.text(Column.DATE) for row in sheet.rows)


def _posted_bytes() -> bytes:
    file = request.files.get("file")
    try:
        carried = base64.b64decode(request.form.get("carried", ""))
    except ValueError:
        abort(400)
    data = carried or (file.read() if file else request.form.get("text", "").encode())
    if not data.strip():
        raise Refused(say("Choose a file, or paste the rows from a spreadsheet."))
    if len(data) > _MOST_CSV_BYTES:
        raise Refused(say("A sheet may be at most 4 MB. Import it in parts."))
    return data


def _sheet(rows: Iterable[Sequence[Cell]], name: str) -> Response:
    return _download(write_sheet(rows, reader_locale()), f"{name}.csv", "text/csv")


def _download(data: bytes, ending: str, mimetype: str) -> Response:
    words = re.findall(r"\w+", current_club().settings.name)
    name = "-".join([*words, ending])
    response = send_file(
        BytesIO(), mimetype, as_attachment=True, download_name=name, conditional=False
    )
    response.set_data(data)  # from a file, it would be copied twice on its way to be compressed
    return response
