"""What a table needs to hear before the first turn, and the seats for a rematch."""

from dataclasses import replace

from referee.catalog.sets import SETS, Role, deck, role_mixes
from referee.engine.hooks.listeners import table_wide
from referee.engine.hooks.permissions import Prepares
from referee.engine.rules import victory
from referee.engine.setup import ANYONE, Seat, Setup
from referee.engine.state.table import Table
from referee.phrase import Phrase

# By number of players, whichever set allows it.
ROLE_CARDS = {
    players: {role: copies for role, copies in mix.items() if copies}
    for players, mix in role_mixes(SETS).items()
}


def roles_are_face_up(players: int) -> bool:
    return Role.SHERIFF not in ROLE_CARDS[players]


def set_needed_for(players: int) -> str:
    return next(facts.id for facts in SETS.values() if players in facts.roles)


def cards_to_take_out(setup: Setup) -> dict[str, int]:
    """How many copies of each card stay in the box."""
    in_use = deck(setup.sets, simplified=setup.simplified)
    return {id: len(faces) for id, faces in deck(setup.sets).items() if id not in in_use}


def stacking_events(table: Table) -> list[Phrase]:
    """The steps that lay out what the sets need, such as a stack of events."""
    return [step for rule in table_wide(table, Prepares) for step in rule.preparation(table)]


def with_sheriff(seats: tuple[Seat, ...], sheriff: int) -> tuple[Seat, ...]:
    """Give a seat the star. Whoever had it gets that seat's role, if the header states one."""
    roles = [seats[sheriff].role if seat.role is Role.SHERIFF else seat.role for seat in seats]
    roles[sheriff] = Role.SHERIFF
    return tuple(seat._replace(role=role) for seat, role in zip(seats, roles, strict=True))


def rematch(table: Table, *, keep_characters: bool, pass_star: bool) -> Setup:
    """The same people as they now sit. Without `pass_star` nobody is Sheriff yet."""
    ring = table.ring
    seats = tuple(
        Seat(player.name, player.character.id if keep_characters and player.alive else ANYONE)
        for player in ring
    )
    if pass_star and not roles_are_face_up(len(ring)):
        seats = with_sheriff(seats, (ring.index(victory.leader(table)) + 1) % len(ring))
    return replace(table.setup, seats=seats)
