"""Bullets only: the ring with − and + on every seat.

It is how a table catches up, and how it plays a whole game without entering cards. No open question
stands in the way of these taps, and none of them sets anything off.
"""

from functools import partial

from referee.engine.game import Game
from referee.engine.lines import ChangeLife, SetEvent, SetNextEvent, SetTurn
from referee.engine.rules.events import Reveal, events_to_come
from referee.engine.rules.turns import may_take_turn
from referee.engine.state.player import Player
from referee.explain.reminders import reminders
from referee.explain.seats import reach_report
from referee.history.replay import Entry
from referee.phrase import say
from referee.screen.panels.counters import counter_taps
from referee.screen.panels.death import death_panel
from referee.screen.panels.fix_seat import cards_in_play_panel
from referee.screen.panels.panel import Panel, Tap, list_panel, seat_taps, thing_tap

FIX = "fix"


def bullets_panel(game: Game) -> Panel:
    table, alone = game.table, game.setup.bullets_only
    home = "" if alone else FIX
    if alone:
        taps = [Tap("distances", say("Distances"), partial(_distances, game, None), "target")]
    else:
        taps = [Tap("turn", say("Whose turn…"), partial(_whose_turn, game), "clockwise", "main")]
    next_event = []
    if table.ruleset.events:
        taps.append(Tap("event", say("Event…"), partial(_event, game, home), "event", "event"))
        next_event = [Tap("next-event", "", partial(_next_event, game))]
    return Panel(
        say("Tap − or + for life, or a seat for its cards."),
        taps + counter_taps(game, home),
        seat_taps(table.players, lambda one: partial(cards_in_play_panel, game, one, home)),
        {one.seat: _steppers(game, one, home) for one in table.players},
        unshown=lambda: next_event,
        home=home,
        hints=reminders(game),
        kind="bullets",
    )


def _steppers(game: Game, player: Player, home: str) -> tuple[Tap, Tap]:
    seat = player.seat
    is_last = player.alive and player.life <= 1
    down = partial(death_panel, game, player, home) if is_last else (ChangeLife(seat, -1),)
    return (
        Tap(
            f"down-{seat}",
            say("{player} loses 1 life", player=player),
            down,
            "minus",
            "bad",
            refused=not player.alive,
        ),
        Tap(
            f"up-{seat}",
            say("{player} regains 1 life", player=player),
            (ChangeLife(seat, 1),),
            "plus",
            "good",
            refused=player.life >= player.max_life,
        ),
    )


def _whose_turn(game: Game, *, start: bool = False) -> Panel:
    def turn_of(player: Player) -> Entry:
        return (SetTurn(player.seat, start=start, again=not start),)

    table = game.table
    prompt = (
        say("Who starts a turn? Tap a seat.") if start else say("Who is playing now? Tap a seat.")
    )
    other_way = partial(_whose_turn, game, start=not start)
    return Panel(
        prompt,
        [Tap("start", say("From its start, with checks and events"), other_way, chosen=start)],
        seat_taps((one for one in table.players if may_take_turn(table, one)), turn_of),
        back=FIX,
        kind="bullets",
    )


def _distances(game: Game, viewer: Player | None) -> Panel:
    table = game.table
    return Panel(
        say("Tap a seat to see its distances."),
        seats=seat_taps(table.living(), lambda one: partial(_distances, game, one)),
        hints=reach_report(table, viewer) if viewer else [],
        focus=viewer,
        viewer=viewer,
        back="",
        kind="bullets",
    )


def _event(game: Game, home: str) -> Panel:
    table, question = game.table, game.question
    due = question.deck.id if isinstance(question, Reveal) else None
    taps = [
        thing_tap(event, (SetEvent(event.id, revealed=event.deck == due),))._replace(
            chosen=event in table.events, leaves=event.deck == due
        )
        for event in table.ruleset.events.values()
    ]
    none = Tap("none", say("No event"), (SetEvent(None),))
    panel = list_panel(say("Which event is in force?"), [*taps, none])
    panel.home = home
    return panel


def _next_event(game: Game) -> Panel:
    taps = [thing_tap(one, (SetNextEvent(one.id),)) for one in events_to_come(game.table)]
    none = Tap("none", say("No event"), (SetNextEvent(None),))
    return list_panel(say("Which event lies on top of the stack?"), [*taps, none])
