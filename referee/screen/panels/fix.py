"""Catching up with the real table. No open question stands in the way of these taps."""

from collections.abc import Iterable
from functools import partial

from referee.engine import lines
from referee.engine.game import Game
from referee.engine.lines import ABILITY, Seen
from referee.engine.parameters import seat_key
from referee.engine.question import AnyQuestion
from referee.engine.rules.events import events_to_come
from referee.engine.rules.legality import read_interruption
from referee.engine.rules.lookup import active
from referee.engine.rules.turns import may_take_turn
from referee.engine.setup import ANYONE
from referee.engine.state.pieces import Card, Character
from referee.engine.state.player import Player
from referee.engine.state.ruleset import Ruleset
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.history.replay import Entry
from referee.phrase import say
from referee.screen.panels.panel import Panel, Tap, thing_tap

FIX = "fix"


def fix_panel(game: Game) -> Panel:
    table = game.table
    panel = Panel(say("Tap the seat to correct."), kind="fix")
    for player in table.players:
        panel.seats[player.seat] = Tap(seat_key(player), player, partial(_seat, game, player))
    if table.ruleset.events:
        panel.taps = [
            Tap(
                "event",
                say("Event in force…"),
                partial(event_panel, table.ruleset),
                "event",
                "event",
            ),
            Tap("next-event", say("Next event…"), partial(_next_event, table), "event", "event"),
        ]
    return panel


def ability_taps(question: AnyQuestion, player: Player) -> list[Tap]:
    """The player's ability, if it may come before any line and would be legal now."""
    move = lines.Uses(player.seat, Seen(ABILITY))
    try:
        act = read_interruption(question, move)
    except Refusal:
        return []
    if act is None:
        return []
    tap = thing_tap(act.source, (move,), key="use-ability")
    return [tap._replace(label=say("Use {source}", source=act.source))]


def _seat(game: Game, player: Player) -> Panel:
    table, seat = game.table, player.seat
    taps = _bullet_taps(table, player) + turn_taps(table, player)
    if player.alive:
        taps.append(
            Tap("cards", say("Cards in play…"), partial(cards_panel, table, player), "barrel")
        )
    if player.alive and player.hand is not None:
        if player.hand:
            fewer = (lines.SetHand(seat, player.hand - 1),)
            taps.append(Tap("hand-down", say("Hand −1"), fewer))
        taps.append(Tap("hand-up", say("Hand +1"), (lines.SetHand(seat, player.hand + 1),)))
    taps.append(
        Tap("character", say("Character…"), partial(character_panel, table, player), "character")
    )
    taps.append(Tap("move", say("Swap seats…"), partial(_swap, table, player)))
    if game.question:
        taps += ability_taps(game.question, player)
    return Panel(say("What is different for {player}?", player=player), taps, focus=player)


def _bullet_taps(table: Table, player: Player) -> list[Tap]:
    """Always the same three, so that they stay put."""
    seat, life = player.seat, max(0, player.life)
    mortal = player.alive and not player.lifeless
    last = partial(who_did_it, table, player) if mortal else (lines.SetLife(seat, 0),)
    down = (lines.SetLife(seat, life - 1),) if life > 1 else last
    up = (lines.SetLife(seat, life + 1),)
    return [
        Tap("down", say("Bullet −1"), down, "bullet", "bad", refused=not mortal),
        Tap("up", say("Bullet +1"), up, "bullet", "good", refused=life == player.max_life),
        Tap("out", say("Last bullet…"), last, "skull", "bad", refused=not mortal),
    ]


def turn_taps(table: Table, player: Player) -> list[Tap]:
    if not may_take_turn(table, player):
        return []
    return [
        Tap("turn", say("Is playing now"), (lines.SetTurn(player.seat),), "clockwise"),
        Tap("start", say("Starts a turn"), (lines.SetTurn(player.seat, start=True),), "clockwise"),
    ]


def who_did_it(table: Table, victim: Player) -> Panel:
    def by(seat: int | None) -> Entry:
        return (lines.SetLife(victim.seat, 0, seat),)

    return Panel(
        say("Who took the last bullet of {player}? Tap a seat.", player=victim),
        [Tap("nobody", say("Nobody did"), by(None))],
        {one.seat: Tap(seat_key(one), one, by(one.seat)) for one in table.others(victim)},
        focus=victim,
    )


def having(player: Player, cards: Iterable[Card]) -> Entry:
    """The correction that leaves just these cards in front of a player."""
    return (lines.SetCards(player.seat, tuple(Seen(card.id) for card in cards)),)


def cards_panel(table: Table, player: Player, box: Ruleset | None = None) -> Panel:
    taps = []
    for card in player.in_play:
        tap = thing_tap(card, having(player, (one for one in player.in_play if one is not card)))
        taps.append(tap._replace(label=say("Remove {card}", card=card), tone="bad"))
    for card in (box or table.ruleset).cards.values():
        if card.stays and card not in player.in_play and _may_hold(table, player, card):
            kept = [one for one in player.in_play if not (one.reach and card.reach)]
            taps.append(thing_tap(card, having(player, [*kept, card])))
    return Panel(
        say("Add or remove a card in front of {player}.", player=player), taps, focus=player
    )


def _may_hold(table: Table, player: Player, card: Card) -> bool:
    try:
        active(card).check_owner(table, player)
    except Refusal:
        return False
    return True


def character_panel(table: Table, player: Player, box: Ruleset | None = None) -> Panel:
    def becoming(character: Character) -> Entry:
        entry: Entry = (lines.SetCharacter(player.seat, character.id),)
        for other in table.players:
            if other.character is character and character.id != ANYONE:  # so the two swap
                freed = lines.SetCharacter(other.seat, ANYONE)
                return (freed, *entry, lines.SetCharacter(other.seat, player.character.id))
        return entry

    characters = [*(box or table.ruleset).characters.values(), table.ruleset.character(ANYONE)]
    taps = [thing_tap(one, becoming(one)) for one in characters if one is not player.character]
    return Panel(say("Which character is {player}?", player=player), taps, focus=player)


def _swap(table: Table, player: Player) -> Panel:
    def swapped(other: Player) -> Entry:
        swap = {player: other, other: player}
        return (lines.SetSeats(tuple(swap.get(one, one).seat for one in table.ring)),)

    others = [one for one in table.players if one is not player]
    return Panel(
        say("With whom does {player} swap? Tap a seat.", player=player),
        seats={one.seat: Tap(seat_key(one), one, swapped(one)) for one in others},
        focus=player,
    )


def event_panel(box: Ruleset) -> Panel:
    taps = [thing_tap(event, (lines.SetEvent(event.id),)) for event in box.events.values()]
    none = Tap("none", say("No event"), (lines.SetEvent(None),))
    return Panel(say("Which event is in force?"), [*taps, none])


def _next_event(table: Table) -> Panel:
    taps = [thing_tap(event, (lines.SetNextEvent(event.id),)) for event in events_to_come(table)]
    none = Tap("none", say("No event"), (lines.SetNextEvent(None),))
    return Panel(say("Which event lies on top of the stack?"), [*taps, none])
