"""Who has won, or why nobody has yet."""

from referee.catalog.sets import Role
from referee.dispute.model import Dispute
from referee.dispute.verdict import Verdict
from referee.engine.game import Game
from referee.engine.lines import SetOut
from referee.engine.rules.victory import Side, VictoryRules, headline, reason, victory_rules
from referee.engine.sets.dodge_city.three_players import ThreeWayHunt
from referee.engine.state.player import Player
from referee.engine.state.roles import known_role, possible_roles
from referee.engine.state.table import Table
from referee.phrase import say

_NOBODY_YET = say("Nobody has won yet.")
_THE_HUNT = say("Whoever first eliminates their own target wins; failing that, the last one left.")


def standing(game: Game) -> Verdict:
    """Who has won, if anyone has."""
    table = game.table
    if game.question is None:
        return Verdict("over", headline(table), None, [reason(table)], _ending_page(table))
    rule = victory_rules(table).rule
    if rule == ThreeWayHunt.rule and table.falls:
        why = say("The first to fall was not the killer's target, so the survivor wins.")
        return Verdict("outcome", _NOBODY_YET, None, [why], rule)
    if rule == ThreeWayHunt.rule:
        why = _THE_HUNT
    elif rule != VictoryRules.rule:
        why = say("The game goes on until one player is left.")
    elif victory_rules(table).leader(table).alive:
        why = say("The Sheriff stands, and so does an Outlaw or a Renegade.")
    else:
        why = say("It depends on a role that has not been shown.")
    return Verdict("outcome", _NOBODY_YET, None, [why], rule)


def first_fall_unexplained(dispute: Dispute, table: Table) -> Player | None:
    """In a game for three: the first player out, if nobody has said who eliminated them."""
    if victory_rules(table).rule != ThreeWayHunt.rule or not table.falls:
        return None
    first = table.falls[0].player
    unexplained = any(isinstance(one, SetOut) and one.player == first.seat for one in dispute.given)
    return first if unexplained else None


def standing_whoever_did_it(game: Game) -> Verdict:
    """For such a game: who has won if that is the same whoever it was, or else that it depends."""
    table = game.fork().table
    fall, winners = table.falls[0], set()
    for killer in (None, *(one for one in table.players if one is not fall.player)):
        table.falls[0] = fall._replace(by=killer)
        winners.add(victory_rules(table).winner(table))
    if len(winners) == 1 and game.question is None:
        why = [say("{player} is the last one left.", player=one) for one in table.living()]
        return Verdict("over", headline(game.table), None, why, ThreeWayHunt.rule)
    return Verdict("depends", say("It depends"), None, [_THE_HUNT], ThreeWayHunt.rule)


def _ending_page(table: Table) -> str:
    """Outlaws who win from the grave are the one ending that has rulings of its own."""
    rule, left = victory_rules(table).rule, table.living()
    if rule != VictoryRules.rule or table.winner != Side.OUTLAWS:
        return rule
    if any(Role.OUTLAW in possible_roles(table, player) for player in left):
        return rule
    roles = {known_role(table, player) for player in left}
    if roles == {Role.RENEGADE}:
        return "two-renegades-sheriff-dies"
    return "outlaws-win-though-dead" if roles == {Role.DEPUTY, Role.RENEGADE} else rule
