"""Ending a turn: in one tap, or after naming the discards where a set pays for them."""

from dataclasses import replace
from functools import partial

from referee.engine.hooks.listeners import bearing_on
from referee.engine.hooks.triggers import DiscardsExcess
from referee.engine.lines import CHARACTER, Discards, EndsTurn, Seen
from referee.engine.rules.play_phase import Play, excess
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.history.replay import Entry
from referee.phrase import say, say_n
from referee.screen.panels.panel import Opener, Panel, Tap, thing_tap

END = "end"

_DISCARD = "discard"
_MOST_DISCARDED = 15  # a full keypad


def end_of_turn(table: Table, player: Player) -> Entry:
    over, end = excess(table, player), EndsTurn(player.seat)
    return (Discards(player.seat, over), end) if over else (end,)


def end_tap(table: Table, player: Player) -> Tap:
    over = excess(table, player)
    label = say_n("Discard {n}, end", "Discard {n}, end", over) if over else say("End turn")
    return Tap(END, label, end_of_turn(table, player), "clockwise", "main")


def discard_taps(question: Play) -> list[Tap]:
    """Where the cards discarded at the end of a turn earn something, they must be entered."""
    table, player = question.table, question.player
    if not bearing_on(table, player, DiscardsExcess):
        return []
    if player.hand is None:
        return [Tap(_DISCARD, say("Discard…"), partial(_how_many, question), "cards")]
    over = excess(table, player)
    then = _placing(question, Discards(player.seat, over)) if over else ()
    return [Tap(_DISCARD, say("Discard…"), then, "cards")] if callable(then) else []


def _how_many(question: Play) -> Panel:
    player = question.player
    taps = [
        Tap(f"count-{count}", count, _placing(question, Discards(player.seat, count)))
        for count in range(1, _MOST_DISCARDED + 1)
    ]
    prompt = say("How many cards does {player} discard to end the turn?", player=player)
    return Panel(prompt, taps, keypad=True)


def _placing(question: Play, move: Discards) -> Entry | Opener:
    """Ends the turn, after asking where each token goes if a card could take one."""
    player = question.player

    def onto(id: str) -> Discards:
        return replace(move, loading=(*move.loading, Seen(id)))

    ending = (move, EndsTurn(player.seat))
    cards = [card for card in player.in_play if question.accepts(onto(card.id))]
    if not cards:
        return ending

    def places() -> Panel:
        taps = [thing_tap(card, _placing(question, onto(card.id))) for card in cards]
        own = thing_tap(player.character, _placing(question, onto(CHARACTER)), key=CHARACTER)
        done = Tap("done", say("Nothing more"), ending, "check", "main")
        return Panel(say("Where do the loads go?"), [done, *taps, own])

    return places
