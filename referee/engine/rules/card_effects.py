"""The effects that cards of any set are built from."""

from referee.engine.action import Act, Action, Aim, Range
from referee.engine.hooks import Card, Effect, Option
from referee.engine.question import Flow
from referee.engine.rules.shots import Defence, shoot
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say

SAME_WEAPON = Option(
    "same-weapon", "same-name-weapon", say("A weapon may replace one of the same name")
)


def by_option(table: Table, option: Option, phrase: Phrase) -> Phrase:
    """A verdict on a disputed point, naming the table option that decides it."""
    if table.agreed(option):
        return say("{verdict} Table option on: “{option}”.", verdict=phrase, option=option.label)
    return say("{verdict} Table option off: “{option}”.", verdict=phrase, option=option.label)


class Shoot(Action):
    aim = Aim.OTHER
    misses = 1

    def __init__(self, range: Range = Range.ANY, *, cost: int = 0, draws: int = 0) -> None:
        self.range = range
        self.cost = cost
        self.draws = draws

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        if self.draws:
            table.draw(act.player, self.draws, act.source)
        for target in act.targets():
            yield from shoot(self._defence(table, act, target))

    def first_question(self, table: Table, act: Act) -> Defence | None:
        return self._defence(table, act, act.target) if act.target and not act.spared else None

    def _defence(self, table: Table, act: Act, target: Player) -> Defence:
        defence = Defence(table, target, act.source, act.player, self.misses)
        defence.act = act
        for effect in table.effects(act.player, Effect.misses_needed):
            defence.needed = effect.misses_needed(act, defence.needed)
        return defence


class ShootEveryone(Shoot):
    aim = Aim.ALL_OTHERS


class DrawCards(Action):
    def __init__(self, count: int, *, cost: int = 0) -> None:
        self.count = count
        self.cost = cost

    def resolve(self, table: Table, act: Act) -> None:
        table.draw(act.player, self.count, act.source)


class Heal(Action):
    def __init__(self, amount: int, *, aim: Aim = Aim.NOBODY, cost: int = 0) -> None:
        self.amount = amount
        self.aim = aim
        self.cost = cost

    def resolve(self, table: Table, act: Act) -> None:
        amount, player = self.amount, act.victim
        for effect in table.effects(act.player, Effect.healing):
            amount = effect.healing(act, amount)
        if table.heal(player, amount):
            return
        if player.ghost:
            phrase = say("{player} is a ghost and regains nothing.", player=player)
            table.tell_idle(phrase, "ghost-life")
        else:
            phrase = say(
                "{player} has every bullet, so {source} gives none.",
                player=player,
                source=act.source,
            )
            table.tell_idle(phrase, "full-life")


class Take(Action):
    """Take a card from a player, to keep or to discard."""

    aim = Aim.ANYONE
    takes = True

    def __init__(self, range: Range = Range.ANY, *, keep: bool, cost: int = 0) -> None:
        self.range = range
        self.keep = keep
        self.cost = cost

    def check(self, table: Table, act: Act) -> None:
        if act.taking is None:
            check_hand_to_take(act.player, act.victim)
        elif act.taking is act.source and act.victim is act.player and not act.from_hand:
            raise Refusal(act.source.id, say("{card} can't take itself.", card=act.source))

    def resolve(self, table: Table, act: Act) -> None:
        for target in act.targets():
            take_card(table, target, act.taking, act.player if self.keep else None)


def check_hand_to_take(taker: Player, owner: Player) -> None:
    if owner is taker:
        raise Refusal("own-hand", say("{player} can't take from their own hand.", player=taker))
    if owner.lacks(1):
        raise Refusal("empty-hand", say("{player} has no card in hand.", player=owner))


def take_card(table: Table, owner: Player, card: Card | None, keeper: Player | None) -> None:
    """Move a card in play, or with None one from the hand, to a keeper's hand or the discards."""
    if card:
        owner.in_play.remove(card)
    else:
        table.take_from_hand(owner, 1)
    if keeper:
        keeper.gain(1)
    else:
        table.has_discards = True


class PutDown(Action):
    """Put the card into play, in front of its player or its target."""

    def check(self, table: Table, act: Act) -> None:
        card, owner = table.box.cards[act.source.id], act.victim
        card.check_owner(table, owner)
        if card in owner.in_play:
            phrase = say("{player} already has {card} in play.", player=owner, card=card)
            if not card.reach:
                raise Refusal("duplicate", phrase)
            if not table.agreed(SAME_WEAPON):
                raise Refusal(SAME_WEAPON.ruling, by_option(table, SAME_WEAPON, phrase))

    def resolve(self, table: Table, act: Act) -> None:
        card, owner = table.box.cards[act.source.id], act.victim
        if card.reach:
            _drop_weapon(table, owner, card)
        owner.in_play.append(card)
        table.turn.put_down.append(card)
        for effect in table.effects(act.player, Effect.put_down):
            effect.put_down(table, card, owner)


def _drop_weapon(table: Table, owner: Player, new: Card) -> None:
    for old in [card for card in owner.in_play if card.reach]:
        table.discard_from_play(owner, old)
        phrase = say("{player} discards {card}.", player=owner, card=old)
        if old is new:
            table.tell(by_option(table, SAME_WEAPON, phrase), SAME_WEAPON.ruling)
        else:
            table.tell(phrase)


PUT_DOWN = PutDown()
