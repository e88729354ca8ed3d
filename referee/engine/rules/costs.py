"""The costs that cards of any set are built from."""

from referee.engine.action import Act, Cost
from referee.engine.incidents import Wound
from referee.engine.question import Flow
from referee.engine.rules.cards import discard_from_hand, discard_from_play
from referee.engine.rules.damage import wound
from referee.engine.rules.legality import check_uses
from referee.engine.state.pieces import Card, Effect
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import say


class HandCards(Cost):
    def __init__(self, count: int) -> None:
        self.hand_cards = count

    def pay(self, table: Table, act: Act) -> Flow[None]:
        return discard_from_hand(table, act.player, self.hand_cards)


class PlayedCard(HandCards):
    """A hand card that is played, not merely discarded, on a line that is about something else.

    With no `card`, it is the one whose faces the act has.
    """

    def __init__(self, card: Card | None = None) -> None:
        super().__init__(1)
        self.card = card


def cards_played_along(act: Act) -> list[Card]:
    return [cost.card for cost in act.costs if isinstance(cost, PlayedCard) and cost.card]


def is_played_card(act: Act) -> bool:
    """Whether an act is itself a card from the hand, whatever the verb of its line."""
    return act.from_hand or any(isinstance(one, PlayedCard) and not one.card for one in act.costs)


class CountedUse(Cost):
    """Counts as a use of something in this turn, where `acts.perform` wouldn't count it.

    That is so for an answer, and for what only helps an act along, such as a discount.
    """

    def __init__(self, source: Effect, limit: int | None) -> None:
        self.source = source
        self.limit = limit

    def check_limit(self, table: Table, act: Act) -> None:
        if self.limit:
            check_uses(table, self.source, self.limit)

    def pay(self, table: Table, act: Act) -> None:
        table.turn.used[self.source.id] += 1


class Itself(Cost):
    """The card in play that is used."""

    def pay(self, table: Table, act: Act) -> Flow[None]:
        return discard_from_play(table, act.player, table.ruleset.cards[act.move.thing.id])


class LifePoint(Cost):
    """Never the last one."""

    def __init__(self, ruling: str) -> None:
        self.ruling = ruling

    def check(self, table: Table, act: Act) -> None:
        if act.player.life <= 1:
            phrase = say("{player} can't give up a last life point.", player=act.player)
            raise Refusal(self.ruling, phrase)

    def pay(self, table: Table, act: Act) -> Flow[None]:
        return wound(table, Wound(act.player, source=act.source, paid=True))
