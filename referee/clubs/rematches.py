"""The evening's wins without a club: standings over a chain of rematches."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from referee.clubs.outcomes import Outcome
from referee.clubs.scoring import SCHEMES, WINS
from referee.clubs.standings import Standing, standings
from referee.clubs.tracked import outcome_of, ring_of
from referee.history.edits import History, Reheader
from referee.record.words import plain


class ChainedGame(NamedTuple):
    """What the tally needs of one game. Seats are in the order of its header."""

    id: str
    names: list[list[str]]  # each seat's, with the present one last
    ring: list[int]
    over: bool
    outcome: Outcome | None


class Renaming(NamedTuple):
    """A new name in a rematch's seat, whose last holder is gone."""

    game: str
    seat: int
    old: str
    new: str
    same_person: bool


class Tally(NamedTuple):
    standings: list[Standing]
    renamings: list[Renaming]


class _Played(NamedTuple):
    players: list[int]
    outcome: Outcome


def chained(id: str, history: History) -> ChainedGame:
    headers = [one.inverse.setup for one in history.done if isinstance(one.inverse, Reheader)]
    names = zip(*(setup.names for setup in (*headers, history.setup)), strict=True)
    game = history.replay.game
    over = game.question is None
    return ChainedGame(id, list(map(list, names)), ring_of(game), over, outcome_of(game))


def tally(games: Sequence[ChainedGame], newcomers: Collection[tuple[str, int]] = ()) -> Tally:
    """People go by name. A new name in the seat of someone who is gone is taken for theirs,
    unless that game and seat are among the `newcomers`.
    """
    people = _People(newcomers)
    seated = [people.seat(game) for game in games]
    played = [
        _Played(players, game.outcome)
        for game, players in zip(games, seated, strict=True)
        if game.outcome
    ]
    return Tally(standings(played, SCHEMES[WINS], people.names.__getitem__), people.renamings)


class _People:
    """Tells who is who, one game after another."""

    def __init__(self, newcomers: Collection[tuple[str, int]]) -> None:
        self._newcomers = newcomers
        self.names: list[str] = []
        self.renamings: list[Renaming] = []
        self._by_name: dict[str, int] = {}
        self._last_ring: list[int] = []

    def seat(self, game: ChainedGame) -> list[int]:
        found: dict[int, int] = {}
        for seat, names in enumerate(game.names):
            known = self._by_name.get(plain(names[-1]))
            if known is not None and known not in found.values():
                found[seat] = known
        for seat, names in enumerate(game.names):
            if seat not in found:
                found[seat] = self._renamed(game, seat, taken=found.values())
            self.names[found[seat]] = names[-1]
            self._by_name[plain(names[-1])] = found[seat]
        self._last_ring = [found[seat] for seat in game.ring]
        return [found[seat] for seat in range(len(game.names))]

    def _renamed(self, game: ChainedGame, seat: int, taken: Collection[int]) -> int:
        """Who has a name not heard before: someone by a new name, or else a new person."""
        *former, name = game.names[seat]
        likely = [self._by_name[plain(one)] for one in former if plain(one) in self._by_name]
        if len(self._last_ring) == len(game.names):
            likely.append(self._last_ring[seat])
        person = next((one for one in likely if one not in taken), None)
        if person is not None:
            same = (game.id, seat) not in self._newcomers
            self.renamings.append(Renaming(game.id, seat, self.names[person], name, same))
            if same:
                return person
        self.names.append(name)
        return len(self.names) - 1
