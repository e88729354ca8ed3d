"""Playing a card, or using a card in play, an ability or an event: one path for them all.

`legality` checks a move and returns it as an `Act`; `perform` carries that out.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from referee.catalog.faces import Face, Suit
from referee.engine.hooks import Card, Effect, Need
from referee.engine.lines import Move, Plays, Seen, Uses
from referee.engine.question import AnyQuestion, Flow, Steps
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import FaceNeeded
from referee.phrase import say


class Aim(Enum):
    NOBODY = auto()
    OTHER = auto()
    ANYONE = auto()
    ALL_OTHERS = auto()

    @cached_property
    def names_a_player(self) -> bool:
        return self is Aim.OTHER or self is Aim.ANYONE


class Range(Enum):
    ANY = auto()
    WEAPON = auto()
    NEIGHBOUR = auto()


class Moment(Enum):
    PLAY = auto()  # in one's own phase 2
    DRAW = auto()  # in place of phase 1
    OFFERED = auto()  # when its own question comes
    ANY = auto()  # before any line


class Action:
    """What a card, ability or event does. This plain one does nothing."""

    aim = Aim.NOBODY
    range = Range.ANY
    moment = Moment.PLAY
    cost = 0  # hand cards discarded, beside a card played
    takes = False  # it names a card of the target's
    ignorable = True  # an immunity to its suit applies

    def check(self, table: Table, act: "Act") -> None:
        """Raise a refusal if it can't be done."""

    def check_limit(self, table: Table, act: "Act") -> None:
        """Raise a waivable refusal if it has been done enough this turn."""

    def check_timing(self, table: Table, act: "Act", question: AnyQuestion) -> None:
        """For Moment.ANY: raise a refusal if it can't interrupt this question after all."""

    def first_question(self, table: Table, act: "Act") -> AnyQuestion | None:
        """What its one target will be asked, so that play and outcome can be entered as one."""
        return None

    def resolve(self, table: Table, act: "Act") -> Steps:
        return None


@dataclass(slots=True)
class Act:
    player: Player
    source: Effect  # what it counts as
    action: Action
    move: Plays | Uses
    meets: Need | None = None  # where it is an answer
    converter: Effect | None = None  # what lets one card stand for another
    target: Player | None = None
    taking: Card | None = None
    affected: Sequence[Player] = ()  # clockwise; fixed when it is played
    spared: Sequence[Player] = ()

    @property
    def victim(self) -> Player:
        """The player that it is played on; its own, if it names none."""
        return self.target or self.player

    @property
    def from_hand(self) -> bool:
        return isinstance(self.move, Plays)

    def targets(self) -> Iterator[Player]:
        """Those it affects who are still in the game, each looked at when their turn comes."""
        return (player for player in self.affected if player.alive)

    def suits_pass(self, table: Table, test: Callable[[Suit], bool]) -> bool:
        """Whether all its cards pass a test. Asks for their faces only if those decide it."""
        results = [{test(table.suit_of(face)) for face in faces} for faces in self._faces(table)]
        if not results or {False} in results:
            return False
        if any(False in result for result in results):
            phrase = say("The suit matters here: say which it is for {card}.", card=self.source)
            raise FaceNeeded("suit-decides", phrase)
        return True

    def _faces(self, table: Table) -> list[Sequence[Face] | set[Face]]:
        if isinstance(self.move, Plays):
            return [table.box.copies_of(self.move.card)]
        if isinstance(self.source, Card):
            return [table.box.copies_of(self.move.thing)]
        paid: list[Sequence[Face] | set[Face]] = list(map(table.box.faces_like, self.move.paying))
        return paid + [table.box.faces] * (self.action.cost - len(paid))


def pay(table: Table, act: Act) -> None:
    """Give up the cards that an act takes."""
    source, player = act.source, act.player
    if act.from_hand:
        table.take_from_hand(player, 1)
        table.has_discards |= not (isinstance(source, Card) and source.stays)
    elif isinstance(source, Card):
        table.discard_from_play(player, source)
    if act.action.cost:
        table.discard_from_hand(player, act.action.cost)


def perform(table: Table, act: Act) -> Flow[None]:
    pay(table, act)
    table.turn.used.append(act.converter or act.source)
    for player in act.spared:
        phrase = say(
            "{source} does nothing to {player} ({character}).",
            source=act.source,
            player=player,
            character=player.borrowed or player.character,
        )
        if act.target:
            table.tell_idle(phrase, "spared")
        else:
            table.tell(phrase, "spared")
    yield from act.action.resolve(table, act) or ()
    if act.action.moment is Moment.ANY:
        table.release_empty_hands()  # the attack that it interrupts is not settled
    else:
        table.release()


def aim(table: Table, move: Plays | Uses, action: Action) -> Iterator[Move]:
    """A move with each target, and each card to take, that it might have."""
    if not action.aim.names_a_player:
        yield move
        return
    for target in table.living():
        yield replace(move, target=target.seat)
        if action.takes:
            for card in target.in_play:
                yield replace(move, target=target.seat, taking=Seen(card.id))
