"""Questions that are answered with an act."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from referee.engine.action import Act, Aim, Need, Shot
from referee.engine.hooks.listeners import is_heard
from referee.engine.hooks.permissions import Defenceless, VariesMoves
from referee.engine.lines import CardMove, Dodges, Move, Plays, Seen, TakesHit, Uses
from referee.engine.parameters import completions
from referee.engine.question import Flow, Question, T
from referee.engine.rules.legality import validate, variations
from referee.engine.rules.lookup import (
    ActiveCard,
    active,
    card_played,
    stand_ins,
    things_used,
)
from referee.engine.state.player import Player
from referee.engine.verdicts import Refusal
from referee.phrase import say


class ActQuestion(Question[T]):
    """A question whose answers include playing or using something."""

    def draft(self, move: CardMove) -> Act:
        """What a move would amount to here. It refuses only one that can't be an answer at all."""
        raise NotImplementedError

    def bare_moves(self) -> Iterable[CardMove]:
        """A move for each thing that might be played or used, with no target yet."""
        raise NotImplementedError

    def openings(self) -> Iterator[Act]:
        """A draft for each bare move. Legal moves and buttons are both built from these."""
        for move in self.bare_moves():
            with suppress(Refusal):
                yield self.draft(move)

    def read_act(self, move: CardMove) -> Act:
        return validate(self.table, self.draft(move))

    def act_candidates(self) -> Iterator[CardMove]:
        return self._moves_from(self.openings())

    def is_possible(self, opening: Act) -> bool:
        """Whether some way of completing it is accepted."""
        return any(map(self.accepts, self._moves_from([opening])))

    def _moves_from(self, openings: Iterable[Act]) -> Iterator[CardMove]:
        """Each opening with every value of its parameters, and with each variation on those."""
        table, varies = self.table, is_heard(self.table, VariesMoves)
        for act in openings:
            for move in completions(table, act.move, act.parameters()):
                yield move
                with suppress(Refusal):
                    picks = variations(table, self.draft(move)) if varies else []
                    yield from (pick.move for pick in picks)


class CardQuestion(ActQuestion[T]):
    """A question that wants a card of a certain kind, from the hand or from the table."""

    need: Need
    shot: Shot | None = None

    def draft(self, move: CardMove) -> Act:
        table, player, converter = self.table, self.player, None
        if isinstance(move, Plays):
            card, converter = card_played(table, player, move, self.need)
            if card.stays and card.meets is self.need:
                phrase = say("{card} works only from the table, not from the hand.", card=card)
                raise Refusal("green-cards", phrase)
        elif isinstance(move, Uses) and isinstance(
            used := things_used(table, player, move.thing)[0], ActiveCard
        ):
            card = used
        else:
            raise self.unexpected()
        act = card.draft_answer(table, player, move, self.need)
        if act is None:
            phrase = say("{card} is no help here. {prompt}", card=card, prompt=self.prompt())
            raise Refusal(self.wrong_answer, phrase)
        act.meets, act.converter, act.against = self.need, converter, self.shot
        return act

    def bare_moves(self) -> Iterator[CardMove]:
        table, player = self.table, self.player
        for card in table.ruleset.playing_cards:
            if not card.stays and active(card).meets is self.need:
                yield Plays(player.seat, Seen(card.id))
        for card in player.in_play:
            yield from active(card).ways(table, player, Uses(player.seat, Seen(card.id)))
        yield from stand_ins(table, player, self.need)


class Attacked(CardQuestion[T]):
    """Answer, or take the hit."""

    alternates = False  # an answer turns the same question on the opponent
    act: Act | None = None  # the play that it answers, where there is one

    def volley(self) -> list[Player]:
        """For an attack on everyone: this player, and those still to be asked after them."""
        if not (self.act and self.act.action.aim is Aim.ALL_OTHERS):
            return []
        targets = list(self.act.targets())
        return targets[targets.index(self.player) :] if self.player in targets else []

    def ask(self) -> Flow[T | bool | None]:
        """The answer. False, as for a hit, from a player who can give none."""
        if any(isinstance(mark, Defenceless) for mark in self.player.marks):
            return False
        return (yield from self)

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
        yield from self.act_candidates()
