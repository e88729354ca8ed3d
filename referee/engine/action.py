"""Playing a card, or using a card in play, an ability or an event: one shape for them all.

An `Action` says what a thing does, and an `Act` is one player doing it. `rules/legality.py` checks
an act, and `rules/acts.py` performs it.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from referee.catalog.faces import Face
from referee.engine.lines import Buys, CardMove, Plays
from referee.engine.parameters import CardToTake, Parameter, Target
from referee.engine.question import AnyQuestion, Steps
from referee.engine.state.pieces import Card, Effect, Mark
from referee.engine.state.player import Player
from referee.engine.state.table import Deferred, Table


class Aim(Enum):
    NOBODY = auto()
    OTHER = auto()
    ANYONE = auto()
    ANY_SEAT = auto()  # a player who is out, too
    ALL_OTHERS = auto()
    EVERYONE = auto()


class Range(Enum):
    ANY = auto()
    WEAPON = auto()
    NEIGHBOUR = auto()
    TWO_SEATS = auto()


class Moment(Enum):
    PLAY = auto()  # in one's own phase 2
    BEFORE_DRAW = auto()  # as phase 1 begins
    DRAW = auto()  # in place of phase 1
    OFFERED = auto()  # when its own question comes
    ANY = auto()  # before any line


class Need(Enum):
    """What a question wants of a card played in answer."""

    MISS = auto()
    RETURN_FIRE = auto()
    RESCUE = auto()


TARGETS = {
    Aim.OTHER: Target(Table.others),
    Aim.ANYONE: Target(lambda table, _: table.living()),
    Aim.ANY_SEAT: Target(lambda table, _: table.ring),
}


class Cost:
    """Something that an act takes, beside the card that is played."""

    hand_cards = 0  # how many it discards from the hand
    clauses: Collection[str] = ()  # the optional clauses of the line that it reads

    def parameters(self) -> Sequence[Parameter]:
        return ()

    def check(self, table: Table, act: "Act") -> None:
        """Raise a refusal if it can't be paid."""

    def check_limit(self, table: Table, act: "Act") -> None:
        """Raise a waivable refusal if the turn has no room for it."""

    def pay(self, table: Table, act: "Act") -> Steps:
        return None


class Action:
    """What a card, ability or event does. This plain one does nothing."""

    aim = Aim.NOBODY
    range = Range.ANY
    moment = Moment.PLAY
    costs: Sequence[Cost] = ()
    clauses: Collection[str] = ()  # the optional clauses of the line that it reads
    takes = False  # it names a card of the target's
    takes_from_hand = True  # which may be one from the hand
    ignorable = True  # an immunity applies to it
    places_card = False  # the card that is played isn't discarded
    changes_the_table = False  # as an answer, it is worth entering where hands are uncounted
    has_outcome = False  # its target answers at once, so play and answer can be entered as one

    def parameters(self) -> Sequence[Parameter]:
        """What a move must name, in the order in which it is picked."""
        target = [TARGETS[self.aim]] if self.aim in TARGETS else []
        return [*target, CardToTake(from_hand=self.takes_from_hand)] if self.takes else target

    def check(self, table: Table, act: "Act") -> None:
        """Raise a refusal if it can't be done."""

    def check_timing(self, table: Table, act: "Act", question: AnyQuestion) -> None:
        """For Moment.ANY: raise a refusal if it can't interrupt this question after all."""

    def resolve(self, table: Table, act: "Act") -> Steps:
        return None


@dataclass(slots=True, eq=False)
class Act:
    """One play or use. It starts as a draft, and `legality.validate` fills in the rest."""

    player: Player
    source: Effect  # what it counts as
    action: Action
    move: CardMove
    costs: Sequence[Cost] = ()
    converter: Effect | None = None  # what lets one thing stand for another
    faces: Collection[Face] | None = None  # that its card may have, if the move doesn't name it
    meets: Need | None = None  # where it is an answer
    against: "Shot | None" = None
    boosts: Sequence[Mark] = ()  # what is spent with it; in force until it is resolved
    taken_back: bool = False  # its card has gone from the discards to a hand
    target: Player | None = None
    taking: Card | None = None
    affected: list[Player] = field(default_factory=list)  # clockwise; fixed when it is played
    spared: Sequence[tuple[Player, Effect]] = ()  # each with what makes them immune

    @property
    def victim(self) -> Player:
        """The player that it is played on; its own, if it names none."""
        return self.target or self.player

    @property
    def from_hand(self) -> bool:
        return isinstance(self.move, Plays)

    @property
    def acquires(self) -> bool:
        """Whether it buys a card or puts one down, which is not a use of that card."""
        return self.action.places_card or isinstance(self.move, Buys)

    @property
    def counted_as(self) -> str:
        """Its key in the turn's count of what has been used."""
        return f"new-{self.source.id}" if self.acquires else (self.converter or self.source).id

    @property
    def hand_cards(self) -> int:
        """How many cards it takes from the hand, beside one that is played."""
        return sum(cost.hand_cards for cost in self.costs) if self.costs else 0

    def parameters(self) -> list[Parameter]:
        return [*self.action.parameters(), *(one for c in self.costs for one in c.parameters())]

    def targets(self) -> Iterator[Player]:
        """Those it affects who are still in the game, each looked at when their turn comes."""
        return (player for player in self.affected if player.alive)


@dataclass(slots=True, eq=False)
class Shot:
    """One shot at one player. Hooks may change it before it is answered."""

    target: Player
    source: Effect
    by: Player | None = None
    act: Act | None = None  # the play that fired it, where there is one
    needed: int = 1  # misses, from now on
    damage: int = 1
    unstoppable_by: Effect | None = None  # what makes it so
    avoidable: bool = True  # whatever avoids its act's effect may still do so
    if_cancelled: list[Deferred] = field(default_factory=list)

    @property
    def cancelled(self) -> bool:
        return self.needed <= 0


def draft(player: Player, source: Effect, action: Action, move: CardMove) -> Act:
    """An act at its action's own costs."""
    return Act(player, source, action, move, action.costs)
