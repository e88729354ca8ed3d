"""Being in the game with no life: for one turn, or for as long as a card stays."""

from collections.abc import Iterator

from referee.engine.hooks.listeners import bearing_on, idled_by
from referee.engine.hooks.triggers import Corrected, Settles, TurnPasses
from referee.engine.incidents import Departure
from referee.engine.lines import Correction, SetTurn
from referee.engine.question import Flow
from referee.engine.rules.choices import ShowRole
from referee.engine.rules.damage import KeepsIn, leave
from referee.engine.state.pieces import Event, Mark, SetRule
from referee.engine.state.player import Player
from referee.engine.state.roles import show_role
from referee.engine.state.table import Fall, Table
from referee.phrase import say


class Lifeless(Mark):
    lifeless = True

    def keep_in(self, table: Table, player: Player) -> None:
        if not player.alive:
            phrase = say("{player} is back, with no life ({source}).", player=player, source=self)
            table.tell(phrase)
        table.restore(player, 0)
        table.mark_player(player, self)


def is_visiting(player: Player) -> bool:
    """Whether the player is out, but for the present turn."""
    return isinstance(player.kept_in_by, TurnPasses)


class OneTurnVisits(SetRule, Corrected):
    """Whoever is in for one turn is out again when the referee sets another's."""

    def __init__(self, mark: Lifeless) -> None:
        super().__init__(mark.id)
        self.mark = mark

    def corrected(self, table: Table, line: Correction) -> None:
        if isinstance(line, SetTurn):
            for player in table.living():
                if self.mark in player.marks and player is not table.turn.player:
                    table.remove(player)


class KeptByCard(SetRule, Settles, Corrected):
    """Whoever a card keeps in is out when it leaves them, or when an event makes it inert."""

    def __init__(self, mark: Lifeless) -> None:
        super().__init__(mark.id)
        self.mark = mark

    def _leaving(self, table: Table) -> Iterator[Player]:
        """Those who have lost the card. Any whom another card can keep in pass to that one."""
        card = table.ruleset.cards[self.mark.id]
        for player in table.clockwise(table.turn.player):
            if self.mark not in player.marks:
                continue
            if card in player.in_play and not isinstance(idled_by(table, player, card), Event):
                continue
            if keepers := bearing_on(table, player, KeepsIn):
                keepers[0].keep_in(table, player)
            else:
                yield player

    def settles(self, table: Table) -> Flow[None]:
        for player in self._leaving(table):
            phrase = say("Without {card}, {player} is out.", card=self.mark, player=player)
            table.tell(phrase, self.mark.id)
            self._note_fall(table, player)
            yield from leave(table, Departure(player), unnoticed=True)
            question = ShowRole(table, player)
            if question.stands() and (role := (yield from question)):
                show_role(table, player, role)

    def corrected(self, table: Table, line: Correction) -> None:
        card = table.ruleset.cards[self.mark.id]
        for player in table.players:
            if not player.alive and card in player.in_play:
                self.mark.keep_in(table, player)
        for player in self._leaving(table):
            self._note_fall(table, player)
            table.remove(player)

    def _note_fall(self, table: Table, player: Player) -> None:
        if not any(fall.player is player for fall in table.falls):
            table.falls.append(Fall(player, None, table.turn.number))
