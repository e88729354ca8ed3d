"""What a move must name beside its card: a target, a card to take, a place to pay from.

An action declares these. The engine lists legal moves by them, and the screen builds its buttons
from them, so neither needs to know the card.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.engine.lines import CardMove, Seen
from referee.engine.state.pieces import Card
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import Phrase, Term, say


class Pick(NamedTuple):
    """One value of a parameter, and the move with that value in it."""

    key: str
    value: Player | Term | Phrase
    move: CardMove


class Parameter:
    """One thing to pick."""

    def assumed(self, table: Table) -> Phrase | None:
        """If a move may leave it out: what is then taken for granted."""
        return None

    def prompt(self, table: Table, source: Term, move: CardMove) -> Phrase:
        raise NotImplementedError

    def picks(self, table: Table, move: CardMove) -> Iterable[Pick]:
        raise NotImplementedError


class Target(Parameter):
    def __init__(self, among: Callable[[Table, Player], Iterable[Player]]) -> None:
        self.among = among

    def prompt(self, table: Table, source: Term, move: CardMove) -> Phrase:
        return say("{source}: on whom? Tap a seat.", source=source)

    def picks(self, table: Table, move: CardMove) -> Iterator[Pick]:
        for target in self.among(table, table.players[move.player]):
            yield Pick(seat_key(target), target, replace(move, target=target.seat))


class CardToTake(Parameter):
    """One of the target's cards."""

    def __init__(self, *, from_hand: bool) -> None:
        self.from_hand = from_hand

    def prompt(self, table: Table, source: Term, move: CardMove) -> Phrase:
        return say("Which card does {player} lose?", player=owner_of(table, move))

    def picks(self, table: Table, move: CardMove) -> Iterator[Pick]:
        for card in owner_of(table, move).exposed_cards:
            yield Pick(card.id, card, replace(move, taking=Seen(card.id)))
        if self.from_hand:
            yield Pick("hand", say("From the hand"), move)


class OneOf(Parameter):
    """A card that one clause of the line names."""

    def __init__(
        self,
        phrase: Phrase,
        cards: Callable[[Table, CardMove], Iterable[Card]],
        put: Callable[[CardMove, Seen], CardMove],
    ) -> None:
        self.phrase = phrase
        self.cards = cards
        self.put = put

    def prompt(self, table: Table, source: Term, move: CardMove) -> Phrase:
        return self.phrase

    def picks(self, table: Table, move: CardMove) -> Iterator[Pick]:
        for card in self.cards(table, move):
            yield Pick(card.id, card, self.put(move, Seen(card.id)))


def seat_key(player: Player) -> str:
    return f"seat-{player.seat}"


def owner_of(table: Table, move: CardMove) -> Player:
    """The player that a move is aimed at; its own, if it names none."""
    return table.players[move.player if move.target is None else move.target]


def completions(
    table: Table, move: CardMove, parameters: Sequence[Parameter]
) -> Iterator[CardMove]:
    """The move with each value of each parameter, legal or not."""
    if not parameters:
        yield move
        return
    for pick in parameters[0].picks(table, move):
        yield from completions(table, pick.move, parameters[1:])
