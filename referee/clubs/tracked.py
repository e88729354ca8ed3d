"""Tracked games, as clubs start and read them. This is all that clubs know of the engine."""

from collections.abc import Sequence

from referee.catalog.sets import CHARACTERS, Role, sets_in_play
from referee.clubs.model import Settings
from referee.clubs.outcomes import Outcome, Seat, Winner
from referee.engine.game import Game
from referee.engine.setup import Seat as HeaderSeat
from referee.engine.setup import Setup
from referee.explain.dealing import ROLE_CARDS, set_needed_for
from referee.explain.seats import seats

_USUAL_PLAYERS = 5


def proposal(settings: Settings, names: Sequence[str] = (), *, base_game: bool = False) -> Setup:
    """A game by the club's rules, in which the first seat is the Sheriff's."""
    names = [*names, *[""] * ((min(ROLE_CARDS) if names else _USUAL_PLAYERS) - len(names))]
    seats = [HeaderSeat(name) for name in names]
    if Role.SHERIFF in ROLE_CARDS[len(seats)]:
        seats[0] = seats[0]._replace(role=Role.SHERIFF)
    if base_game:
        return Setup(tuple(seats), counted=False)
    sets = sets_in_play([*settings.sets, set_needed_for(len(seats))])
    return Setup(tuple(seats), sets, counted=False, options=settings.options)


def outcome_of(game: Game) -> Outcome | None:
    """In the header's order of seats. None until the game is over and every role is known.

    It is not judged again: the engine knows endings that a form doesn't, such as a ghost's.
    """
    table = game.table
    if game.question or table.winner is None:
        return None
    found = []
    for view in sorted(seats(game, public=False), key=lambda view: view.player.seat):
        if view.role is None:
            return None
        character = view.player.character.id
        known = character if character in CHARACTERS else None
        found.append(Seat(view.role, view.player.alive, known, won=bool(view.won)))
    fallen = dict.fromkeys(one.player.seat for one in reversed(table.falls) if not one.player.alive)
    return Outcome(Winner(table.winner), tuple(found), *list(fallen)[:2])


def ring_of(game: Game) -> list[int]:
    """The header's seats, in the order in which they sit now."""
    return [player.seat for player in game.table.ring]
