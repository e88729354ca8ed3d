"""A game as a whole: exporting it as a `.bang` file, importing one, and deleting it."""

from contextlib import suppress
from io import BytesIO

from flask import Response, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound
from wtforms import FileField, TextAreaField

from referee.engine.lines import Line
from referee.engine.setup import Setup
from referee.history.export import export
from referee.history.importing import entered_lines
from referee.phrase import say
from referee.record.report import Remark, check_record
from referee.record.text import MAX_BYTES, Unreadable, decode, split_lines
from referee.record.words import quotation
from referee.web.access import delete_game, is_referee, open_game
from referee.web.views.games.common import (
    StartingForm,
    game_blueprint,
    refereed_game,
    reject,
    reject_line,
)

blueprint = game_blueprint("files")

_LONGEST_STEM = 60


class ImportForm(StartingForm):
    file = FileField()
    text = TextAreaField()

    problem: Remark | None = None
    faulty_line = ""

    def game(self) -> tuple[Setup, list[Line]] | None:
        """The header and lines in the file, or else in the pasted text."""
        upload = request.files.get(self.file.name)
        source = upload.read(MAX_BYTES + 1) if upload else self.text.data or ""
        if not (upload or source.strip()):
            reject(self.text, say("Choose a file, or paste a record."))
            return None
        report = check_record(source)
        if report.problem is None:
            return (report.game.setup, entered_lines(source)) if report.game else None
        self.problem = problem = report.problem
        reject_line(self.file if upload else self.text, problem.line, problem.phrase)
        self._keep(source, problem.line)
        return None

    def _keep(self, source: str | bytes, faulty: int) -> None:
        """A browser forgets a chosen file, so its text is offered for mending instead."""
        with suppress(Unreadable):
            text = decode(source) if isinstance(source, bytes) else source
            self.faulty_line = quotation("".join(split_lines(text)[faulty - 1 : faulty]))
            self.text.data = self.text.data or text


@blueprint.get("/<game_id>/export")
def download(game_id: str) -> Response:
    with open_game(game_id) as live:
        record = export(live.history.replay, public=not is_referee(live))
        name = _file_name(live.history.setup)
    # As text/plain, phones would add ".txt" to the name.
    return send_file(
        BytesIO(record.encode()), "application/octet-stream", as_attachment=True, download_name=name
    )


@blueprint.route("/import", methods=["GET", "POST"])
def upload() -> ResponseReturnValue:
    form = ImportForm.of_request()
    if form.accepted() and (game := form.game()):
        return redirect(url_for("table.screen", game_id=form.start(*game)), 303)
    return render_template("games/import.html", form=form), form.status


@blueprint.route("/<game_id>/delete", methods=["GET", "POST"])
def delete(game_id: str) -> ResponseReturnValue:
    """The one step that Undo can't take back, so the one that asks first."""
    if request.method != "POST":
        with refereed_game(game_id) as live:
            names = live.history.setup.names
        return render_template("games/delete.html", game_id=game_id, names=names)
    with suppress(NotFound), refereed_game(game_id) as live:  # a second tap finds it gone
        delete_game(live)
    return redirect(url_for("my_games.page"), 303)


def _file_name(setup: Setup) -> str:
    """Only the names' letters and digits, in any script, so that it is safe on every system."""
    words = ("".join(filter(str.isalnum, name)) for name in setup.names)
    return "-".join(["game", *filter(None, words)])[:_LONGEST_STEM] + ".bang"
