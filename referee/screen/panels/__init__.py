"""The taps on offer, and the lines that each writes.

The screen is a tree of panels. A tap either writes an entry or opens another panel, so a path of
taps' keys is all the state that a half-entered play has.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from referee.engine.game import Game
from referee.engine.lines import SetLife
from referee.engine.parameters import seat_key
from referee.engine.rules.damage import Dying
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.play_phase import Play
from referee.history.replay import Entry
from referee.phrase import say
from referee.screen.panels.answers import answers_panel, chance_taps
from referee.screen.panels.bullets import FIX, bullets_panel
from referee.screen.panels.ending import ending_panel
from referee.screen.panels.fix import who_did_it
from referee.screen.panels.panel import Panel, Tap
from referee.screen.panels.play import play_panel
from referee.screen.panels.seat import seat_panel
from referee.screen.panels.volley import ticks_for, volley_panel


class NoSuchTap(LookupError):
    pass


def first_panel(game: Game) -> Panel:
    """What the screen offers for the question now open."""
    fix = Tap(FIX, say("Fix"), partial(bullets_panel, game), "wrench")
    if game.setup.bullets_only and game.question:
        return replace(bullets_panel(game), unshown=lambda: [fix])
    panel = _question_panel(game)
    for player in game.table.players:
        look = Tap(seat_key(player), player.name, partial(seat_panel, game.table, player))
        panel.seats.setdefault(player.seat, look)
    panel.fix = fix
    return panel


def _question_panel(game: Game) -> Panel:
    question, table = game.question, game.table
    if isinstance(question, Play):
        return play_panel(game, question)
    if isinstance(question, Draw) and (play := question.successor()):
        return play_panel(game, play, question)
    if question and ticks_for(question):
        return volley_panel(game)
    panel = answers_panel(game, question) if question else ending_panel(table)
    if isinstance(question, Dying) and game.lines[-1] == SetLife(question.player.seat, 0):
        blame = partial(who_did_it, table, question.player)
        panel.taps.append(Tap("who", say("Who did it…"), blame))
    if panel.layout == "answers":
        panel.taps += chance_taps(game)
    else:
        panel.beside += chance_taps(game)
    return panel


def follow(
    game: Game, path: Sequence[str], start: Panel | None = None, *, typed: str = ""
) -> Panel | Entry:
    """Where a path of taps leads. `start` is the first panel, if that is already at hand.

    `typed` is what stood in the last panel's text field. Raises Unreadable if that won't do.
    """
    place: Panel | Entry = start or first_panel(game)
    for key in path:
        tap = place.tap(key) if isinstance(place, Panel) else None
        if tap is None:
            raise NoSuchTap(key)
        assert isinstance(place, Panel)
        if place.text_field and typed.strip() and tap is place.taps[0]:
            tap = tap._replace(then=place.text_field.entry(typed))
        reached = tap.then() if callable(tap.then) else tap.then
        assert isinstance(reached, (Panel, tuple)), "no tap of a game leads to a dispute"
        place = reached
    if isinstance(place, Panel) and place.refusal and place.refused:
        place.refusal.context = game.context(place.refused)
    return place
