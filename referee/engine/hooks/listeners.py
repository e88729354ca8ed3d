"""Who has a hook now, and in which order they are called. Rules read pieces only through these."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from referee.engine.hooks.permissions import IdlesCards, SilencesAbilities
from referee.engine.question import Flow, Steps
from referee.engine.state.pieces import Card, Effect
from referee.engine.state.player import Player
from referee.engine.state.table import Table

H = TypeVar("H")


def table_wide(table: Table, hook: type[H]) -> list[H]:
    """The sets' rules, then the events in force."""
    if hook not in table.ruleset.hooks:
        return []
    effects = (*table.ruleset.rules, *table.events) if table.piles else table.ruleset.rules
    return [effect for effect in effects if isinstance(effect, hook)]


def abilities(table: Table, player: Player, hook: type[H]) -> list[H]:
    """The player's working abilities."""
    found: list[H] = [one for one in (player.character, *player.abilities) if isinstance(one, hook)]
    return [] if found and silenced(table, player) else found


def working_cards(table: Table, player: Player, hook: type[H]) -> list[H]:
    return [
        card
        for card in player.in_play
        if isinstance(card, hook) and not idled_by(table, player, card)
    ]


def marks(table: Table, player: Player, hook: type[H]) -> list[H]:
    on_turn = table.turn.marks if player is table.turn.player else ()
    return [mark for mark in (*player.marks, *on_turn) if isinstance(mark, hook)]


def bearing_on(table: Table, player: Player, hook: type[H]) -> list[H]:
    """All that bears on one player: sets' rules, abilities, events, cards in play, then marks.

    A figure goes through them in this order, so each can overrule those before it.
    """
    ruleset = table.ruleset
    if hook not in ruleset.held_hooks and not table.turn.marks:
        return table_wide(table, hook)
    found: list[H] = [rule for rule in ruleset.rules if isinstance(rule, hook)]
    found += abilities(table, player, hook)
    if table.piles:
        found += [event for event in table.events if isinstance(event, hook)]
    if player.in_play:
        found += working_cards(table, player, hook)
    if player.marks or table.turn.marks:
        found += marks(table, player, hook)
    return found


def listeners(
    table: Table, hook: type[H], first: Player, second: Player | None = None
) -> Iterator[tuple[Player, H]]:
    """Everyone to be told of something, each effect with its holder.

    The one or two players that it concerns come first: whoever acts, then whoever is acted on.
    The others follow, clockwise from the first. Within one player, cards in play come before marks,
    and marks before abilities. Last come the sets' rules and the events, with `first` as holder.
    """
    if hook in table.ruleset.held_hooks or table.turn.marks:
        concerned = [first] if second in (None, first) else [first, second]
        for player in concerned + [one for one in table.others(first) if one is not second]:
            assert player is not None
            found = abilities(table, player, hook)
            if player.marks or table.turn.marks:
                found[:0] = marks(table, player, hook)
            if player.in_play:
                found[:0] = working_cards(table, player, hook)
            for effect in found:
                yield player, effect
    for effect in table_wide(table, hook):
        yield first, effect


def tell_on_turn(table: Table, hook: type[H], call: Callable[[H, Player], Steps]) -> Flow[None]:
    """Call a step of the turn. An effect that an earlier one has ended is passed over."""
    player = table.turn.player
    for place, effect in enumerate(bearing_on(table, player, hook)):
        if not place or (player.alive and effect in bearing_on(table, player, hook)):
            yield from call(effect, player) or ()


def is_heard(table: Table, hook: type) -> bool:
    """False where nothing in these sets has the hook, so that a door needn't look."""
    return hook in table.ruleset.hooks or bool(table.turn.marks)


def silenced(table: Table, player: Player) -> bool:
    """Whether the player's abilities do nothing now."""
    if not (table.piles or player.marks or table.turn.marks):
        return False
    return any(
        isinstance(effect, SilencesAbilities) and effect.silences(table, player)
        for effect in (*table.events, *table.turn.marks, *player.marks)
    )


def idled_by(table: Table, owner: Player, card: Card) -> Effect | None:
    """What makes a card in play inert, if anything."""
    turn = table.turn
    over_all = (
        (*table.events, *turn.marks, *owner.marks) if table.piles else turn.marks + owner.marks
    )
    for effect in over_all:
        if isinstance(effect, IdlesCards) and effect.idles(table, owner, card):
            return effect
    for ability in (turn.player.character, *turn.player.abilities):
        if isinstance(ability, IdlesCards) and ability.idles(table, owner, card):
            return None if silenced(table, turn.player) else ability
    return None
