"""What the game is played for: who starts, what an elimination pays, and who wins."""

from enum import StrEnum

from referee.catalog.sets import Role
from referee.engine.hooks.listeners import table_wide
from referee.engine.question import Flow, Steps
from referee.engine.rules.cards import deal, discard_everything
from referee.engine.state.player import Player
from referee.engine.state.roles import possible_roles
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, Term, say

REWARD = 3


class Side(StrEnum):
    """Who wins the usual game. A set's own rules may name other winners."""

    LAW = "law"
    OUTLAWS = "outlaws"
    RENEGADE = "renegade"


SIDES = {
    Role.SHERIFF: Side.LAW,
    Role.DEPUTY: Side.LAW,
    Role.OUTLAW: Side.OUTLAWS,
    Role.RENEGADE: Side.RENEGADE,
}


class VictoryRules:
    """The usual game, around a Sheriff. A set subclasses this for a game of its own."""

    rule = "end-of-game"  # its page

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

    def pay(self, table: Table, killer: Player, role: Role) -> Steps:
        if role is Role.OUTLAW:
            return reward(table, killer, role)
        if role is Role.DEPUTY and killer.role is Role.SHERIFF:
            phrase = say(
                "{player} discards every card in hand and in play for eliminating a {role}.",
                player=killer,
                role=Term(role),
            )
            table.tell(phrase, "rewards")
            return discard_everything(table, killer)
        return None

    def sides_of(self, table: Table, player: Player) -> set[Side]:
        """The sides that a player may be on."""
        return {SIDES[role] for role in possible_roles(table, player)}

    def winner(self, table: Table) -> str | None:
        """Who has won, whatever the roles not yet known turn out to be."""
        sheriff = self.leader(table)
        others = table.others(sheriff)
        sides = {side for player in others for side in self.sides_of(table, player)}
        if sheriff.alive:
            return Side.LAW if sides <= {Side.LAW} else None
        if len(others) != 1 or Side.RENEGADE not in sides:
            return Side.OUTLAWS
        return Side.RENEGADE if len(sides) == 1 else None

    def has_won(self, table: Table, player: Player) -> bool | None:
        """Whether a player is among the winners; None while it hangs on a role not yet shown."""
        if table.winner == Side.RENEGADE and not player.alive:
            return False  # Renegades are rivals
        results = {side == table.winner for side in self.sides_of(table, player)}
        return results.pop() if len(results) == 1 else None

    def headline(self, table: Table) -> Phrase:
        if table.winner == Side.LAW:
            return say("The law wins!")
        if table.winner == Side.RENEGADE:
            return say("The Renegade wins!")
        return say("The Outlaws win!")

    def reason(self, table: Table) -> Phrase:
        """Why the winners have won."""
        if table.winner == Side.LAW:
            return say("Every Outlaw and Renegade is out, and the Sheriff stands.")
        if table.winner == Side.RENEGADE:
            return say("The Sheriff fell last, and the Renegade alone is left.")
        return say("The Sheriff is out, and no Renegade is left alone at the table.")


class DecidesVictory:
    """The hook of an event or a set's rule that changes what the game is played for."""

    def victory_rules(self, table: Table, usual: VictoryRules) -> VictoryRules:
        raise NotImplementedError


_USUAL = VictoryRules()


def victory_rules(table: Table) -> VictoryRules:
    rules = _USUAL
    for effect in table_wide(table, DecidesVictory):
        rules = effect.victory_rules(table, rules)
    return rules


def reward(table: Table, killer: Player, role: Role) -> Flow[None]:
    phrase = say("{player} draws 3 cards for the {role}.", player=killer, role=Term(role))
    table.tell(phrase, "rewards")
    return deal(table, killer, REWARD)


def decided(table: Table) -> bool:
    """Whether the game is over. Ask only between cards: a card is finished first."""
    if table.unjudged:
        table.winner = victory_rules(table).winner(table)
        table.unjudged = False
    return table.winner is not None


def leader(table: Table) -> Player:
    return victory_rules(table).leader(table)


def has_won(table: Table, player: Player) -> bool | None:
    return victory_rules(table).has_won(table, player)


def headline(table: Table) -> Phrase:
    return victory_rules(table).headline(table)


def reason(table: Table) -> Phrase:
    return victory_rules(table).reason(table)
