"""The dispute screen as a tree of panels, and where a path of taps through it leads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from referee.dispute.edit_position import seat_panel, table_panel
from referee.dispute.judgement import Hearing, Verdict, hear
from referee.dispute.model import Dispute, Topic
from referee.dispute.moves import moves_panel, responses_panel, second_tries
from referee.dispute.shortcuts import reach_panel, winner_panel
from referee.engine.game import Game
from referee.engine.lines import EndsTurn, Move
from referee.engine.parameters import seat_key
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.play_phase import Play
from referee.engine.state.player import Player
from referee.history.replay import Entry
from referee.phrase import say
from referee.screen.panels.ending import ending_panel
from referee.screen.panels.panel import Opener, Panel, Tap

_TABLE, _UNDO, _TRIES = "table", "undo", "tries"


class Screen(NamedTuple):
    game: Game  # what the ring shows
    panel: Panel
    path: Sequence[str] = ()
    verdict: Verdict | None = None


def follow(dispute: Dispute, path: Sequence[str]) -> Screen | Dispute:
    """The screen that some taps open, or the dispute that they make. Unknown taps do nothing."""
    hearing, position = hear(dispute), dispute.position()
    panel = _first_panel(dispute, hearing, position)
    top_bar: dict[str, Opener] = {
        _TABLE: partial(table_panel, dispute, position.table),
        _UNDO: dispute.taken_back,
    }
    shown = hearing.game if dispute.topic is Topic.PLAY else position
    for key in path:
        tap = panel.tap(key)
        then = tap.then if tap else top_bar.get(key)
        if then is None:
            return follow(dispute, ())
        place = then() if callable(then) else _entering(dispute, then)
        if isinstance(place, Dispute):
            return place
        assert isinstance(place, Panel)
        panel = place
        if key == _TRIES:
            shown = hearing.game
        elif panel.kind == "fix":  # a change goes in before the question, not after it
            shown = position
    return Screen(shown, panel, path, None if path else hearing.verdict)


def _entering(dispute: Dispute, entry: Entry) -> Dispute:
    move = entry[0]
    return dispute.asking(move) if isinstance(move, Move) else dispute.corrected(entry)


def _first_panel(dispute: Dispute, hearing: Hearing, position: Game) -> Panel:
    if dispute.topic is not Topic.PLAY:
        short_way = reach_panel if dispute.topic is Topic.REACH else winner_panel
        panel = short_way(dispute, position.table)
        whole_screen = partial(replace, dispute, topic=Topic.PLAY)
        panel.fix = Tap("full", say("More"), whole_screen, "wrench")
        return panel
    panel = _going_on(hearing)
    for player in position.table.players:
        opens = partial(_seat, dispute, hearing.game, position, player)
        panel.seats[player.seat] = Tap(seat_key(player), player.name, opens)
    if dispute.asked:
        panel.fix = Tap("new", say("New question"), dispute.unasked, "question")
    return panel


def _going_on(hearing: Hearing) -> Panel:
    game, question = hearing.game, hearing.game.question
    tries = second_tries(hearing)
    if question is None:
        return ending_panel(game.table)
    if hearing.verdict and hearing.verdict.answer == "depends":
        return Panel(say("Which suit is the card?"), tries)
    play = question.successor() if isinstance(question, Draw) else question
    if not isinstance(play, Play):
        panel = responses_panel(game, question)
    elif hearing.verdict:
        more = Tap("play", say("Another card…"), partial(moves_panel, game, play.player), "cards")
        end = Tap("end-turn", say("End turn"), (EndsTurn(play.player.seat),), "clockwise")
        panel = Panel(play.prompt(), [more, end])
    else:
        panel = moves_panel(game, play.player)
    panel.taps += tries
    return panel


def _seat(dispute: Dispute, now: Game, position: Game, player: Player) -> Panel:
    panel = seat_panel(dispute, position.table, player)
    moves = partial(moves_panel, now, now.table.players[player.seat])
    on_turn = player.seat == now.table.turn.player.seat
    label = say("Tries a card…") if on_turn else say("Tries a card out of turn…")
    panel.taps.append(Tap(_TRIES, label, moves, "question"))
    return panel
