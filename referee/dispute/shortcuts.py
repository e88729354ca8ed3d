"""The short ways to the two commonest questions: who is in reach, and who has won."""

from functools import partial

from referee.catalog.sets import BASE, Role
from referee.dispute.model import EVERYTHING, Dispute
from referee.engine.lines import Plays, Seen, SetCharacter, SetLife, SetOut
from referee.engine.parameters import seat_key
from referee.engine.rules import victory
from referee.engine.rules.distance import UNARMED_REACH, reach
from referee.engine.setup import ANYONE
from referee.engine.state.pieces import Card
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import Term, say
from referee.screen.panels.fix import having
from referee.screen.panels.panel import Panel, Tap, thing_tap

_SHOT, _PANIC = Seen("bang"), Seen("panic")
_WEAPONS = [  # one for each reach
    card
    for card in EVERYTHING.cards.values()
    if card.facts.set == BASE and (card.reach or 0) > UNARMED_REACH
]


def reach_panel(dispute: Dispute, table: Table) -> Panel:
    """The ring is the same from every seat, so the shooter needn't be picked."""

    def asking(card: Seen, target: Player) -> Dispute:
        return dispute.unasked().asking(Plays(shooter.seat, card, target.seat))

    shooter = table.turn.player
    shot = next((line for line in dispute.asked if isinstance(line, Plays)), None)
    card = shot.thing if shot else _SHOT
    panel = Panel(say("{player} shoots. Tap the target.", player=shooter), keypad=True)
    for other in table.others(shooter):
        then = partial(asking, card, other)
        panel.seats[other.seat] = Tap(seat_key(other), other, then)
    panel.taps = [
        *(_weapon(table, shooter, weapon) for weapon in (None, *_WEAPONS)),
        _card_switch(shooter, "scope"),
        _character_switch(table, shooter, "rose-doolan"),
    ]
    if shot and shot.target is not None:
        target = panel.focus = table.players[shot.target]
        panel.prompt = say("Tap what {player} and {target} have.", player=shooter, target=target)
        other_card = partial(asking, _SHOT if card == _PANIC else _PANIC, target)
        panel.taps += [
            _card_switch(target, "mustang"),
            _character_switch(table, target, "paul-regret"),
            thing_tap(EVERYTHING.cards[_PANIC.id], other_card)._replace(chosen=card == _PANIC),
        ]
    return panel


def winner_panel(dispute: Dispute, table: Table) -> Panel:
    panel = Panel(say("Tap a seat to put it out, or to bring it back."))
    for player in table.players:
        switch = SetOut(player.seat) if player.alive else SetLife(player.seat, player.max_life)
        panel.seats[player.seat] = Tap(seat_key(player), player.name, (switch,))
    leader, everyone = victory.leader(table), dispute.with_everyone_in()
    if leader.role is Role.SHERIFF:  # with three players the order of eliminations matters
        others = tuple(SetOut(one.seat) for one in table.players if one is not leader)
        alone = say("Only the {role} is left", role=Term(leader.role))
        panel.taps.append(Tap("alone", alone, partial(everyone.corrected, others), "star"))
    panel.taps.append(Tap("everyone", say("Everyone is in"), lambda: everyone, "undo"))
    return panel


def killer_panel(dispute: Dispute, table: Table, victim: Player) -> Panel:
    taps = [
        Tap(f"by-{one.seat}", one, partial(dispute.with_killer, victim.seat, one.seat), "bullet")
        for one in table.players
        if one is not victim
    ]
    nobody = Tap("nobody", say("Nobody did"), partial(dispute.with_killer, victim.seat, None))
    return Panel(say("Who eliminated {player}?", player=victim), [*taps, nobody], focus=victim)


def _weapon(table: Table, player: Player, weapon: Card | None) -> Tap:
    others = [card for card in player.in_play if not card.reach]
    if weapon:
        tap, far = thing_tap(weapon, having(player, [*others, weapon])), weapon.reach
    else:
        tap, far = Tap("colt-45", Term("colt-45"), having(player, others)), UNARMED_REACH
    label = say("{thing} ({figure})", thing=tap.label, figure=far)
    return tap._replace(label=label, icon=None, chosen=far == reach(table, player))


def _card_switch(player: Player, id: str) -> Tap:
    card = EVERYTHING.cards[id]
    has = card in player.in_play
    cards = [one for one in player.in_play if one is not card] if has else [*player.in_play, card]
    return thing_tap(card, having(player, cards))._replace(chosen=has)


def _character_switch(table: Table, player: Player, id: str) -> Tap:
    character = EVERYTHING.characters[id]
    freed = [SetCharacter(one.seat, ANYONE) for one in table.players if one.character is character]
    is_it = player.character is character
    entry = freed if is_it else [*freed, SetCharacter(player.seat, id)]
    return thing_tap(character, tuple(entry))._replace(chosen=is_it)
