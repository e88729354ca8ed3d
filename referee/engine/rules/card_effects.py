"""The actions that cards of any set are built from."""

from collections.abc import Sequence

from referee.engine.action import Act, Action, Aim, Cost, Range, Shot
from referee.engine.incidents import Transfer, Why, Zone
from referee.engine.question import Flow
from referee.engine.rules.acts import strikes
from referee.engine.rules.cards import SAME_WEAPON, by_option, draw, pick_card, transfer
from referee.engine.rules.healing import heal
from referee.engine.rules.lookup import active
from referee.engine.rules.shots import shoot
from referee.engine.state.pieces import Card
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import say


class Shoot(Action):
    aim = Aim.OTHER
    has_outcome = True
    misses = 1

    def __init__(
        self, range: Range = Range.ANY, *, costs: Sequence[Cost] = (), draws: int = 0
    ) -> None:
        self.range = range
        self.costs = costs
        self.draws = draws

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        if self.draws:
            yield from draw(table, act.player, self.draws, act.source)
        for target in act.targets():
            yield from shoot(table, Shot(target, act.source, act.player, act, self.misses))


class ShootEveryone(Shoot):
    aim = Aim.ALL_OTHERS
    has_outcome = False


class DrawCards(Action):
    def __init__(self, count: int, *, costs: Sequence[Cost] = ()) -> None:
        self.count = count
        self.costs = costs

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        return draw(table, act.player, self.count, act.source)


class Heal(Action):
    ignorable = False

    def __init__(self, amount: int, *, aim: Aim = Aim.NOBODY, costs: Sequence[Cost] = ()) -> None:
        self.amount = amount
        self.aim = aim
        self.costs = costs

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        return heal_or_say_why(table, act, self.amount)


def heal_or_say_why(table: Table, act: Act, amount: int) -> Flow[None]:
    player = act.victim
    if (yield from heal(table, player, amount, act)) or not player.alive:
        return
    if mark := player.kept_in_by:
        phrase = say("{player} has no life to regain ({source}).", player=player, source=mark)
        table.tell_idle(phrase, "lifeless")
    else:
        phrase = say(
            "{player} is at full life, so {source} gives none.", player=player, source=act.source
        )
        table.tell_idle(phrase, "full-life")


class Take(Action):
    """Take a card from a player, to keep or to discard."""

    aim = Aim.ANYONE
    takes = True

    def __init__(self, range: Range = Range.ANY, *, keep: bool, costs: Sequence[Cost] = ()) -> None:
        self.range = range
        self.keep = keep
        self.costs = costs

    def check(self, table: Table, act: Act) -> None:
        if act.taking is None and not self.takes_from_hand:
            phrase = say("{source} is aimed at a card in play.", source=act.source)
            raise Refusal(act.source.id, phrase)
        if act.taking is None:
            spent = act.hand_cards + act.from_hand if act.victim is act.player else 0
            check_hand_to_take(act.victim, spent)
        elif act.taking is act.source and act.victim is act.player and not act.from_hand:
            raise Refusal(act.source.id, say("{card} can't take itself.", card=act.source))

    def keeps(self, act: Act) -> bool:
        return self.keep

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        for target in act.targets():
            if (yield from strikes(table, act, target)):
                yield from pick_card(table, act.player, target, act.taking, keep=self.keeps(act))


def check_hand_to_take(owner: Player, spent: int = 0) -> None:
    if owner.lacks(1 + spent):
        raise Refusal("empty-hand", say("{player} has no card in hand.", player=owner))


class PutDown(Action):
    """Put the card into play, in front of its player or its target."""

    places_card = True
    ignorable = False

    def card(self, table: Table, act: Act) -> Card:
        return table.ruleset.cards[act.source.id]

    def check(self, table: Table, act: Act) -> None:
        check_may_hold(table, act.victim, self.card(table, act))

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        origin = Zone.HAND if act.from_hand else Zone.SUPPLY
        move = Transfer(origin, Zone.IN_PLAY, act.player, act.victim, why=Why.PLAYED)
        move.card = self.card(table, act)
        return transfer(table, move)


class PutDownAnywhere(PutDown):
    aim = Aim.ANYONE


def check_may_hold(table: Table, owner: Player, card: Card) -> None:
    active(card).check_owner(table, owner)
    if card in owner.in_play:
        phrase = say("{player} already has {card} in play.", player=owner, card=card)
        if not card.reach:
            raise Refusal("duplicate", phrase)
        if not table.agreed(SAME_WEAPON):
            raise Refusal(SAME_WEAPON.ruling, by_option(table, SAME_WEAPON, phrase))


PUT_DOWN = PutDown()
