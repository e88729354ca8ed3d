"""How far one player sees another, and how far a weapon reaches."""

from typing import NamedTuple

from referee.engine.action import Act, Range
from referee.engine.hooks.figures import SeatsApart
from referee.engine.hooks.listeners import bearing_on, idled_by, marks, silenced
from referee.engine.state.pieces import Effect, Mark
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import Phrase, say, say_n

UNARMED_REACH = 1

_FIXED_RANGES = {Range.NEIGHBOUR: 1, Range.TWO_SEATS: 2}


class SeesEveryone(Mark):
    """A mark that puts every player at distance 1, whatever they have."""


class Distance(NamedTuple):
    total: int
    seats: int
    farther: list[tuple[Effect, int]]
    closer: list[tuple[Effect, int]]

    def working(self) -> Phrase:
        """The sum, as in "2 seats + 1 Mustang = 3"."""
        terms = say_n("{n} seat", "{n} seats", self.seats)
        if not (self.farther or self.closer):
            return terms
        for effect, n in self.farther:
            terms = say("{terms} + {n} {source}", terms=terms, n=n, source=effect)
        for effect, n in self.closer:
            terms = say("{terms} − {n} {source}", terms=terms, n=n, source=effect)
        if _sum(self.seats, self.farther, self.closer) < self.total:
            return say("{terms} = 1, as it is never less", terms=terms)
        return say("{terms} = {total}", terms=terms, total=self.total)


def _sum(seats: int, farther: list[tuple[Effect, int]], closer: list[tuple[Effect, int]]) -> int:
    for _, n in farther:
        seats += n
    for _, n in closer:
        seats -= n
    return seats


def distance(table: Table, viewer: Player, seen: Player) -> Distance:
    if table.turn.marks and marks(table, viewer, SeesEveryone):
        return Distance(1, 1, [], [])
    living = table.living()
    steps = abs(living.index(viewer) - living.index(seen))
    seats = min(steps, len(living) - steps)
    for rule in bearing_on(table, viewer, SeatsApart):
        seats = rule.seats_apart(seats)
    farther = [(effect, effect.cover) for effect in _bending(table, seen) if effect.cover]
    closer = []
    for effect in _bending(table, viewer):
        if effect.sight > 0:
            closer.append((effect, effect.sight))
        elif effect.sight < 0:
            farther.append((effect, -effect.sight))
    return Distance(max(1, _sum(seats, farther, closer)), seats, farther, closer)


def _bending(table: Table, player: Player) -> list[Effect]:
    """The player's working abilities and cards that change a distance."""
    found: list[Effect] = []
    for ability in (player.character, *player.abilities):
        if (ability.sight or ability.cover) and not silenced(table, player):
            found.append(ability)
    for card in player.in_play:
        if (card.sight or card.cover) and not idled_by(table, player, card):
            found.append(card)
    return found


def reach(table: Table, player: Player) -> int:
    for card in player.in_play:
        if card.reach and not idled_by(table, player, card):
            return card.reach
    return UNARMED_REACH


def range_of(table: Table, act: Act) -> int | None:
    """How far an act reaches; None for any distance."""
    if act.action.range is Range.WEAPON:
        return reach(table, act.player)
    return _FIXED_RANGES.get(act.action.range)
