"""What a move names: the card played, the thing used, the player aimed at."""

from collections.abc import Iterator

from referee.engine.hooks import Card, Effect, Event
from referee.engine.lines import ABILITY, Plays, Seen
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Term, say


def card_played(table: Table, player: Player, move: Plays) -> tuple[Card, Effect | None]:
    """The card that a play counts as, and what makes it so if it is not the card held."""
    held = table.box.card(move.card)
    wanted = table.box.card(move.standing_for) if move.standing_for else held
    if wanted is held:
        return held, None
    for effect in table.effects(player):
        if wanted in effect.stand_ins_for and effect.stands_in(held, wanted):
            return wanted, effect
    phrase = say("{player} can't play {held} as {card}.", player=player, held=held, card=wanted)
    raise Refusal("abilities", phrase)


def stand_ins(table: Table, player: Player) -> Iterator[tuple[Card, Plays]]:
    """Each way for a player to play one card as another, with the card that it counts as."""
    cards = table.box.cards.values()
    for effect in table.effects(player):
        for wanted in effect.stand_ins_for:
            for held in cards:
                if held is not wanted and effect.stands_in(held, wanted):
                    yield wanted, Plays(player.seat, Seen(held.id), standing_for=Seen(wanted.id))


def usable_ability(table: Table, player: Player) -> Effect | None:
    powers = table.powers(player)
    return next((one for one in powers if one.use and not isinstance(one, Event)), None)


def thing_used(table: Table, player: Player, thing: Seen) -> Effect:
    if thing.id == ABILITY:
        if ability := usable_ability(table, player):
            return ability
        raise Refusal("abilities", say("{player} has no ability to use now.", player=player))
    if thing.id in table.box.events:
        if table.event and table.event.id == thing.id:
            return table.event
        raise Refusal(thing.id, say("{event} is not in force.", event=Term(thing.id)))
    card = card_in_play(table, player, thing)
    check_not_idle(table, player, card)
    if card in table.turn.put_down and player is table.turn.player:
        phrase = say("{card} can't be used in the turn in which it was put down.", card=card)
        raise Refusal("green-not-same-turn", phrase)
    return card


def card_in_play(table: Table, owner: Player, seen: Seen) -> Card:
    card = table.box.card(seen)
    if card not in owner.in_play:
        raise Refusal(
            "not-in-play", say("{player} has no {card} in play.", player=owner, card=card)
        )
    return card


def check_not_idle(table: Table, owner: Player, card: Card) -> None:
    if idler := table.idled_by(owner):
        phrase = say("{card} does nothing now, because of {source}.", card=card, source=idler)
        raise Refusal("inert-card", phrase)


def check_alive(player: Player) -> Player:
    if not player.alive:
        raise Refusal("elimination", say("{player} is out of the game.", player=player))
    return player
