"""Taking a railcar: the stations' prices, and the ways round them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from referee.catalog.faces import RANKS, Suit
from referee.engine.action import TARGETS, Act, Action, Aim, Cost
from referee.engine.hooks.listeners import abilities
from referee.engine.hooks.permissions import AddsMoves, ChecksActs, VariesMoves
from referee.engine.hooks.triggers import BeforeTransfer
from referee.engine.incidents import Transfer, Zone
from referee.engine.lines import ABILITY, Buys, CardMove, Seen
from referee.engine.parameters import Parameter, Pick
from referee.engine.question import Flow
from referee.engine.rules.card_effects import Take, check_may_hold
from referee.engine.rules.costs import HandCards, LifePoint, PlayedCard
from referee.engine.rules.legality import unread_clause
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.suits import suit_of
from referee.engine.sets.base.brown_cards import BANG, BEER, CAT_BALOU, MISSED, PANIC
from referee.engine.sets.common.reactions import along_with
from referee.engine.sets.common.repeats import Repeats
from referee.engine.sets.great_train_robbery.railcars import (
    RAILCARS,
    OwnCards,
    Railcar,
    couple,
    is_blue,
)
from referee.engine.sets.great_train_robbery.train import TRAIN, advance
from referee.engine.state.pieces import Card, Effect, SetRule
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal, Waivable
from referee.phrase import Phrase, Term, say

_TAKEN, _FREE_MOVE = "railcars-taken", "free-move"
_WATER_TOWER = Seen("water-tower")
_MONEY_BAG = Seen("money-bag")  # as a copy of the Water Tower
_WITH_TRAIN = Seen(TRAIN.id)

Fits = Callable[[Table, Card, Seen], bool]


class Station(ActiveCard):
    """Its price is so many cards that fit."""

    def __init__(self, id: str, fits: Fits, count: int = 1) -> None:
        super().__init__(id)
        self.fits = fits
        self.count = count

    def price(self, move: CardMove) -> Cost:
        return (
            OwnCards(move, self.count, self.fits) if self.count else LifePoint("tombrock-not-last")
        )


def _named(*cards: Card) -> Fits:
    return lambda table, card, seen: card in cards


def _suit(suit: Suit) -> Fits:
    return lambda table, _, seen: any(
        suit_of(table, f) is suit for f in table.ruleset.copies_of(seen)
    )


def _rank(ranks: Sequence[str]) -> Fits:
    return lambda table, _, seen: any(face.rank in ranks for face in table.ruleset.copies_of(seen))


_TEN = RANKS.index("10")

STATIONS = [
    Station("boom-town", _named(BANG)),
    Station("catico", _named(CAT_BALOU, PANIC)),
    Station("creepy-creek", _suit(Suit.SPADES)),
    Station("crowns-hole", _named(BEER)),
    Station("deathwood", is_blue),
    Station("dodgeville", _named(MISSED)),
    Station("fort-wroth", _rank(RANKS[_TEN:])),
    Station("frisco", _suit(Suit.CLUBS)),
    Station("miners-oath", _suit(Suit.DIAMONDS)),
    Station("san-tafe", _suit(Suit.HEARTS)),
    Station("tombrock", _named(), count=0),
    Station("virginia-town", lambda *_: True, count=2),
    Station("yooma", _rank(RANKS[:_TEN])),
]


class TakesAnyNumber:
    """The hook of an ability that lifts the limit of one railcar a turn."""


class RidesFree(Effect):
    """The hook of an ability that takes the turn's railcar without paying."""


class TurnsRailcar(Cost):
    def check_limit(self, table: Table, act: Act) -> None:
        if table.turn.tokens[_TAKEN] and not abilities(table, act.player, TakesAnyNumber):
            phrase = say("{player} may take only one railcar a turn.", player=act.player)
            raise Waivable("one-railcar", phrase)

    def pay(self, table: Table, act: Act) -> None:
        table.turn.tokens[_TAKEN] += 1


class FreeMove(Cost):
    def check_limit(self, table: Table, act: Act) -> None:
        if table.turn.tokens[_FREE_MOVE]:
            raise Waivable(
                "benny-one-free-move", say("The train moves for a purchase once a turn.")
            )

    def pay(self, table: Table, act: Act) -> None:
        table.turn.tokens[_FREE_MOVE] += 1


class HowPaid(Parameter):
    def assumed(self, table: Table) -> Phrase | None:
        return None if table.setup.counted else say("A railcar counts as paid for from the hand.")

    def prompt(self, table: Table, source: Term, move: CardMove) -> Phrase:
        return say("{source}: at which station?", source=source)

    def picks(self, table: Table, move: CardMove) -> Iterator[Pick]:
        def along(word: str, thing: Effect) -> Pick:
            return Pick(word, thing, replace(move, along=(*move.along, Seen(word))))

        if _ways_paid(move):
            yield Pick("done", say("Nothing more"), move)
            return
        if ability := _free_ride(table, table.players[move.player]):
            yield along(ABILITY, ability)
        for station in STATIONS:
            yield Pick(station.id, station, replace(move, origin=Seen(station.id)))
        yield from (along(seen.id, table.ruleset.card(seen)) for seen in (_WATER_TOWER, _MONEY_BAG))


