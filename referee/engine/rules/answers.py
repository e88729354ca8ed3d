"""Questions that are answered with a card."""

from collections.abc import Iterator

from referee.engine.action import Act, Action, Aim, pay
from referee.engine.hooks import Card, Effect, Need
from referee.engine.lines import Dodges, Move, Plays, Seen, TakesHit, Uses
from referee.engine.question import Flow, Question, T
from referee.engine.rules.legality import checked
from referee.engine.rules.lookup import card_played, stand_ins, thing_used
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import say

_NOTHING_MORE = Action()


class CardQuestion(Question[T]):
    need: Need

    def read_card(self, move: Plays | Uses) -> Act:
        table, player = self.table, self.player
        if isinstance(move, Plays):
            card, converter = card_played(table, player, move)
            if card.stays and card.meets is self.need:
                phrase = say("{card} works only from the table, not from the hand.", card=card)
                raise Refusal("green-cards", phrase)
        else:
            used, converter = thing_used(table, player, move.thing), None
            if not isinstance(used, Card):
                raise self.unexpected()
            card = used
        if card.meets is not self.need:
            phrase = say("{card} is no help here. {prompt}", card=card, prompt=self.prompt())
            raise Refusal(self.wrong_answer, phrase)
        action = card.answer or _NOTHING_MORE
        return checked(table, Act(player, card, action, move, self.need, converter))

    def card_candidates(self) -> Iterator[Move]:
        seat = self.player.seat
        for card in self.table.box.cards.values():
            if card.meets is self.need:
                yield Uses(seat, Seen(card.id)) if card.stays else Plays(seat, Seen(card.id))
        for card, move in stand_ins(self.table, self.player):
            if card.meets is self.need:
                yield move


class Attacked(CardQuestion[T]):
    """Answer, or take the hit."""

    alternates = False  # an answer turns the same question on the opponent
    act: Act | None = None  # the play that it answers, where there is one

    def volley(self) -> list[Player]:
        """For an attack on everyone: this player, and those still to be asked after them."""
        if not (self.act and self.act.action.aim is Aim.ALL_OTHERS):
            return []
        targets = list(self.act.targets())
        return targets[targets.index(self.player) :]

    def read_outcome(self, move: Move) -> bool:
        """Whether a move without a card escapes the attack."""
        if isinstance(move, TakesHit):
            return False
        if not isinstance(move, Dodges):
            raise self.unexpected()
        if self.table.setup.counted:
            raise Refusal("shots", say("Hands are counted, so say which card answers."))
        return True

    def candidates(self) -> Iterator[Move]:
        yield TakesHit(self.player.seat)
        yield Dodges(self.player.seat)
        yield from self.card_candidates()


def answer_with(table: Table, act: Act) -> Flow[None]:
    pay(table, act)
    yield from act.action.resolve(table, act) or ()
    for effect in table.effects(act.player, Effect.answered):
        effect.answered(table, act)
