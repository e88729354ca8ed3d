"""Cards that have another card's effect without being that card. `as` names the model."""

from collections.abc import Sequence
from dataclasses import replace

from referee.engine.action import Act, Cost
from referee.engine.lines import CardMove, Seen
from referee.engine.rules.lookup import ActiveCard, active
from referee.engine.sets.base.brown_cards import TURNS_SHOT
from referee.engine.state.pieces import Card
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import say


class Imitator(ActiveCard):
    """Its effect is its model's, outside the limit of BANG! cards."""

    models: tuple[ActiveCard, ...] = ()

    def imitates(self, card: Card) -> bool:
        return card in self.models

    def forms(self, table: Table, move: CardMove) -> list[CardMove]:
        """The move with each model in these sets."""
        cards = filter(self.imitates, table.ruleset.playing_cards)
        return [replace(move, standing_for=Seen(card.id)) for card in cards]

    def draft_imitation(
        self, table: Table, player: Player, move: CardMove, costs: Sequence[Cost] = ()
    ) -> Act:
        model = active(table.ruleset.card(move.standing_for)) if move.standing_for else None
        if not (model and model.play and self.imitates(model)):
            models = [card for card in self.models if card.play] or say("a brown card")
            phrase = say("Say what {card} is used as: {cards}.", card=self, cards=models)
            raise Refusal(self.id, phrase)
        own = [cost for cost in model.play.costs if cost is not TURNS_SHOT]
        return Act(player, self, model.play, move, (*costs, *own))
