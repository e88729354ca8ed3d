"""How far one player sees another, and how far a weapon reaches."""

from typing import NamedTuple

from referee.engine.hooks import Effect
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import Phrase, say, say_n

UNARMED_REACH = 1


class Distance(NamedTuple):
    total: int
    seats: int
    farther: list[Effect]
    closer: list[Effect]

    def working(self) -> Phrase:
        """The sum, as in "2 seats + 1 Mustang = 3"."""
        terms = say_n("{n} seat", "{n} seats", self.seats)
        if not (self.farther or self.closer):
            return terms
        for effect in self.farther:
            terms = say("{terms} + {n} {source}", terms=terms, n=effect.cover, source=effect)
        for effect in self.closer:
            terms = say("{terms} − {n} {source}", terms=terms, n=effect.sight, source=effect)
        if _sum(self.seats, self.farther, self.closer) < self.total:
            return say("{terms} = 1, as it is never less", terms=terms)
        return say("{terms} = {total}", terms=terms, total=self.total)


def _sum(seats: int, farther: list[Effect], closer: list[Effect]) -> int:
    for effect in farther:
        seats += effect.cover
    for effect in closer:
        seats -= effect.sight
    return seats


def distance(table: Table, viewer: Player, seen: Player) -> Distance:
    living = table.living()
    steps = abs(living.index(viewer) - living.index(seen))
    seats = min(steps, len(living) - steps)
    if table.event:
        seats = table.event.seats_apart(seats)
    farther = [effect for effect in table.effects(seen) if effect.cover]
    closer = [effect for effect in table.effects(viewer) if effect.sight]
    return Distance(max(1, _sum(seats, farther, closer)), seats, farther, closer)


def reach(table: Table, player: Player) -> int:
    for card in table.working_cards(player):
        if card.reach:
            return card.reach
    return UNARMED_REACH
