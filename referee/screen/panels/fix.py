"""Corrections that the table screen and a dispute both offer."""

from collections.abc import Iterable

from referee.engine import lines
from referee.engine.lines import ABILITY, Seen
from referee.engine.parameters import seat_key
from referee.engine.question import AnyQuestion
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
from referee.screen.panels.panel import Panel, Tap, list_panel, thing_tap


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


def turn_taps(table: Table, player: Player, *, again: bool = False) -> list[Tap]:
    if not may_take_turn(table, player):
        return []
    return [
        Tap("turn", say("Is playing now"), (lines.SetTurn(player.seat, again=again),), "clockwise"),
        Tap("start", say("Starts a turn"), (lines.SetTurn(player.seat, start=True),), "clockwise"),
    ]


def who_did_it(table: Table, victim: Player) -> Panel:
    def by(seat: int | None) -> Entry:
        return (lines.SetLife(victim.seat, 0, seat),)

    return Panel(
        say("Who took the last life point of {player}? Tap a seat.", player=victim),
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
        if card.stays and card not in player.in_play and may_hold(table, player, card):
            kept = [one for one in player.in_play if not (one.reach and card.reach)]
            taps.append(thing_tap(card, having(player, [*kept, card])))
    return Panel(
        say("Add or remove a card in front of {player}.", player=player), taps, focus=player
    )


def may_hold(table: Table, player: Player, card: Card) -> bool:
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
    return Panel(
        say("Which character is {player}?", player=player), taps, focus=player, alphabetical=True
    )


def event_panel(box: Ruleset) -> Panel:
    taps = [thing_tap(event, (lines.SetEvent(event.id),)) for event in box.events.values()]
    none = Tap("none", say("No event"), (lines.SetEvent(None),))
    return list_panel(say("Which event is in force?"), [*taps, none])
