"""Changing a game from a page. A repair first asks what it leaves open, and shows what it does."""

from typing import Any

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.history.differences import consequences
from referee.history.edits import Change, History
from referee.history.open_questions import OpenQuestion, open_questions
from referee.history.repairs import Repair, Replace, write_repair
from referee.history.turns import has_turns
from referee.record.text import Unreadable
from referee.screen.board import Board, split_path
from referee.screen.panels import NoSuchTap, first_panel, follow
from referee.screen.panels.panel import Panel
from referee.store.errors import Stale
from referee.store.live import LiveGame

# Beyond these, a repair is worked out only on a POST: a GET must be cheap, and its address short.
_MOST_LINES_REPLAYED = 800
_LONGEST_DRAFT = 1000


def committed(live: LiveGame, change: Change) -> bool:
    """Make a change, unless the game has moved on since the posted form was drawn."""
    version = request.form.get("version", -1, type=int)
    if live.version > version + 1:
        return False  # even if this form was taken once: it may have been undone since
    try:
        # The same form sent twice is one request, so a double tap counts once.
        live.commit(change, version=version, request_id=f"{version} {change!r}")
    except Stale:
        return False
    return True


def review(
    live: LiveGame, repair: Repair, *, from_setup: bool = False, stale: bool = False
) -> ResponseReturnValue:
    """The next step of a repair: a question that it raises, its preview, or making it.

    The repair so far travels with each step as its `draft`. Raises what `History.trial` raises.
    """
    history = live.history
    if "confirm" in request.form:
        if committed(live, repair.simplest()):
            page = "table.screen" if from_setup else "log.page"
            return redirect(url_for(page, game_id=live.id), 303)
        stale = True
    pages = _Pages(live, from_setup=from_setup, stale=stale)
    # A repair with no parts yet is to answer a question that an earlier one left open.
    since = request.values.get("since", repair.start, type=int)
    if request.method != "POST" and _is_long(history, repair):
        return pages.draw("games/long_repair.html", repair, since=since)
    trial = history.trial(repair) if repair != Repair() else history
    path = split_path(request.values.get("tap", "")) if "draft" in request.values else []
    while question := next(open_questions(trial.replay, max(0, since)), None):
        game = trial.replay.game.after(question.lines_taken)
        try:
            place = follow(game, path, typed=request.values.get("typed", ""))
        except (NoSuchTap, Unreadable):
            place, path = first_panel(game), []
        if isinstance(place, Panel):
            board = Board(game, place, path, public=False)
            return pages.asking(repair, question, board)
        repair, path = repair.plus(question.answered(place, trial.entries)), []
        if request.method != "POST":  # so that each step has an address, and one replay
            return redirect(url_for("repair.draft", game_id=live.id, **pages.fields(repair, since)))
        trial = history.trial(repair)
    if trial is history:
        return redirect(url_for("log.page", game_id=live.id), 303)
    found = consequences(history.replay, trial.replay, repair)
    return pages.draw("games/preview.html", repair, consequences=found, names=trial.setup.names)


def _is_long(history: History, repair: Repair) -> bool:
    replayed = history.entries[max(0, repair.start - 1) :]
    return repair != Repair() and sum(map(len, replayed)) > _MOST_LINES_REPLAYED


class _Pages:
    """Draws the steps of one repair."""

    def __init__(self, live: LiveGame, *, from_setup: bool, stale: bool) -> None:
        self._live = live
        self._from_setup = from_setup
        self._stale = stale

    def fields(self, repair: Repair, since: int | None = None) -> dict[str, Any]:
        fields = {
            "draft": write_repair(repair, self._live.history.setup),
            "since": since,
            "from": "setup" if self._from_setup else None,
        }
        return {name: value for name, value in fields.items() if value is not None}

    def asking(self, repair: Repair, question: OpenQuestion, board: Board) -> ResponseReturnValue:
        return self.draw(
            "games/question.html", repair, since=question.entry, question=question, board=board
        )

    def draw(
        self, template: str, repair: Repair, since: int | None = None, **context: object
    ) -> ResponseReturnValue:
        live, fields = self._live, self.fields(repair, since)
        cheap = len(fields["draft"]) <= _LONGEST_DRAFT and not _is_long(live.history, repair)
        page = render_template(
            template,
            game_id=live.id,
            version=live.version,
            action=url_for("repair.draft", game_id=live.id),
            method="get" if cheap else "post",
            fields=fields,
            back=self._back(repair),
            stale=self._stale,
            by_turn=has_turns(live.game),
            **context,
        )
        return page, 409 if self._stale else 200

    def _back(self, repair: Repair) -> str:
        """Where Cancel leads: to the form as it was filled in, or to the entry."""
        live = self._live
        if self._from_setup:
            return url_for("setup.edit", game_id=live.id, draft=self.fields(repair)["draft"])
        if not repair.parts:
            return url_for("log.page", game_id=live.id)
        first = repair.parts[0]
        number = first.index + isinstance(first, Replace)
        return url_for("log.entry", game_id=live.id, number=number)
