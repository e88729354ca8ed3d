"""Piles of events. Each belongs to a set, which says when its top card is turned."""

from collections.abc import Iterable

from referee.engine.hooks.listeners import silenced, table_wide
from referee.engine.lines import Move, RevealsEvent
from referee.engine.question import Flow, Question, Steps
from referee.engine.rules.victory import decided
from referee.engine.rules.waiting import recheck_hands, release
from referee.engine.state.pieces import Effect, Event, SetRule
from referee.engine.state.player import Player
from referee.engine.state.table import Pile, Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say, say_n


class Arrives:
    """The hook of an event that does something as it is turned."""

    def arrives(self, table: Table, revealer: Player) -> Steps:
        raise NotImplementedError


class EventDeck(SetRule):
    """The rules of one pile. Its id is the `deck` of its events."""

    face_up = False  # everyone sees the next event

    def pile(self, table: Table) -> Pile:
        return table.piles[self.id]

    def events(self, table: Table) -> list[Event]:
        return [event for event in table.ruleset.events.values() if event.deck == self.id]

    def is_spent(self, table: Table) -> bool:
        current = self.pile(table).current
        return bool(current and current.last)

    def events_before_last(self, table: Table) -> int:
        raise NotImplementedError

    def page(self, table: Table) -> str:
        """The page that says how the pile is built."""
        raise NotImplementedError

    def check_may_come(self, table: Table, event: Event) -> None:
        """Refuse an event that can't be on top of the pile."""
        pile = self.pile(table)
        if event.deck != self.id:
            raise Refusal(self.page(table), say("{event} is in another pile.", event=event))
        if event is pile.current or (event in pile.past and not event.last):
            raise Refusal("events-start", say("{event} has already come up.", event=event))
        wanting = self.events_before_last(table) - len(pile.past)
        if event.last and wanting > 0 and pile.complete:
            phrase = say_n(
                "{event} lies at the bottom, under {n} more event.",
                "{event} lies at the bottom, under {n} more events.",
                wanting,
                event=event,
            )
            raise Refusal(self.page(table), phrase)

    def to_come(self, table: Table) -> list[Event]:
        if self.is_spent(table):
            return []
        question = Reveal(table, table.turn.player, self)
        return [one for one in self.events(table) if question.accepts(RevealsEvent(0, one.id))]


class Reveal(Question[Event]):
    wrong_answer = "events-start"

    def __init__(self, table: Table, player: Player, deck: EventDeck) -> None:
        super().__init__(table, player)
        self.deck = deck
        self.settled = False  # by a correction

    def prompt(self) -> Phrase:
        return say("{player} turns the next event.", player=self.player)

    def read(self, move: Move) -> Event:
        if not isinstance(move, RevealsEvent):
            raise self.unexpected()
        event = self.table.ruleset.event(move.event)
        self.deck.check_may_come(self.table, event)
        return event

    def candidates(self) -> Iterable[Move]:
        return [RevealsEvent(self.player.seat, one.id) for one in self.deck.events(self.table)]

    def stands(self) -> bool:
        table = self.table
        return super().stands() and not (
            self.settled or self.deck.is_spent(table) or decided(table)
        )


def is_lifted(table: Table, source: Effect) -> bool:
    """Whether it is an event that has ended. Unlike a card, an event isn't played out."""
    return isinstance(source, Event) and (source not in table.events or decided(table))


def events_to_come(table: Table) -> list[Event]:
    """What may lie on top of a pile that is face up."""
    decks = table_wide(table, EventDeck)
    return [event for deck in decks if deck.face_up for event in deck.to_come(table)]


def put_on_top(table: Table, event: Event) -> None:
    """Make an event the one in force, as the next of its pile."""
    pile = table.piles[event.deck]
    for shown in (pile.current, event):  # the one in force may have been set, not revealed
        if shown and shown not in pile.past:
            pile.past.append(shown)
    pile.current, pile.next = event, None
    table.unjudged = True


def turn_event(question: Reveal) -> Flow[None]:
    """Ask for the next event of a pile, and put it in force."""
    table = question.table
    event = (yield from question) if question.stands() else None
    if event:
        were_silent = [player for player in table.players if silenced(table, player)]
        put_on_top(table, event)
        yield from recheck_hands(table, *were_silent)
        if isinstance(event, Arrives):
            yield from event.arrives(table, question.player) or ()
        yield from release(table)
