"""The dispute screen as a tree of panels, and where a path of taps through it leads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from referee.dispute.edit_position import TABLE, seat_panel, table_panel, two_left_tap
from referee.dispute.judgement import Judgement, judge_dispute
from referee.dispute.model import Dispute, Topic
from referee.dispute.moves import chance_taps, moves_panel, responses_panel, second_tries
from referee.dispute.shortcuts import killer_panel, reach_panel, winner_panel
from referee.dispute.verdict import Verdict
from referee.dispute.winning import first_fall_unexplained
from referee.engine.game import Game
from referee.engine.lines import EndsTurn, Move
from referee.engine.parameters import seat_key
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.play_phase import Play
from referee.engine.state.player import Player
from referee.engine.verdicts import FaceNeeded
from referee.history.replay import Entry
from referee.phrase import say
from referee.screen.board import split_path
from referee.screen.panels.ending import ending_panel
from referee.screen.panels.panel import Opener, Panel, Tap

_TRIES = "tries"


class Screen(NamedTuple):
    """What is drawn: the ring, the verdict and a panel of taps."""

    dispute: Dispute  # a tap on − or + changes it and leaves its panel open
    game: Game  # what the ring shows
    panel: Panel
    path: Sequence[str] = ()
    verdict: Verdict | None = None


def follow(dispute: Dispute, path: Sequence[str]) -> Screen | Dispute:
    """The screen that some taps open, or the dispute that they make. Unknown taps do nothing."""
    position = dispute.position()
    judgement = judge_dispute(dispute, position)
    going_on = dispute.up_to(judgement.accepted)  # a move takes the place of one that was refused
    panel = _first_panel(dispute, judgement, position)
    shown = judgement.game if dispute.topic is Topic.PLAY else position
    first = Screen(dispute, shown, panel, (), judgement.verdict)
    top_bar: dict[str, Opener] = {TABLE: partial(table_panel, dispute, position)}
    for key in path:
        tap = panel.tap(key)
        then = tap.then if tap else top_bar.get(key)
        if then is None:
            return first
        place = then() if callable(then) else _entering(dispute, going_on, then)
        if isinstance(place, Dispute):
            return follow(place, split_path(panel.home)) if panel.home else place
        assert isinstance(place, Panel)
        if place.refused:  # the table screen's way to say no; here that is a verdict
            return going_on.asking(place.refused)
        panel = place
        if key == _TRIES:
            shown = judgement.game
        elif panel.kind == "fix":  # a change goes in before the question, not after it
            shown = position
    return Screen(dispute, shown, panel, path) if path else first


def _entering(dispute: Dispute, going_on: Dispute, entry: Entry) -> Dispute:
    moves = [line for line in entry if isinstance(line, Move)]
    return going_on.asking(*moves) if moves else dispute.corrected(entry)


def _first_panel(dispute: Dispute, judgement: Judgement, position: Game) -> Panel:
    table = position.table
    if dispute.topic is Topic.PLAY:
        panel = _next_moves(dispute.up_to(judgement.accepted), judgement)
        for player in table.players:
            opens = partial(_seat, dispute, judgement, position, player)
            panel.seats[player.seat] = Tap(seat_key(player), player.name, opens)
        new = Tap("new", say("New question"), dispute.unasked, "question")
        panel.fix = new if dispute.asked else two_left_tap(dispute, table)
    else:
        panel = (reach_panel if dispute.topic is Topic.REACH else winner_panel)(dispute, table)
        whole_screen = partial(replace, dispute, topic=Topic.PLAY)
        panel.fix = Tap("full", say("More"), whole_screen, "wrench")
    depends = judgement.verdict and judgement.verdict.answer == "depends" and not dispute.asked
    if depends and (victim := first_fall_unexplained(dispute, table)):
        return replace(killer_panel(dispute, table, victim), seats=panel.seats, fix=panel.fix)
    return panel


def _next_moves(dispute: Dispute, judgement: Judgement) -> Panel:
    game, question = judgement.game, judgement.game.question
    tries = second_tries(dispute, judgement)
    if question is None:
        return ending_panel(game.table)
    if isinstance(judgement.refusal, FaceNeeded):
        return Panel(say("Which suit is the card?"), tries)
    if judgement.ways:
        return Panel(judgement.ways[0].question.prompt(), tries)
    play = question.successor() if isinstance(question, Draw) else question
    if not isinstance(play, Play):
        panel = responses_panel(dispute, game, question)
    elif judgement.verdict or chance_taps(dispute, game):
        cards = partial(moves_panel, dispute, game, play.player)
        end = Tap("end-turn", say("End turn"), (EndsTurn(play.player.seat),), "clockwise")
        panel = Panel(play.prompt(), [Tap("play", say("Another card…"), cards, "cards"), end])
    else:
        panel = moves_panel(dispute, game, play.player)
    panel.taps += tries + chance_taps(dispute, game)
    return panel


def _seat(dispute: Dispute, judgement: Judgement, position: Game, player: Player) -> Panel:
    panel, now = seat_panel(dispute, position, player), judgement.game
    moves = partial(
        moves_panel, dispute.up_to(judgement.accepted), now, now.table.players[player.seat]
    )
    on_turn = player.seat == now.table.turn.player.seat
    label = say("Tries a card…") if on_turn else say("Tries a card out of turn…")
    panel.taps.append(Tap(_TRIES, label, moves, "question"))
    return panel
