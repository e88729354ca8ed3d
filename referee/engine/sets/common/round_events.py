"""The pile that High Noon and A Fistful of Cards share, turned in each round but the first."""

from referee.catalog.sets import SET_OF, SetFacts
from referee.engine.hooks.permissions import Prepares
from referee.engine.hooks.triggers import RoundStarts
from referee.engine.question import Steps
from referee.engine.rules.events import EventDeck, Reveal, turn_event
from referee.engine.rules.victory import leader
from referee.engine.state.pieces import Event
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say

ROUND = "round"


class RoundEvent(Event):
    deck = ROUND


class RoundReveal(Reveal):
    between_cards = True

    def stands(self) -> bool:
        return super().stands() and self.player is leader(self.table)


class RoundEvents(EventDeck, RoundStarts, Prepares):
    face_up = True

    def round_starts(self, table: Table, holder: Player) -> Steps:
        return turn_event(RoundReveal(table, holder, self)) if table.turn.number > 1 else None

    def sets(self, table: Table) -> list[SetFacts]:
        """Those whose events are in this pile."""
        ids = {SET_OF[event.id] for event in self.events(table)}
        return [facts for facts in table.ruleset.event_sets if facts.id in ids]

    def events_before_last(self, table: Table) -> int:
        return min(facts.events_before_last for facts in self.sets(table))

    def page(self, table: Table) -> str:
        return self.sets(table)[-1].name

    def check_may_come(self, table: Table, event: Event) -> None:
        super().check_may_come(table, event)
        pile, count = self.pile(table), self.events_before_last(table)
        is_due = len(pile.past) >= count and pile.complete
        if is_due and not event.last and len(self.sets(table)) > 1:
            phrase = say("A mixed stack has {count} events, then a last one.", count=count)
            raise Refusal(self.page(table), phrase)

    def preparation(self, table: Table) -> list[Phrase]:
        last = [event for event in self.events(table) if event.last]
        if len(last) == 1:
            steps = [
                say("Put {event} aside and shuffle the other events.", event=last),
                say("Stack them face up, with {event} at the bottom.", event=last),
            ]
        else:
            count = self.events_before_last(table)
            steps = [
                say("Put the last events aside: {events}.", events=last),
                say(
                    "Shuffle all the others together and keep {count} without looking.", count=count
                ),
                say(
                    "Stack them face up, with one of the last events, picked blind, at the bottom."
                ),
            ]
        first = say("{player} turns the first one in the second round.", player=leader(table))
        return [*steps, first]


ROUND_EVENTS = RoundEvents(ROUND)
