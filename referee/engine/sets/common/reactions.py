"""What the reactions and boosts of several sets are built from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.catalog.sets import CardKind
from referee.engine.action import Act, Action, Cost, Moment
from referee.engine.incidents import Strike
from referee.engine.lines import Seen
from referee.engine.parameters import Pick
from referee.engine.sets.base.brown_cards import BANG, BEER
from referee.engine.state.pieces import Card, Effect, Mark
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Term, say


class Avoid(Action):
    """The card that strikes does nothing to this player."""

    moment = Moment.OFFERED

    def __init__(self, strike: Strike, costs: Sequence[Cost] = ()) -> None:
        self.strike = strike
        self.costs = costs

    def resolve(self, table: Table, act: Act) -> None:
        self.strike.avoided = True
        card = self.strike.act.source
        table.tell(
            say("{card} does nothing to {player}.", card=card, player=act.player), act.source.id
        )


class Boost(Mark):
    """What is spent with one act, for as long as that is checked and resolved."""

    def __init__(self, card: Card, act: Act) -> None:
        super().__init__(card.id)
        self.act = act


def is_brown_card(source: Effect) -> bool:
    """Whether it is a playing card with a brown border."""
    return isinstance(source, Card) and source.facts.kind is CardKind.PLAYING and not source.stays


def is_bang_card(act: Act) -> bool:
    """Whether an act fires a BANG! card, or one that counts as it."""
    return act.source is BANG and act.meets is None


def check_is_bang_card(act: Act, boost: Card, ruling: str) -> None:
    if not is_bang_card(act):
        raise Refusal(ruling, say("{card} goes only with a {bang} card.", card=boost, bang=BANG))


def along_with(act: Act, thing: Term, word: str | None = None) -> Iterator[Pick]:
    """The variation that adds something after `with`, unless it is there already."""
    seen, move = Seen(word or thing.id), act.move
    if all(one.id != seen.id for one in move.along):
        label = say("With {thing}", thing=thing)
        yield Pick(f"with-{seen.id}", label, replace(move, along=(*move.along, seen)))


def is_beer_card(act: Act) -> bool:
    """Whether a real Beer is played, for life or for anything else."""
    return act.source is BEER and not act.converter
