"""Who has a hook now, and in which order they are called. Rules read pieces only through these.

As a rule nobody has a given hook, so pieces are looked through only where the table has noted it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat
from typing import TypeVar

from referee.engine.hooks.permissions import IdlesCards, SilencesAbilities
from referee.engine.question import Flow, Steps
from referee.engine.state.pieces import Card, Effect
from referee.engine.state.player import Player
from referee.engine.state.table import Table

H = TypeVar("H")


def table_wide(table: Table, hook: type[H]) -> Sequence[H]:
    """The sets' rules, then the events in force."""
    rules = table.ruleset.rules_by_hook.get(hook, ())
    return (*rules, *_events(table, hook)) if hook in table.ruleset.event_hooks else rules


def _events(table: Table, hook: type[H]) -> list[H]:
    return [event for event in table.events if isinstance(event, hook)]


def abilities(table: Table, player: Player, hook: type[H]) -> list[H]:
    """The player's working abilities."""
    if hook not in player.hooks:
        return []
    found: list[H] = [one for one in (player.character, *player.abilities) if isinstance(one, hook)]
    return [] if found and silenced(table, player) else found


def working_cards(table: Table, player: Player, hook: type[H]) -> list[H]:
    if hook not in player.hooks:
        return []
    return [
        card
        for card in player.in_play
        if isinstance(card, hook) and not idled_by(table, player, card)
    ]


def marks(table: Table, player: Player, hook: type[H]) -> list[H]:
    on_turn = table.turn.marks if player is table.turn.player else ()
    return [mark for mark in (*player.marks, *on_turn) if isinstance(mark, hook)]


def bearing_on(table: Table, player: Player, hook: type[H]) -> Sequence[H]:
    """All that bears on one player: sets' rules, abilities, events, cards in play, then marks.

    A figure goes through them in this order, so each can overrule those before it.
    """
    rules = table.ruleset.rules_by_hook.get(hook, ())
    events = _events(table, hook) if hook in table.ruleset.event_hooks else ()
    if hook not in player.hooks:
        return (*rules, *events) if events else rules
    held = working_cards(table, player, hook) + marks(table, player, hook)
    return (*rules, *abilities(table, player, hook), *events, *held)


def listeners(
    table: Table, hook: type[H], first: Player, second: Player | None = None
) -> Iterable[tuple[Player, H]]:
    """Everyone to be told of something, each effect with its holder.

    The one or two players that it concerns come first: whoever acts, then whoever is acted on.
    The others follow, clockwise from the first. Within one player, cards in play come before marks,
    and marks before abilities. Last come the sets' rules and the events, with `first` as holder.
    """
    if hook in table.held_hooks:
        return _round_the_table(table, hook, first, second)
    if hook in table.ruleset.rules_by_hook or hook in table.ruleset.event_hooks:
        return zip(repeat(first), table_wide(table, hook))
    return ()


def _round_the_table(
    table: Table, hook: type[H], first: Player, second: Player | None
) -> Iterator[tuple[Player, H]]:
    """Each player is looked at when their turn comes, as earlier listeners may change things."""
    concerned = [first] if second is None or second is first else [first, second]
    for player in concerned + [one for one in table.others(first) if one is not second]:
        if hook in player.hooks:
            held = working_cards(table, player, hook) + marks(table, player, hook)
            for effect in held + abilities(table, player, hook):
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
    """False if nothing has the hook now, so that no work need be done for it."""
    return hook in table.held_hooks or bool(table_wide(table, hook))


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
