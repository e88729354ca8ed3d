"""A live game as a dispute: short enough for a link, and with no role that is still hidden."""

from dataclasses import replace

from referee.catalog.sets import Role
from referee.dispute.model import Dispute
from referee.engine.game import Game
from referee.engine.lines import SetPosition
from referee.engine.setup import Seat
from referee.history.export import with_role


def what_if(game: Game) -> Dispute:
    """The game's last position between cards, and the lines since."""
    start, *since = game.snapshot()
    assert isinstance(start, SetPosition)
    seats = (
        Seat(seat.name, seat.character, seat.role if _is_public(game, number) else None)
        for number, seat in enumerate(game.setup.seats)
    )
    given = (SetPosition(start.position.public()), *(with_role(one, game.table) for one in since))
    return Dispute(replace(game.setup, seats=tuple(seats)), given, real_names=True)


def _is_public(game: Game, seat: int) -> bool:
    """Whether a seat's role is dealt face up."""
    dealt = game.setup.seats
    return dealt[seat].role is Role.SHERIFF or not any(one.role is Role.SHERIFF for one in dealt)
