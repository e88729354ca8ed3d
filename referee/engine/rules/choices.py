"""Questions that a set's own cards can raise: pick a thing, a number or a player."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from referee.catalog.sets import CHARACTERS, Role
from referee.engine.lines import Chooses, ChoosesPlayer, Move, Passes, RevealsRole, Seen
from referee.engine.question import Question, T
from referee.engine.rules.events import is_lifted
from referee.engine.rules.victory import decided
from referee.engine.state.pieces import Effect
from referee.engine.state.player import Player
from referee.engine.state.roles import check_role, possible_roles
from referee.engine.state.table import Table
from referee.phrase import Phrase, say

_Option = TypeVar("_Option")


class Prompted(Question[T]):
    """A question in its source's own words. An event's stands only while that is in force."""

    source: Effect

    def __init__(self, table: Table, player: Player, source: Effect, phrase: Phrase) -> None:
        super().__init__(table, player)
        self.source = source
        self.wrong_answer = source.id
        self.phrase = phrase

    def prompt(self) -> Phrase:
        return self.phrase

    def stands(self) -> bool:
        return super().stands() and not is_lifted(self.table, self.source)


class Among(Prompted[T], Generic[T, _Option]):
    """A question that has options. They are a function because a correction may change them."""

    def __init__(
        self,
        table: Table,
        player: Player,
        source: Effect,
        phrase: Phrase,
        options: Callable[[], Sequence[_Option]],
    ) -> None:
        super().__init__(table, player, source, phrase)
        self.options = options

    def stands(self) -> bool:
        return super().stands() and bool(self.options())


class Choice(Among[str | None, str]):
    """Pick one id."""

    def may_pass(self) -> bool:
        return self.optional

    def for_the_rest(self) -> tuple[Move, ...]:
        """Where it is one of a series: answers to them all that change nothing tracked."""
        return ()

    def read(self, move: Move) -> str | None:
        match move:
            case Passes() if self.may_pass():
                return None
            case Chooses(thing=Seen() as thing, source=seat) if thing.id in self.options():
                if thing.face:
                    self.table.ruleset.card(thing)
                if seat in (None, (self.opponent or self.player).seat):
                    return thing.id
        raise self.unexpected()

    def candidates(self) -> Iterable[Move]:
        source = self.opponent.seat if self.opponent else None
        yield from (Chooses(self.player.seat, Seen(id), source) for id in self.options())
        yield Passes(self.player.seat)


class CharacterChoice(Choice):
    """A choice of character early in a turn, which may be passed or left out of the record."""

    optional = True

    def claims(self, line: object) -> bool:
        if isinstance(line, Chooses):
            return isinstance(line.thing, Seen) and line.thing.id in CHARACTERS
        return isinstance(line, Passes)

    def stands(self) -> bool:
        return super().stands() and not decided(self.table)


class Count(Prompted[int]):
    """Give a number. The buttons are for those that are `usual`; a record may give any."""

    def __init__(
        self, table: Table, player: Player, source: Effect, phrase: Phrase, usual: Sequence[int]
    ) -> None:
        super().__init__(table, player, source, phrase)
        self.usual = usual

    def read(self, move: Move) -> int:
        if isinstance(move, Chooses) and isinstance(move.thing, int):
            return move.thing
        raise self.unexpected()

    def candidates(self) -> Iterable[Move]:
        return [Chooses(self.player.seat, count) for count in self.usual]


class PlayerChoice(Among[Player, Player]):
    """Pick another player."""

    def read(self, move: Move) -> Player:
        if isinstance(move, ChoosesPlayer) and self.table.players[move.chosen] in self.options():
            return self.table.players[move.chosen]
        raise self.unexpected()

    def candidates(self) -> Iterable[Move]:
        return [ChoosesPlayer(self.player.seat, one.seat) for one in self.options()]


class ShowRole(Question[Role]):
    """A role card is turned up by something other than an elimination."""

    wrong_answer = "roles"

    def prompt(self) -> Phrase:
        return say("{player} must show a role.", player=self.player)

    def read(self, move: Move) -> Role:
        if not isinstance(move, RevealsRole):
            raise self.unexpected()
        check_role(self.table, self.player, move.role)
        return move.role

    def candidates(self) -> Iterable[Move]:
        roles = possible_roles(self.table, self.player)
        return [RevealsRole(self.player.seat, role) for role in roles]

    def stands(self) -> bool:
        return not self.player.role_shown
