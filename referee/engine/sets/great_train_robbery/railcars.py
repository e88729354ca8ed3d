"""The railcars. They follow the rules of blue cards, but never enter a hand."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from referee.catalog.sets import Role
from referee.engine.action import Act, Action, Aim, Cost, Need, Range
from referee.engine.hooks.permissions import Hints, Ignores, Shields
from referee.engine.incidents import Transfer, Zone
from referee.engine.lines import CardMove, Move, Seen
from referee.engine.parameters import Pick
from referee.engine.question import AnyQuestion, Flow
from referee.engine.rules.card_effects import Shoot, Take
from referee.engine.rules.cards import (
    discard_from_hand,
    discard_from_play,
    draw,
    give_from_hand,
    transfer,
)
from referee.engine.rules.choices import Choice
from referee.engine.rules.costs import CountedUse, Itself
from referee.engine.rules.damage import KeepsIn
from referee.engine.rules.draw_phase import FlippedFor
from referee.engine.rules.flips import HEART
from referee.engine.rules.healing import heal
from referee.engine.rules.lookup import ActiveCard, active, exposed_card
from referee.engine.rules.shots import Defence
from referee.engine.rules.waiting import drop_waiting
from referee.engine.sets.base.brown_cards import BANG, CAT_BALOU, DUEL, INDIANS, MISSED, PANIC
from referee.engine.sets.common.extra_turns import ExtraTurn
from referee.engine.sets.common.ghosts import Lifeless
from referee.engine.sets.common.imitators import Imitator
from referee.engine.sets.common.pairs import RevealPair
from referee.engine.sets.common.reactions import is_bang_card
from referee.engine.state.pieces import Card
from referee.engine.state.player import Phase, Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal, Tone
from referee.phrase import Phrase, say


class Railcar(ActiveCard):
    goes_anywhere = False  # its buyer picks whom it goes in front of

    def __init__(
        self, id: str, use: Action | None = None, *, sight: int = 0, cover: int = 0
    ) -> None:
        super().__init__(id, use=use, sight=sight, cover=cover)
        self.counts_as_blue = True


class SpentRailcar(Railcar):
    """One that is discarded for its effect."""

    costs_of_use = (Itself(),)


def couple(table: Table, owner: Player, card: Card) -> Flow[None]:
    """Put a railcar from the train or its deck in front of a player."""
    if not owner.alive:
        RIDING.keep_in(table, owner)
    return transfer(table, Transfer(Zone.SUPPLY, Zone.IN_PLAY, None, owner, card=card))


class BaggageCar(SpentRailcar, Imitator):
    models = (MISSED, PANIC, CAT_BALOU, BANG)

    def ways(self, table: Table, holder: Player, move: CardMove) -> Iterable[CardMove]:
        return self.forms(table, move)

    def draft_use(self, table: Table, holder: Player, move: CardMove) -> Act:
        return self.draft_imitation(table, holder, move, self.costs_of_use)

    def draft_answer(self, table: Table, player: Player, move: CardMove, need: Need) -> Act | None:
        if need is Need.MISS and (move.standing_for or Seen(MISSED.id)).id == MISSED.id:
            return Act(player, self, Action(), move, self.costs_of_use)
        return None


class Rummage(Action):
    def resolve(self, table: Table, act: Act) -> Flow[None]:
        table.tell(say("{player} takes one of the top 3 discards.", player=act.player))
        return transfer(table, Transfer(Zone.DISCARDS, Zone.HAND, None, act.player))


class Circus(Action):
    aim = Aim.ALL_OTHERS

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        for target in act.targets():
            phrase = say("{player} gives up a card in play.", player=target)
            choice = Choice(table, target, act.source, phrase, partial(self._cards, target))
            if choice.stands() and (id := (yield from choice)):
                yield from discard_from_play(table, target, table.ruleset.cards[id])

    def _cards(self, player: Player) -> list[str]:
        return [card.id for card in player.exposed_cards]


class Uncouple(Take):
    takes_from_hand = False

    def check(self, table: Table, act: Act) -> None:
        super().check(table, act)
        if not isinstance(act.taking, Railcar):
            raise Refusal(
                act.source.id, say("{source} discards only a railcar.", source=act.source)
            )

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        yield from draw(table, act.player, 1, act.source)
        yield from super().resolve(table, act)


class Express(Action):
    def check(self, table: Table, act: Act) -> None:
        if table.turn.extra is EXPRESS_TURN:
            phrase = say("{card} gives no further turn in the one that it gave.", card=act.source)
            raise Refusal("express-no-chain", phrase)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        table.turn.phase = Phase.DISCARD
        table.tell(say("{player} discards the whole hand.", player=act.player))
        yield from discard_from_hand(table, act.player, act.player.hand or 0)
        drop_waiting(table)  # as in phase 3, a hand that this empties stays empty
        EXPRESS_TURN.grant(table, act.player)


class TwoRailcars(RevealPair):
    """The first is its player's own, and the second the target's."""

    in_order = True

    def __init__(self, table: Table, act: Act) -> None:
        phrase = say(
            "Which railcar does {player} keep, and which goes to {other}?",
            player=act.player,
            other=act.victim,
        )
        super().__init__(table, act.player, act.source, phrase, self._in_the_deck)
        self.owners = (act.player, act.victim)

    def _in_the_deck(self) -> list[str]:
        players = self.table.players
        return [card.id for card in RAILCARS if not any(card in one.in_play for one in players)]

    def read(self, move: Move) -> tuple[str, str]:
        pair = super().read(move)
        for owner, id in zip(self.owners, pair, strict=True):
            active(self.table.ruleset.cards[id]).check_owner(self.table, owner)
        return pair

    def stands(self) -> bool:
        return all(owner.alive for owner in self.owners) and len(self.options()) > 1


class Lounge(Action):
    aim = Aim.OTHER

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        question = TwoRailcars(table, act)
        if question.stands() and (pair := (yield from question)):
            for owner, id in zip(question.owners, pair, strict=True):
                yield from couple(table, owner, table.ruleset.cards[id])


class Mail(Action):
    aim = Aim.OTHER

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        yield from draw(table, act.player, 3, act.source)
        yield from give_from_hand(table, act.player, act.victim)
        phrase = say(
            "{other} gives {player} a card ({source}).",
            other=act.player,
            player=act.victim,
            source=act.source,
        )
        table.tell(phrase)


class TakeFromAnother(Take):
    aim = Aim.OTHER


class OwnCards(Cost):
    """Cards of some kind: those that `paying` names from play, and the rest from the hand."""

    clauses = ("paying",)

    def __init__(
        self, move: CardMove, count: int, fits: Callable[[Table, Card, Seen], bool]
    ) -> None:
        self.named = [one for one in move.paying if isinstance(one, Seen)]
        self.count = count
        self.fits = fits
        self.hand_cards = max(0, count - len(self.named))

    def check(self, table: Table, act: Act) -> None:
        cards = [exposed_card(table, act.player, seen) for seen in self.named]
        if len(set(cards)) != len(act.move.paying) or len(cards) > self.count:
            phrase = say("{source} doesn't cost that many cards.", source=act.source)
            raise Refusal(act.source.id, phrase)
        for card, seen in zip(cards, self.named, strict=True):
            if card is act.source or not self.fits(table, card, seen):
                raise Refusal("wrong-payment", say("{card} can't pay for that.", card=card))

    def pay(self, table: Table, act: Act) -> Flow[None]:
        for seen in self.named:
            yield from discard_from_play(table, act.player, table.ruleset.cards[seen.id])
        yield from discard_from_hand(table, act.player, self.hand_cards)

    def variations(self, act: Act) -> Iterator[Pick]:
        for card in act.player.exposed_cards if self.hand_cards else ():
            move = replace(act.move, paying=(*act.move.paying, Seen(card.id)))
            yield Pick(f"pay-{card.id}", say("Paying with {card}", card=card), move)


def is_blue(table: Table, card: Card, seen: Seen) -> bool:
    return card.counts_as_blue


class Caboose(Railcar):
    def draft_answer(self, table: Table, player: Player, move: CardMove, need: Need) -> Act | None:
        if need is not Need.MISS:
            return None
        return Act(player, self, Action(), move, [OwnCards(move, 1, is_blue)])


class SleeperCar(Railcar):
    uses_per_turn = 1

    def draft_use(self, table: Table, holder: Player, move: CardMove) -> Act:
        return Act(holder, self, Shoot(Range.WEAPON), move, [OwnCards(move, 1, is_blue)])

    def draft_answer(self, table: Table, player: Player, move: CardMove, need: Need) -> Act | None:
        if need is not Need.RETURN_FIRE:
            return None
        costs = [OwnCards(move, 1, is_blue), CountedUse(self, self.uses_per_turn)]
        return Act(player, self, Action(), move, costs)


class DiningCar(Railcar, FlippedFor):
    wanted = HEART

    def describe(self, *, good: bool) -> Phrase:
        return say("Success") if good else say("Failure")

    def flipped(self, table: Table, holder: Player, *, good: bool) -> Flow[None]:
        if good:
            yield from heal(table, holder, 1)


class GhostCar(Railcar, KeepsIn):
    brings_back = True
    goes_anywhere = True

    def check_owner(self, table: Table, owner: Player) -> None:
        if owner.role is Role.SHERIFF:
            raise Refusal("ghost-car-on-the-dead", say("The Sheriff can't have {card}.", card=self))

    def keep_in(self, table: Table, holder: Player) -> None:
        phrase = say(
            "{player} stays in the game with no life ({source}).", player=holder, source=self
        )
        table.tell(phrase, self.id, Tone.RETELLING)
        RIDING.keep_in(table, holder)


class LumberFlatcar(Railcar):
    goes_anywhere = True


class PrisonerCar(Railcar, Ignores):
    def ignores(self, table: Table, act: Act) -> bool:
        return act.source in (INDIANS, DUEL)


class PrivateCar(Railcar, Shields, Hints):
    def check_target(self, table: Table, holder: Player, act: Act) -> None:
        if is_bang_card(act) and holder.hand == 0:
            phrase = say(
                "With no cards in hand, {player} can't be the target of a {card}.",
                player=holder,
                card=BANG,
            )
            raise Refusal(self.id, phrase)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        shot_at = isinstance(question, Defence) and question.player is holder
        if shot_at and question.source is BANG and holder.hand is None:
            return say("with no cards in hand, can't be the target of this card")
        return None


RIDING = Lifeless("ghost-car")
EXPRESS_TURN = ExtraTurn("express-car")

RAILCARS = [
    BaggageCar("baggage-car"),
    SpentRailcar("cattle-truck", Rummage()),
    SpentRailcar("circus-wagon", Circus()),
    SpentRailcar("coal-hopper", Uncouple(keep=False)),
    SpentRailcar(EXPRESS_TURN.id, Express()),
    SpentRailcar("lounge-car", Lounge()),
    SpentRailcar("mail-car", Mail()),
    SpentRailcar("passenger-car", TakeFromAnother(keep=True)),
    Caboose("caboose"),
    DiningCar("dining-car"),
    GhostCar(RIDING.id),
    LumberFlatcar("lumber-flatcar", sight=-1),
    Railcar("observation-car", sight=1, cover=1),
    PrisonerCar("prisoner-car"),
    PrivateCar("private-car"),
    SleeperCar("sleeper-car"),
]
