"""The Great Train Robbery's playing cards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from referee.catalog.faces import Suit
from referee.engine.action import Act, Action, Aim, Cost, Need, Range, Shot
from referee.engine.hooks.figures import ShotLimit
from referee.engine.hooks.permissions import Hints
from referee.engine.hooks.triggers import AfterTransfer, TurnEnds
from referee.engine.incidents import Transfer, Wound, Zone
from referee.engine.lines import CardMove, Chooses, Discards, Move, Seen
from referee.engine.parameters import OneOf, Parameter
from referee.engine.question import AnyQuestion, Flow, Steps
from referee.engine.rules.acts import strikes
from referee.engine.rules.card_effects import PUT_DOWN, Shoot, check_may_hold
from referee.engine.rules.cards import discard_from_play, draw, pass_card, take_back, transfer
from referee.engine.rules.choices import Count, Prompted
from referee.engine.rules.costs import is_played_card
from referee.engine.rules.damage import wound
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.flips import NO_SPADE, RED, Flip, Wanted, flip
from referee.engine.rules.healing import heal
from referee.engine.rules.lookup import ActiveCard, active, exposed_card
from referee.engine.rules.shots import shoot
from referee.engine.rules.waiting import release
from referee.engine.sets.base.brown_cards import TURNS_SHOT
from referee.engine.sets.common.imitators import Imitator
from referee.engine.sets.common.reactions import is_brown_card
from referee.engine.sets.great_train_robbery.train import Advance, advance, locomotive
from referee.engine.state.pieces import Card, Effect
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, Term, say

_HIGH_CARD = Wanted(tuple(Suit), ("J", "Q", "K", "A"))


class Prickle(Action):
    changes_the_table = True

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        if (yield from flip(Flip(table, act.player, act.source, RED))):
            yield from heal(table, act.player, 1)


class CatchTheCard(Action):
    def resolve(self, table: Table, act: Act) -> None:
        def catch() -> Steps:
            if fired and is_played_card(fired) and not fired.taken_back and act.player.alive:
                return take_back(table, act.player, fired)
            return None

        fired = act.against.act if act.against else None
        if act.against:
            act.against.if_cancelled.append(catch)


class TwiceOrNever(Count):
    def read(self, move: Move) -> int:
        if (times := super().read(move)) not in self.usual:
            raise self.unexpected()
        return times

    def label(self, move: Move) -> Phrase | None:
        return say("Twice") if move == Chooses(move.player, 2) else say("Not at all")


class FullSteam(Action):
    def resolve(self, table: Table, act: Act) -> Flow[None]:
        phrase = say("Does {card} act twice, or not at all?", card=locomotive(table))
        times = yield from TwiceOrNever(table, act.player, act.source, phrase, (2, 0))
        yield from advance(table, to_the_end=True, times=times or 0)


class KnifeRevolver(Shoot):
    def resolve(self, table: Table, act: Act) -> Flow[None]:
        returns = yield from flip(Flip(table, act.player, act.source, _HIGH_CARD))
        if returns and act.from_hand:
            yield from take_back(table, act.player, act)
        yield from super().resolve(table, act)


class TopDiscard(Cost):
    """The card that is copied must lie there. It stays, and only the table can see that it does."""

    def pay(self, table: Table, act: Act) -> None:
        if copied := act.move.standing_for:
            phrase = say("{card} must have been on top of the discard pile.", card=Term(copied.id))
            table.tell(phrase, act.source.id)


class MoneyBag(Imitator):
    """The order of the discard pile isn't recorded, so any brown card may have been on top."""

    def imitates(self, card: Card) -> bool:
        return is_brown_card(card) and active(card).play is not None

    def ways_to_play(self, table: Table, player: Player, move: CardMove) -> Iterable[CardMove]:
        return self.forms(table, move)

    def draft_play(self, table: Table, player: Player, move: CardMove) -> Act:
        return self.draft_imitation(table, player, move, [TopDiscard()])


class MostWanted(Action):
    aim = Aim.EVERYONE

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        yield from draw(table, act.player, 1, act.source)
        for target in act.targets():
            reached = yield from strikes(table, act, target)
            if reached and (yield from flip(Flip(table, target, act.source, NO_SPADE))) is False:
                yield from wound(table, Wound(target, 1, act.player, act.source))
            yield from release(table)


def _own_cards(table: Table, move: CardMove) -> list[Card]:
    return table.players[move.player].exposed_cards