def _ways_paid(move: CardMove) -> int:
    return sum(one != _WITH_TRAIN for one in move.along) + bool(move.origin)


def _free_ride(table: Table, player: Player) -> Effect | None:
    """An ability that takes a railcar without paying, or repeats a card that has just done so."""
    for ability in abilities(table, player, Repeats):
        if (card := ability.repeatable(table)) and Seen(card.id) in (_WATER_TOWER, _MONEY_BAG):
            return ability
    return next(iter(abilities(table, player, RidesFree)), None)


class TakeRailcar(Action):
    clauses = ("from", "with")
    places_card = True
    ignorable = False

    def __init__(self, card: Railcar, move: CardMove) -> None:
        self.card = card
        if card.goes_anywhere and move.target is not None:
            self.aim = Aim.ANY_SEAT if card.brings_back else Aim.ANYONE

    def parameters(self) -> Sequence[Parameter]:
        seats = TARGETS[Aim.ANY_SEAT if self.card.brings_back else Aim.ANYONE]
        return [seats, HowPaid()] if self.card.goes_anywhere else [HowPaid()]

    def check(self, table: Table, act: Act) -> None:
        move = act.move
        ways = _ways_paid(move)
        if ways > 1 or (not ways and table.setup.counted):
            raise Refusal(
                "railcars", say("Say how the railcar is paid for: at one station, or not at all.")
            )
        if not (table.tokens[TRAIN.id] or _WITH_TRAIN in move.along or move.allowed):
            phrase = say("No railcar is at a station until the train moves.")
            raise Waivable("free-railcar-at-station", phrase)
        check_may_hold(table, act.victim, self.card)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        if act.victim.alive or self.card.brings_back:
            yield from couple(table, act.victim, self.card)
        if _WITH_TRAIN in act.move.along:
            yield from advance(table)


def _costs(table: Table, player: Player, card: Card, move: CardMove) -> Iterator[Cost]:
    along = {seen.id for seen in move.along}
    played = along & {_WATER_TOWER.id, _MONEY_BAG.id}
    if along - {ABILITY, _WITH_TRAIN.id, *played}:
        raise unread_clause(card, "with")
    ability = _free_ride(table, player) if ABILITY in along else None
    if ABILITY in along and not ability:
        raise Refusal("abilities", say("{player} has no ability to use now.", player=player))
    if move.origin:
        station = table.ruleset.card(move.origin)
        if not isinstance(station, Station):
            raise unread_clause(card, "from")
        yield station.price(move)
    if played:
        yield PlayedCard(table.ruleset.cards[min(played)])
    else:
        yield HandCards(1) if isinstance(ability, Repeats) else TurnsRailcar()
    if _WITH_TRAIN.id in along:
        yield FreeMove()


class Platform(SetRule, AddsMoves, VariesMoves, BeforeTransfer, ChecksActs):
    """The railcars on the train are a pile, so a purchase is checked only for its price."""

    def draft_move(self, table: Table, holder: Player, move: CardMove) -> Act | None:
        card = table.ruleset.card(move.thing)
        if not (isinstance(move, Buys) and isinstance(card, Railcar)):
            return None
        return Act(
            holder, card, TakeRailcar(card, move), move, list(_costs(table, holder, card, move))
        )

    def added_moves(self, table: Table, holder: Player) -> Iterator[CardMove]:
        for card in RAILCARS:
            if not any(card in player.in_play for player in table.players):
                yield Buys(holder.seat, Seen(card.id))

    def variations(self, table: Table, holder: Player, act: Act) -> Iterator[Pick]:
        for cost in act.costs:
            if isinstance(cost, OwnCards):
                yield from cost.variations(act)
        if not isinstance(act.action, TakeRailcar):
            return
        if any(isinstance(cost, TurnsRailcar) for cost in act.costs):
            for pick in along_with(act, Term(TRAIN.term), TRAIN.id):
                yield pick._replace(value=say("Move the train first"))
        if not _ways_paid(act.move) and (ability := _free_ride(table, holder)):
            yield from along_with(act, ability, ABILITY)

    def check_act(self, table: Table, act: Act) -> None:
        if (
            isinstance(act.taking, Railcar)
            and isinstance(act.action, Take)
            and act.action.keeps(act)
        ):
            act.taking.check_owner(table, act.player)

    def before_transfer(self, table: Table, holder: Player, transfer: Transfer) -> None:
        """A railcar that would go to a hand goes into play instead."""
        card, receiver = transfer.card, transfer.receiver
        if isinstance(card, Railcar) and receiver and transfer.destination is Zone.HAND:
            try:
                card.check_owner(table, receiver)
            except Refusal:
                transfer.destination, transfer.receiver = Zone.DISCARDS, None
            else:
                transfer.destination = Zone.IN_PLAY


PLATFORM = Platform("railcars")
