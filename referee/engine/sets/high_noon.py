"""High Noon, with the two extra events of The Bullet."""

from functools import partial

from referee.catalog.faces import Suit
from referee.catalog.sets import Border
from referee.engine.action import Act
from referee.engine.hooks import Effect, Event, Need
from referee.engine.question import AnyQuestion, Flow
from referee.engine.rules.choices import Choice, OptionalChoice
from referee.engine.rules.damage import wound
from referee.engine.sets.base.brown_cards import BANG, BEER
from referee.engine.state.player import Player
from referee.engine.state.ruleset import RuleSet
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, Term, say


class Blessing(Event):
    every_suit = Suit.HEARTS


class Curse(Event):
    every_suit = Suit.SPADES


class GhostTown(Event):
    def calls_back(self, table: Table, player: Player) -> bool:
        return True

    def bring_back(self, table: Table, player: Player) -> None:
        table.restore(player, life=0)

    def cards_drawn(self, holder: Player, count: int) -> int:
        return count + holder.ghost

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        return (
            say("a ghost draws 3, can't die, and leaves after this turn") if holder.ghost else None
        )


class GoldRush(Event):
    turn_step = -1


class Hangover(Event):
    silences_abilities = True


class Shootout(Event):
    def bang_limit(self, limit: float) -> float:
        return max(limit, 2)


def _blue_cards(player: Player) -> list[str]:
    return [card.id for card in player.in_play if card.border is Border.BLUE]


class TheDaltons(Event):
    def arrives(self, table: Table, revealer: Player) -> Flow[None]:
        for player in (revealer, *table.others(revealer)):
            phrase = say("{player} gives up a blue card.", player=player)
            choice = Choice(table, player, self, phrase, partial(_blue_cards, player))
            if choice.stands() and (card := (yield from choice)):
                table.discard_from_play(player, table.box.cards[card])


class TheDoctor(Event):
    def arrives(self, table: Table, revealer: Player) -> None:
        lowest = min(player.life for player in table.living())
        for player in table.living():
            if player.life == lowest:
                table.heal(player, 1)


def _banned(event: Event, act: Act) -> Refusal:
    phrase = say(
        "{player} can't play {card} under {event}.", player=act.player, card=act.source, event=event
    )
    return Refusal("banned", phrase)


class TheReverend(Event):
    def check_act(self, table: Table, act: Act) -> None:
        if act.source is BEER:
            raise _banned(self, act)


class TheSermon(Event):
    def check_act(self, table: Table, act: Act) -> None:
        if act.source is BANG and act.player is table.turn.player:
            raise _banned(self, act)


class Thirst(Event):
    def cards_drawn(self, holder: Player, count: int) -> int:
        return 1


class TrainArrival(Event):
    def after_draw(self, table: Table, holder: Player) -> None:
        table.draw(holder, 1, self)


class HighNoon(Event):
    def turn_starts(self, table: Table, holder: Player) -> Flow[None]:
        table.tell(say("{event} strikes {player}.", event=self, player=holder), "high-noon-damage")
        yield from wound(table, holder, 1, None)


class OnlySuit(Effect):
    """The suit named for Handcuffs, which binds its player for the turn."""

    def __init__(self, event: Event, suit: Suit) -> None:
        super().__init__(event.id)
        self.event = event
        self.suit = suit

    def check_act(self, table: Table, act: Act) -> None:
        played = act.from_hand and act.meets is not Need.RETURN_FIRE  # those are only discarded
        if not played or table.event is not self.event:
            return
        if not act.suits_pass(table, lambda suit: suit is self.suit):
            phrase = say(
                "{player} named {suit} for {event}, and may play no other suit.",
                player=act.player,
                suit=Term(self.suit),
                event=self,
            )
            raise Refusal(self.id, phrase)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        return say("only {suit} may be played", suit=self.suit.symbol)


class Handcuffs(Event):
    asks_after_draw = True

    def after_draw(self, table: Table, holder: Player) -> Flow[None]:
        phrase = say("{player} names a suit for this turn.", player=holder)
        choice = Choice(table, holder, self, phrase, lambda: list(Suit))
        if suit := (yield from choice):
            table.turn.effects.append(OnlySuit(self, Suit(suit)))


class NewIdentity(Event):
    life = 2

    def turn_starts(self, table: Table, holder: Player) -> Flow[None]:
        def spare() -> list[str]:
            taken = {player.character.id for player in table.players}
            return [id for id in table.box.characters if id not in taken]

        phrase = say("{player} may become their spare character.", player=holder)
        if chosen := (yield from OptionalChoice(table, holder, self, phrase, spare)):
            holder.character, holder.borrowed = table.box.characters[chosen], None
            table.restore(holder, self.life)
            phrase = say(
                "{player} is now {character}, with 2 bullets.",
                player=holder,
                character=holder.character,
            )
            table.tell(phrase, "new-identity-life")
            table.recheck_hands(holder)


RULES = RuleSet(
    events=[
        Blessing("blessing"),
        Curse("curse"),
        GhostTown("ghost-town"),
        GoldRush("gold-rush"),
        Hangover("hangover"),
        Shootout("shootout"),
        TheDaltons("the-daltons"),
        TheDoctor("the-doctor"),
        TheReverend("the-reverend"),
        TheSermon("the-sermon"),
        Thirst("thirst"),
        TrainArrival("train-arrival"),
        Handcuffs("handcuffs"),
        NewIdentity("new-identity"),
        HighNoon("high-noon"),
    ]
)
