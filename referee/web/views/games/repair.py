"""Striking, changing or inserting an old entry. Each way leads to `changes.review`."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import TextAreaField

from referee.engine.verdicts import Refusal
from referee.history.edits import History, NotPossible
from referee.history.repairs import Insert, Part, Repair, Replace, read_repair
from referee.history.replay import Entry, EntryRefused
from referee.record.grammar import Grammar
from referee.record.text import Unreadable, split_lines
from referee.record.writer import Writer
from referee.screen.board import Board, split_path
from referee.screen.panels import NoSuchTap, follow
from referee.screen.panels.panel import Panel
from referee.store.live import LiveGame
from referee.web.views.games.changes import review
from referee.web.views.games.common import PageForm, game_blueprint, refereed_game, reject_line
from referee.web.views.games.log import log_page

blueprint = game_blueprint("repair")


class LinesForm(PageForm):
    lines = TextAreaField()

    def entry(self, history: History, index: int) -> Entry | None:
        """The lines, if they can be read and were legal at that point of the game."""
        try:
            read = dict(Grammar(history.setup).numbered(split_lines(self.lines.data or "")))
            history.check_entry(tuple(read.values()), index)
        except Unreadable as error:
            reject_line(self.lines, error.line, error.phrase)
        except EntryRefused as error:
            reject_line(self.lines, list(read)[error.place], error.refusal.phrase)
        return None if self.errors else tuple(read.values())


@blueprint.get("/<game_id>/log/<int:number>/strike")
def strike(game_id: str, number: int) -> ResponseReturnValue:
    with refereed_game(game_id) as live:
        return review(live, Repair((Replace(_index(live, number), ()),)))


@blueprint.get("/<game_id>/log/<int:number>/change")
def by_taps(game_id: str, number: int) -> ResponseReturnValue:
    with refereed_game(game_id) as live:
        return _tapping(live, Replace, _index(live, number), number)


@blueprint.get("/<game_id>/log/<int:number>/insert")
def insert(game_id: str, number: int) -> ResponseReturnValue:
    """A forgotten play, after this entry. 0 is the deal."""
    with refereed_game(game_id) as live:
        if number > len(live.history.entries):
            abort(404)
        return _tapping(live, Insert, number, number)


@blueprint.route("/<game_id>/log/<int:number>/lines", methods=["GET", "POST"])
def by_lines(game_id: str, number: int) -> ResponseReturnValue:
    with refereed_game(game_id) as live:
        history, index = live.history, _index(live, number)
        text = "\n".join(map(Writer(history.setup), history.entries[index]))
        form = LinesForm.of_request({"lines": text})
        entry = form.entry(history, index) if form.accepted() else None
        if entry is None:
            return _editor("games/lines.html", live, number, form=form), form.status
        return review(live, Repair((Replace(index, entry),)))


@blueprint.route("/<game_id>/repair", methods=["GET", "POST"])
def draft(game_id: str) -> ResponseReturnValue:
    """A repair under way."""
    with refereed_game(game_id) as live:
        try:
            repair = read_repair(request.values.get("draft", ""), live.history.setup)
            return review(live, repair, from_setup=request.values.get("from") == "setup")
        except (Unreadable, NotPossible, Refusal):
            # Its entry has been undone since, or a player renamed.
            return log_page(live, stale=True), 409


def _index(live: LiveGame, number: int) -> int:
    return number - 1 if 1 <= number <= len(live.history.entries) else abort(404)


def _tapping(live: LiveGame, kind: type[Part], index: int, number: int) -> ResponseReturnValue:
    """The table screen as it stood before an entry, until its taps make one."""
    game, path = live.history.replay.game_at(index), split_path(request.args.get("tap", ""))
    try:
        place = follow(game, path, typed=request.args.get("typed", ""))
    except (NoSuchTap, Unreadable):
        return redirect(url_for(request.endpoint or "", game_id=live.id, number=number))
    if not isinstance(place, Panel):
        return review(live, Repair((kind(index, place),)))
    template = "games/insert.html" if kind is Insert else "games/change.html"
    return _editor(template, live, number, board=Board(game, place, path, public=False))


def _editor(template: str, live: LiveGame, number: int, **context: object) -> str:
    return render_template(
        template,
        game_id=live.id,
        number=number,
        step=live.history.replay.steps[number - 1] if number else None,
        names=live.history.setup.names,
        **context,
    )
