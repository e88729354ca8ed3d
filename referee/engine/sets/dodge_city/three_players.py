"""The game for three, in which each role hunts another."""

from referee.catalog.sets import Role
from referee.engine.question import Steps
from referee.engine.rules.victory import SIDES, DecidesVictory, VictoryRules, reward
from referee.engine.state.pieces import SetRule
from referee.engine.state.player import Player
from referee.engine.state.roles import known_role, show_role
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say

HUNT_IS_OVER = "hunt-is-over"  # the roles have been dealt again since the first elimination
_HUNTS = {Role.DEPUTY: Role.RENEGADE, Role.RENEGADE: Role.OUTLAW, Role.OUTLAW: Role.DEPUTY}


class ThreeWayHunt(VictoryRules):
    rule = "three-players"

    def open(self, table: Table) -> Player:
        for player in table.players:
            role = known_role(table, player)
            if role is None:
                phrase = say("With three players every role is face up: give each.")
                raise Refusal(self.rule, phrase)
            show_role(table, player, role)
        return self.leader(table)

    def leader(self, table: Table) -> Player:
        # No official text says who turns the events once the Deputy is out.
        by_role = {player.role: player for player in table.players}
        deputy = by_role.get(Role.DEPUTY)
        if deputy and deputy.alive and not deputy.lifeless:
            return deputy
        return by_role.get(Role.RENEGADE, table.turn.player)  # roles may be being dealt again

    def pay(self, table: Table, killer: Player, role: Role) -> Steps:
        return reward(table, killer, role)

    def winner(self, table: Table) -> str | None:
        living = table.living() or [table.falls[-1].player]
        champion = self._hunter(table) or (living[0] if len(living) == 1 else None)
        return SIDES[champion.role] if champion and champion.role else None

    def _hunter(self, table: Table) -> Player | None:
        """Who made the first elimination, if it was their own target."""
        for victim, killer, _ in () if table.tokens[HUNT_IS_OVER] else table.falls[:1]:
            if killer and killer.role and _HUNTS[killer.role] is victim.role:
                return killer
        return None

    def reason(self, table: Table) -> Phrase:
        if hunter := self._hunter(table):
            return say("{player} eliminated their own target.", player=hunter)
        return say("The first to fall was not the killer's target, so the survivor wins.")


class GameForThree(SetRule, DecidesVictory):
    def victory_rules(self, table: Table, usual: VictoryRules) -> VictoryRules:
        return ThreeWayHunt() if len(table.players) == len(_HUNTS) else usual


GAME_FOR_THREE = GameForThree(ThreeWayHunt.rule)
