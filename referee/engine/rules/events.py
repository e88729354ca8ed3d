"""The stack of events, turned at the start of each round but the first."""

from collections.abc import Iterable

from referee.engine.hooks import Effect, Event
from referee.engine.lines import Move, RevealsEvent
from referee.engine.question import Flow, Question
from referee.engine.rules.victory import decided
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say, say_n


def in_force(table: Table, event: Effect) -> bool:
    """Whether an event's own questions still stand. Unlike a card, it isn't played out."""
    return table.event is event and not decided(table)


def check_may_come(table: Table, event: Event) -> None:
    """Refuse an event that can't be on top of the stack."""
    if event is table.event or (event in table.past_events and not event.last):
        raise Refusal("events-start", say("{event} has already come up.", event=event))
    sets = table.box.event_sets
    before_last = min(one.events_before_last for one in sets)
    wanting = before_last - len(table.past_events)
    if event.last and wanting > 0 and table.events_complete:
        phrase = say_n(
            "{event} lies at the bottom, under {n} more event.",
            "{event} lies at the bottom, under {n} more events.",
            wanting,
            event=event,
        )
        raise Refusal(sets[-1].name, phrase)
    if not event.last and wanting <= 0 and len(sets) > 1 and table.events_complete:
        phrase = say("A mixed stack has {count} events, then a last one.", count=before_last)
        raise Refusal(sets[-1].name, phrase)


def events_to_come(table: Table) -> list[Event]:
    if table.event and table.event.last:
        return []
    reveal = Reveal(table, table.turn.player)
    events = table.box.events.values()
    return [event for event in events if reveal.accepts(RevealsEvent(0, event.id))]


class Reveal(Question[Event]):
    wrong_answer = "events-start"

    def prompt(self) -> Phrase:
        return say("{player} turns the next event.", player=self.player)

    def read(self, move: Move) -> Event:
        if not isinstance(move, RevealsEvent):
            raise self.unexpected()
        event = self.table.box.event(move.event)
        check_may_come(self.table, event)
        return event

    def candidates(self) -> Iterable[Move]:
        return [RevealsEvent(self.player.seat, id) for id in self.table.box.events]

    def stands(self) -> bool:
        table = self.table
        stack_is_left = not (table.event and table.event.last)
        leads = self.player is table.contest.leader(table)
        return super().stands() and stack_is_left and leads and not decided(table)


def turn_event(table: Table) -> Flow[None]:
    """Ask for the next event, if this turn brings one."""
    turn = table.turn
    question = Reveal(table, turn.player)
    if turn.number == 1 or turn.extra or not question.stands():
        return
    event = yield from question
    if event:
        for shown in (table.event, event):  # the one in force may have been set, not revealed
            if shown and shown not in table.past_events:
                table.past_events.append(shown)
        silenced = table.event and table.event.silences_abilities
        table.event, table.next_event = event, None
        if silenced:
            table.recheck_hands(*table.players)
        yield from event.arrives(table, turn.player) or ()
        table.release()
