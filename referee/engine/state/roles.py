"""What is known of the roles. The mix is fixed, so each one shown narrows the rest."""

from collections.abc import Iterable

from referee.catalog.sets import Role
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Term, say


def possible_roles(table: Table, player: Player, *, public: bool = False) -> list[Role]:
    """The roles that a player may have. In `public`, only roles that the table has seen count."""
    if player.role and (player.role_shown or not public):
        return [player.role]
    left = dict(table.ruleset.role_mixes[len(table.players)])
    for other in table.players:
        if other.role and (other.role_shown or not public):
            left[other.role] -= 1
    return [role for role, count in left.items() if count > 0]


def known_role(table: Table, player: Player, *, public: bool = False) -> Role | None:
    roles = possible_roles(table, player, public=public)
    return roles[0] if len(roles) == 1 else None


def check_role(table: Table, player: Player, role: Role) -> None:
    roles = possible_roles(table, player)
    if role not in roles:
        phrase = say(
            "{player} can't be {role}. Still possible: {roles}.",
            player=player,
            role=Term(role),
            roles=[Term(one) for one in roles],
        )
        raise Refusal("roles", phrase)


def show_role(table: Table, player: Player, role: Role) -> None:
    player.role = role
    player.role_shown = True
    table.unjudged = True


def forget_roles(table: Table, players: Iterable[Player]) -> None:
    """Their role cards are face down again, and may have changed hands."""
    for player in players:
        player.role, player.role_shown = None, False
    table.unjudged = True
