"""What the game is played for: who starts, what an elimination pays, and who wins."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from referee.catalog.sets import Role
from referee.engine.state.player import Player
from referee.engine.state.roles import possible_roles
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, Term, say

if TYPE_CHECKING:
    from referee.engine.state.table import Table

REWARD = 3


class Side(StrEnum):
    LAW = "law"
    OUTLAWS = "outlaws"
    RENEGADE = "renegade"


SIDES = {
    Role.SHERIFF: Side.LAW,
    Role.DEPUTY: Side.LAW,
    Role.OUTLAW: Side.OUTLAWS,
    Role.RENEGADE: Side.RENEGADE,
}


class Contest:
    """The usual game, around a Sheriff."""

    rule = "end-of-game"

    def open(self, table: Table) -> Player:
        """Turn up the public roles, and return who starts."""
        sheriff = self.leader(table)
        sheriff.role_shown = True
        return sheriff

    def leader(self, table: Table) -> Player:
        """Whose turn begins a round."""
        for player in table.players:
            if player.role is Role.SHERIFF:
                return player
        raise Refusal("roles", say("One player must be the {role}.", role=Term(Role.SHERIFF)))

    def pay(self, table: Table, killer: Player, role: Role) -> None:
        if role is Role.OUTLAW:
            reward(table, killer, role)
        elif role is Role.DEPUTY and killer.role is Role.SHERIFF:
            table.discard_from_hand(killer, killer.hand or 0)
            killer.in_play = []
            phrase = say(
                "{player} discards every card in hand and in play for eliminating a {role}.",
                player=killer,
                role=Term(role),
            )
            table.tell(phrase, "rewards")

    def winner(self, table: Table) -> Side | None:
        """The side that has won, whatever the roles not yet known turn out to be."""
        sheriff = self.leader(table)
        others = table.others(sheriff)
        roles = {role for player in others for role in possible_roles(table, player)}
        if sheriff.alive:
            return Side.LAW if roles <= {Role.DEPUTY} else None
        if len(others) != 1 or Role.RENEGADE not in roles:
            return Side.OUTLAWS
        return Side.RENEGADE if len(roles) == 1 else None

    def reason(self, table: Table) -> Phrase:
        """Why the winners have won."""
        if table.winner is Side.LAW:
            return say("Every Outlaw and Renegade is out, and the Sheriff stands.")
        if table.winner is Side.RENEGADE:
            return say("The Sheriff fell last, and the Renegade alone is left.")
        return say("The Sheriff is out, and no Renegade is left alone at the table.")


def reward(table: Table, killer: Player, role: Role) -> None:
    killer.gain(REWARD)
    phrase = say("{player} draws 3 cards for the {role}.", player=killer, role=Term(role))
    table.tell(phrase, "rewards")


def decided(table: Table) -> bool:
    """Whether the game is over. Ask only between cards: a card is finished first."""
    if table.unjudged:
        table.winner = table.contest.winner(table)
        table.unjudged = False
    return table.winner is not None


def has_won(table: Table, player: Player) -> bool | None:
    """Whether a player is among the winners; None while it hangs on a role not yet shown."""
    if table.winner is Side.RENEGADE and not player.alive:
        return False  # Renegades are rivals
    results = {SIDES[role] is table.winner for role in possible_roles(table, player)}
    return results.pop() if len(results) == 1 else None


def headline(table: Table) -> Phrase:
    if table.winner is Side.LAW:
        return say("The law wins!")
    return say("The Renegade wins!") if table.winner is Side.RENEGADE else say("The Outlaws win!")
