"""The Shadow Gunslingers: a player who is out comes back for each of their turns."""

from collections import Counter

from referee.catalog.sets import Role
from referee.engine.hooks.triggers import CallsBack, Departs, TurnPasses
from referee.engine.incidents import Departure
from referee.engine.question import Flow
from referee.engine.rules.cards import discard_everything
from referee.engine.rules.choices import ShowRole
from referee.engine.rules.damage import leave
from referee.engine.rules.victory import DecidesVictory, Side, VictoryRules, victory_rules
from referee.engine.sets.common.extra_turns import ExtraTurn
from referee.engine.sets.common.ghosts import Lifeless, OneTurnVisits
from referee.engine.sets.gold_rush.nuggets import NUGGETS
from referee.engine.state.player import Player
from referee.engine.state.roles import known_role, possible_roles, show_role
from referee.engine.state.ruleset import Expansion
from referee.engine.state.table import Table
from referee.phrase import Term, say

# On a Renegade who is out: the side that he has joined.
_JOINED = {"shadow-deputy": Side.LAW, "shadow-outlaw": Side.OUTLAWS}


class Shadow(Lifeless, TurnPasses):
    def turn_passes(self, table: Table, holder: Player) -> Flow[None]:
        table.tell(say("The shadow of {player} discards every card.", player=holder), self.id)
        if any(isinstance(mark, ExtraTurn) for mark in holder.marks):
            return discard_everything(table, holder)
        return leave(table, Departure(holder), unnoticed=True)


class ShadowSides(VictoryRules):
    def sides_of(self, table: Table, player: Player) -> set[Side]:
        is_shadow = player.role is Role.RENEGADE and (not player.alive or SHADOW in player.marks)
        joined = {side for name, side in _JOINED.items() if is_shadow and player.tokens[name]}
        return joined or super().sides_of(table, player)


class Shadows(OneTurnVisits, CallsBack, Departs, DecidesVictory):
    def calls_back(self, table: Table, player: Player) -> bool:
        return True

    def bring_back(self, table: Table, player: Player) -> Flow[None]:
        self.mark.keep_in(table, player)
        if not isinstance(victory_rules(table), ShadowSides):
            return
        if Role.RENEGADE in possible_roles(table, player):
            if role := known_role(table, player) or (yield from ShowRole(table, player)):
                show_role(table, player, role)
            if role is Role.RENEGADE:
                self._take_side(table, player)

    def departs(self, table: Table, holder: Player, departure: Departure) -> None:
        """Whoever has come back for good, and is eliminated again, has no side yet."""
        for name in _JOINED if departure.role else ():
            del departure.player.tokens[name]

    def _take_side(self, table: Table, player: Player) -> None:
        """He joins the side with more roles shown, and on a tie the Outlaws."""
        shown = [one for one in table.players if one.role_shown and one is not player]
        sides = Counter(side for one in shown for side in ShadowSides().sides_of(table, one))
        joined = Side.LAW if sides[Side.LAW] > sides[Side.OUTLAWS] else Side.OUTLAWS
        for name, side in _JOINED.items():
            player.tokens[name] = int(side is joined)
            if side is joined:
                phrase = say("{player} is now a {role}.", player=player, role=Term(name))
                table.tell(phrase, "shadow-renegade-when")

    def victory_rules(self, table: Table, usual: VictoryRules) -> VictoryRules:
        return ShadowSides() if type(usual) is VictoryRules else usual


SHADOW = Shadow("shadow-gunslingers")

SHADOW_GUNSLINGERS = Expansion(
    rules=[Shadows(SHADOW)], marks=[SHADOW], kept_tokens=[NUGGETS.id, *_JOINED]
)
