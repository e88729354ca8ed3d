"""Questions that a set's own cards can raise: pick a thing, or take up an offer."""

from collections.abc import Callable, Iterable, Sequence

from referee.catalog.sets import CHARACTERS
from referee.engine.action import Act, Moment, aim
from referee.engine.hooks import Effect, Event
from referee.engine.lines import Chooses, Move, Passes, Seen, Uses
from referee.engine.question import Question
from referee.engine.rules.events import in_force
from referee.engine.rules.legality import read_use
from referee.engine.rules.victory import decided
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import Phrase


class Choice(Question[str | None]):
    """Pick one id. `options` is a function because a correction may change them."""

    def __init__(
        self,
        table: Table,
        player: Player,
        source: Effect,
        phrase: Phrase,
        options: Callable[[], Sequence[str]],
    ) -> None:
        super().__init__(table, player)
        self.source = source
        self.wrong_answer = source.id
        self.phrase = phrase
        self.options = options

    def prompt(self) -> Phrase:
        return self.phrase

    def may_pass(self) -> bool:
        return False

    def for_the_rest(self) -> tuple[Move, ...]:
        """Where it is one of a series: answers to them all that change nothing tracked."""
        return ()

    def read(self, move: Move) -> str | None:
        match move:
            case Passes() if self.may_pass():
                return None
            case Chooses(thing=Seen() as thing, source=seat) if thing.id in self.options():
                if thing.face:
                    self.table.box.card(thing)
                if seat in (None, (self.opponent or self.player).seat):
                    return thing.id
        raise self.unexpected()

    def candidates(self) -> Iterable[Move]:
        source = self.opponent.seat if self.opponent else None
        yield from (Chooses(self.player.seat, Seen(id), source) for id in self.options())
        yield Passes(self.player.seat)

    def stands(self) -> bool:
        lifted = isinstance(self.source, Event) and not in_force(self.table, self.source)
        return super().stands() and not lifted and bool(self.options())


class OptionalChoice(Choice):
    """A choice of character early in a turn, which may be passed or left out of the record."""

    def may_pass(self) -> bool:
        return True

    def lapses_for(self, move: Move) -> bool:
        if isinstance(move, Chooses):
            return not (isinstance(move.thing, Seen) and move.thing.id in CHARACTERS)
        return not isinstance(move, Passes)

    def stands(self) -> bool:
        return super().stands() and not decided(self.table)


class Offer(Question[Act | None]):
    """A chance to use the event now, which may be passed, or left out of the record."""

    source: Effect

    def __init__(self, table: Table, player: Player, source: Effect, phrase: Phrase) -> None:
        super().__init__(table, player)
        self.source = source
        self.phrase = phrase

    def prompt(self) -> Phrase:
        return self.phrase

    def read(self, move: Move) -> Act | None:
        if isinstance(move, Uses):
            return read_use(self.table, self.player, move, Moment.OFFERED)
        if isinstance(move, Passes):
            return None
        raise self.unexpected()

    def candidates(self) -> Iterable[Move]:
        if self.source.use:
            yield from aim(
                self.table, Uses(self.player.seat, Seen(self.source.id)), self.source.use
            )
        yield Passes(self.player.seat)

    def lapses_for(self, move: Move) -> bool:
        uses_it = isinstance(move, Uses) and move.thing.id == self.source.id
        return not (uses_it or isinstance(move, Passes))

    def stands(self) -> bool:
        return super().stands() and in_force(self.table, self.source)
