"""Striking or changing an old entry. Each way ends in a preview, which posts record lines."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import TextAreaField

from referee.explain.sentences import story
from referee.history.edits import History, Replace
from referee.history.replay import Entry, EntryRefused
from referee.record.grammar import grammar_for
from referee.record.text import Unreadable, split_lines
from referee.record.writer import Writer
from referee.screen.board import Board, split_path
from referee.screen.panels import NoSuchTap, follow
from referee.screen.panels.panel import Panel
from referee.store.live import LiveGame
from referee.web.views.games.changes import committed, preview
from referee.web.views.games.common import PageForm, game_blueprint, refereed_game, reject_line

blueprint = game_blueprint("repair")


class LinesForm(PageForm):
    lines = TextAreaField()

    def entry(self, history: History, index: int) -> Entry | None:
        """The lines, if they can be read and were legal at that point of the game."""
        try:
            read = dict(grammar_for(history.setup).numbered(split_lines(self.lines.data or "")))
            history.as_it_was(index).add(tuple(read.values()))
        except Unreadable as error:
            reject_line(self.lines, error.line, error.phrase)
        except EntryRefused as error:
            reject_line(self.lines, list(read)[error.place], error.refusal.phrase)
        return None if self.errors else tuple(read.values())


@blueprint.get("/<game_id>/log/<int:number>/strike")
def strike(game_id: str, number: int) -> ResponseReturnValue:
    with refereed_game(game_id) as live:
        return _preview(live, Replace(_index(live, number), ()))


@blueprint.get("/<game_id>/log/<int:number>/change")
def by_taps(game_id: str, number: int) -> ResponseReturnValue:
    with refereed_game(game_id) as live:
        index, path = _index(live, number), split_path(request.args.get("tap", ""))
        game = live.history.as_it_was(index).game
        try:
            place = follow(game, path)
        except NoSuchTap:
            return redirect(url_for(".by_taps", game_id=game_id, number=number))
        if not isinstance(place, Panel):
            return _preview(live, Replace(index, place))
        board = Board(game, place, path, public=False)
        return _editor("games/change.html", live, index, board=board)


@blueprint.route("/<game_id>/log/<int:number>/lines", methods=["GET", "POST"])
def by_lines(game_id: str, number: int) -> ResponseReturnValue:
    with refereed_game(game_id) as live:
        history, index = live.history, _index(live, number)
        form = LinesForm.of_request({"lines": _text(history, history.entries[index])})
        entry = form.entry(history, index) if form.accepted() else None
        if entry is None:
            return _editor("games/lines.html", live, index, form=form), form.status
        edit, confirmed = Replace(index, entry), "confirm" in request.form
        if confirmed and committed(live, edit):
            return redirect(url_for("log.page", game_id=game_id), 303)
        return _preview(live, edit, stale=confirmed)


def _index(live: LiveGame, number: int) -> int:
    return number - 1 if 1 <= number <= len(live.history.entries) else abort(404)


def _text(history: History, entry: Entry) -> str:
    return "\n".join(map(Writer(history.setup), entry))


def _editor(template: str, live: LiveGame, index: int, **context: object) -> str:
    return render_template(
        template,
        game_id=live.id,
        number=index + 1,
        step=live.history.replay.steps[index],
        story=story,
        names=live.history.setup.names,
        **context,
    )


def _preview(live: LiveGame, edit: Replace, *, stale: bool = False) -> ResponseReturnValue:
    return preview(
        live,
        edit,
        action=url_for(".by_lines", game_id=live.id, number=edit.index + 1),
        fields=[("lines", _text(live.history, edit.lines))],
        back=url_for("log.entry", game_id=live.id, number=edit.index + 1),
        stale=stale,
    )