class Switch(Action):
    aim = Aim.OTHER
    clauses = ("paying",)
    takes = True
    takes_from_hand = False

    def parameters(self) -> Sequence[Parameter]:
        phrase = say("Which card is given for it?")
        given = OneOf(phrase, _own_cards, lambda move, seen: replace(move, paying=(seen,)))
        return [*super().parameters(), given]

    def _cards(self, table: Table, act: Act) -> tuple[Card, Card]:
        match act.move.paying, act.taking:
            case (Seen() as given,), Card() as taken:
                return table.ruleset.card(given), taken
        raise Refusal("switch-limits", say("Name one card in play on each side."))

    def check(self, table: Table, act: Act) -> None:
        given, taken = self._cards(table, act)
        exposed_card(table, act.player, Seen(given.id))
        for owner, card in ((act.victim, given), (act.player, taken)):
            try:
                if card.reach or given is taken:  # it replaces the one that is there
                    active(card).check_owner(table, owner)
                else:
                    check_may_hold(table, owner, card)
            except Refusal as refusal:
                raise Refusal("switch-limits", refusal.phrase) from None

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        player, (given, taken) = act.player, self._cards(table, act)
        for other in act.targets():
            reached = yield from strikes(table, act, other)
            if reached and taken in other.in_play and given in player.in_play:
                tokens = other.in_play[taken]  # it is set aside first, or a weapon would replace it
                yield from transfer(table, Transfer(Zone.IN_PLAY, Zone.SUPPLY, other, card=taken))
                yield from pass_card(table, player, given, other)
                move = Transfer(Zone.SUPPLY, Zone.IN_PLAY, None, player, card=taken, tokens=tokens)
                yield from transfer(table, move)


class DiscardOrKeep(Prompted[tuple[Card, bool]]):
    """The answer is one of the cards still to be settled, and whether it is kept."""

    def __init__(self, table: Table, act: Act, target: Player) -> None:
        phrase = say(
            "{player} discards a card in play, or keeps it and faces a shot.", player=target
        )
        super().__init__(table, target, act.source, phrase)
        self.wrong_answer = "robbery-separate-shots"
        self.unsettled = target.exposed_cards

    def cards(self) -> list[Card]:
        return [card for card in self.unsettled if card in self.player.in_play]

    def read(self, move: Move) -> tuple[Card, bool]:
        match move:
            case Discards(cards=(seen,), loading=()) | Chooses(thing=Seen() as seen, source=None):
                card = self.table.ruleset.card(seen)
                if card in self.cards():
                    return card, isinstance(move, Chooses)
        raise self.unexpected()

    def candidates(self) -> Iterator[Move]:
        for card in self.cards():
            yield Discards(self.player.seat, 1, (Seen(card.id),))
            yield Chooses(self.player.seat, Seen(card.id))

    def label(self, move: Move) -> Phrase | None:
        card, kept = self.read(move)
        return say("Keep {card}", card=card) if kept else say("Discard {card}", card=card)

    def stands(self) -> bool:
        return super().stands() and bool(self.cards())


class TrainRobbery(Action):
    aim = Aim.OTHER
    costs = (TURNS_SHOT,)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        for target in act.targets():
            question = DiscardOrKeep(table, act, target)
            if not (yield from strikes(table, act, target)):
                return
            while question.stands() and (answer := (yield from question)):
                card, kept = answer
                question.unsettled.remove(card)
                if kept:
                    yield from shoot(
                        table, Shot(target, act.source, act.player, act, avoidable=False)
                    )
                else:
                    yield from discard_from_play(table, target, card)


class WaterTower(ActiveCard):
    def draft_play(self, table: Table, player: Player, move: CardMove) -> Act:
        raise Refusal(self.id, say("{card} is entered with the railcar that it takes.", card=self))


class Dragoon(ActiveCard, ShotLimit):
    def shot_limit(self, limit: float) -> float:
        return limit + 1


class Map(ActiveCard, Hints):
    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            return say("first looks at the top 2 cards, and may discard one")
        return None


class Refund(ActiveCard, AfterTransfer):
    def after_transfer(self, table: Table, holder: Player, transfer: Transfer) -> Steps:
        picked = transfer.owner is holder and transfer.picked_by not in (None, holder)
        return draw(table, holder, transfer.count, self) if picked else None


class DrawsAtTurnsEnd(Effect, TurnEnds):
    def turn_ends(self, table: Table, holder: Player) -> Flow[None]:
        return draw(table, holder, 1, self)


class Strongbox(ActiveCard, DrawsAtTurnsEnd):
    pass


CARDS = [
    ActiveCard("cactus", meets=Need.MISS, answer=Prickle()),
    ActiveCard("evaded", meets=Need.MISS, answer=CatchTheCard()),
    ActiveCard("full-steam", FullSteam()),
    ActiveCard("knife-revolver", KnifeRevolver(Range.WEAPON, costs=[TURNS_SHOT])),
    MoneyBag("money-bag"),
    ActiveCard("most-wanted", MostWanted()),
    ActiveCard("next-stop", Advance(draws=1)),
    ActiveCard("switch", Switch()),
    ActiveCard("train-robbery", TrainRobbery()),
    WaterTower("water-tower"),
    Dragoon("dragoon", PUT_DOWN),
    Map("map", PUT_DOWN),
    Refund("refund", PUT_DOWN),
    Strongbox("strongbox", PUT_DOWN),
]
