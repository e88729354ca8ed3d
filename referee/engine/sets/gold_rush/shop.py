"""What gold adds to phase 2: buying, making someone discard, and selling a Beer."""

from collections.abc import Iterable, Iterator, Sequence

from referee.engine.action import Act, Action, Aim, draft
from referee.engine.hooks.listeners import abilities, bearing_on
from referee.engine.hooks.permissions import AddsMoves, ChecksActs, Prepares, VariesMoves
from referee.engine.lines import ABILITY, Buys, CardMove, Removes, Seen, Sells
from referee.engine.parameters import Parameter, Pick
from referee.engine.question import Flow
from referee.engine.rules.cards import discard_from_play
from referee.engine.rules.costs import CountedUse, PlayedCard
from referee.engine.rules.legality import unread_clause
from referee.engine.rules.lookup import card_in_play
from referee.engine.sets.base.brown_cards import BEER
from referee.engine.sets.common.imitators import Imitator
from referee.engine.sets.common.reactions import along_with
from referee.engine.sets.gold_rush.equipment import EQUIPMENT, Equipment
from referee.engine.sets.gold_rush.nuggets import Nuggets, earn
from referee.engine.state.pieces import Card, Effect, SetRule
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say


class Bargains(Effect, VariesMoves):
    """The hook of an ability that a purchase can name `with ability`."""

    purchases_per_turn: int | None = None
    buys_unseen = False  # so a card that is of no use is simply discarded

    def price(self, printed: int) -> int:
        raise NotImplementedError

    def variations(self, table: Table, holder: Player, act: Act) -> Iterable[Pick]:
        is_purchase = isinstance(act.move, Buys) and isinstance(act.source, Equipment)
        return along_with(act, self, ABILITY) if is_purchase else ()


class Price(Nuggets):
    clauses = ("with",)

    def __init__(self, card: Card, bargain: Bargains | None) -> None:
        printed = card.facts.cost or 0
        super().__init__(bargain.price(printed) if bargain else printed)


class Unusable(Action):
    def resolve(self, table: Table, act: Act) -> None:
        table.tell(say("{player} discards {card}.", player=act.player, card=act.source))


class SellForGold(Action):
    costs = (PlayedCard(),)

    def resolve(self, table: Table, act: Act) -> None:
        earn(table, act.player, 1)


class PayOff(Action):
    aim = Aim.OTHER
    ignorable = False

    def parameters(self) -> Sequence[Parameter]:
        return ()

    def check(self, table: Table, act: Act) -> None:
        card_in_play(table, act.victim, act.move.thing)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        return discard_from_play(table, act.victim, table.ruleset.cards[act.source.id])


class Shop(SetRule, AddsMoves, Prepares):
    """The shop itself is a pile, so a purchase is checked only for its price."""

    def draft_move(self, table: Table, holder: Player, move: CardMove) -> Act | None:
        card = table.ruleset.card(move.thing)
        if isinstance(move, Sells):
            if card is not BEER:
                raise Refusal("only-beer-sells", say("Only a {card} can be sold.", card=BEER))
            return draft(holder, card, SellForGold(), move)
        if not isinstance(card, Equipment):
            return None
        if isinstance(move, Removes):
            return Act(holder, card, PayOff(), move, [Nuggets((card.facts.cost or 0) + 1)])
        return _draft_purchase(table, holder, card, move)

    def added_moves(self, table: Table, holder: Player) -> Iterator[CardMove]:
        for card in EQUIPMENT:
            move = Buys(holder.seat, Seen(card.id))
            yield from card.forms(table, move) if isinstance(card, Imitator) else [move]
        yield Sells(holder.seat, Seen(BEER.id))
        for other in table.others(holder):
            held = (card for card in other.in_play if isinstance(card, Equipment))
            yield from (Removes(holder.seat, Seen(card.id), other.seat) for card in held)

    def preparation(self, table: Table) -> list[Phrase]:
        return [say("Shuffle the equipment apart from the deck, and turn up 3 cards: the shop.")]


def _draft_purchase(table: Table, player: Player, card: Equipment, move: CardMove) -> Act:
    bargain = _bargain(table, player, card, move)
    if bargain and bargain.buys_unseen and _is_left_unused(table, player, card, move):
        act = draft(player, card, Unusable(), move)
    elif isinstance(card, Imitator):
        act = card.draft_imitation(table, player, move)
    else:
        act = draft(player, card, card.play or Unusable(), move)
    counted = [CountedUse(bargain, bargain.purchases_per_turn)] if bargain else []
    act.costs, act.converter = [Price(card, bargain), *counted], bargain
    return act


def _bargain(table: Table, player: Player, card: Equipment, move: CardMove) -> Bargains | None:
    if not move.along:
        return None
    if move.along != (Seen(ABILITY),):
        raise unread_clause(card, "with")
    for ability in abilities(table, player, Bargains):
        return ability
    raise Refusal("abilities", say("{player} has no ability to use now.", player=player))


def _is_left_unused(table: Table, player: Player, card: Equipment, move: CardMove) -> bool:
    if move.standing_for or move.target is not None:
        return False
    if card in player.in_play or card.play is None or card.play.aim is not Aim.NOBODY:
        return True
    try:
        for effect in bearing_on(table, player, ChecksActs):
            effect.check_act(table, draft(player, card, card.play, move))
    except Refusal:
        return True
    return False


SHOP = Shop("set-gold-rush")
