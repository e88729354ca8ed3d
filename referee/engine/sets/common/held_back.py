"""Cards that come to a hand in the middle of an effect, and can't be used until it is over."""

from referee.engine.action import Act, Aim
from referee.engine.hooks.permissions import ChecksActs, Hints
from referee.engine.hooks.triggers import Corrected, Played, Resolved, Settles
from referee.engine.lines import Correction, SetTurn
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import CardQuestion
from referee.engine.state.pieces import SetRule
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say


class HeldBack(SetRule, ChecksActs, Hints, Played, Resolved, Settles, Corrected):
    """It goes by the name of what brings the cards. An attack on several players is one effect."""

    def __init__(self, id: str, ruling: str) -> None:
        super().__init__(id)
        self.ruling = ruling
        self._under_way = f"{id}-waits"  # the turn's token, while several players are dealt with

    def hold(self, table: Table, player: Player, count: int) -> None:
        table.turn.tokens[self._key(player)] += count

    def check_act(self, table: Table, act: Act) -> None:
        player, needed = act.player, act.hand_cards + act.from_hand
        if needed and player.lacks(needed + table.turn.tokens[self._key(player)]):
            phrase = say(
                "{player} can't use the card just taken until this effect is over.", player=player
            )
            raise Refusal(self.ruling, phrase)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        needs_a_card = isinstance(question, CardQuestion) and question.player is holder
        if needs_a_card and table.turn.tokens[self._key(holder)]:
            return say("cards just taken can't be used until this effect is over")
        return None

    def played(self, table: Table, holder: Player, act: Act) -> None:
        if _is_on_several(act):
            table.turn.tokens[self._under_way] = 1

    def resolved(self, table: Table, holder: Player, act: Act) -> None:
        if _is_on_several(act):
            table.turn.tokens.pop(self._under_way, None)

    def corrected(self, table: Table, line: Correction) -> None:
        if isinstance(line, SetTurn):  # it drops whatever was being resolved
            table.turn.tokens.pop(self._under_way, None)
            self._free(table)

    def settles(self, table: Table) -> None:
        if not table.turn.tokens[self._under_way]:
            self._free(table)

    def _free(self, table: Table) -> None:
        for player in table.players:
            table.turn.tokens.pop(self._key(player), None)

    def _key(self, player: Player) -> str:
        return f"{self.id}-{player.seat}"


def _is_on_several(act: Act) -> bool:
    return act.action.aim in (Aim.ALL_OTHERS, Aim.EVERYONE) or bool(act.move.more_targets)
