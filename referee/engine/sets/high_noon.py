"""High Noon, with the two extra events of The Bullet."""

from functools import partial

from referee.catalog.faces import Suit
from referee.engine.action import Act, Need
from referee.engine.hooks.figures import CardsDrawn, ShotLimit, SuitShown, TurnStep
from referee.engine.hooks.permissions import ChecksActs, Hints, SilencesAbilities
from referee.engine.hooks.triggers import AfterDraw, CallsBack, GameStarts, TurnPasses, TurnStarts
from referee.engine.incidents import Departure, Wound
from referee.engine.question import AnyQuestion, Flow, Steps
from referee.engine.rules.cards import discard_from_play, draw
from referee.engine.rules.choices import CharacterChoice, Choice
from referee.engine.rules.costs import cards_played_along, is_played_card
from referee.engine.rules.damage import leave, wound
from referee.engine.rules.draw_phase import Draw, draw_balance
from referee.engine.rules.events import Arrives
from referee.engine.rules.healing import heal
from referee.engine.rules.suits import suit_of, suits_pass
from referee.engine.rules.waiting import recheck_hands
from referee.engine.sets.base.brown_cards import BANG, BEER
from referee.engine.sets.common.ghosts import Lifeless, OneTurnVisits
from referee.engine.sets.common.round_events import ROUND_EVENTS, RoundEvent
from referee.engine.state.pieces import Event, Mark
from referee.engine.state.player import Player
from referee.engine.state.ruleset import Expansion
from referee.engine.state.table import Table
from referee.engine.verdicts import LifeChange, Refusal
from referee.phrase import Phrase, Term, say


class Blessing(RoundEvent, SuitShown):
    def suit_shown(self, suit: Suit) -> Suit:
        return Suit.HEARTS


class Curse(RoundEvent, SuitShown):
    def suit_shown(self, suit: Suit) -> Suit:
        return Suit.SPADES


class TownGhost(Lifeless, TurnPasses):
    def turn_passes(self, table: Table, holder: Player) -> Flow[None]:
        table.tell(say("The ghost of {player} leaves.", player=holder), "ghost-presence")
        return leave(table, Departure(holder))


class GhostsOfTheTown(OneTurnVisits, CardsDrawn):
    """A rule of the set's rather than the event's, so that an ability starts from these 3 cards."""

    def cards_drawn(self, table: Table, holder: Player, count: int) -> int:
        return count + (self.mark in holder.marks and GHOST_TOWN in table.events)


class GhostTown(RoundEvent, CallsBack, Hints):
    def calls_back(self, table: Table, player: Player) -> bool:
        return True

    def bring_back(self, table: Table, player: Player) -> None:
        table.tell(say("{player} is back as a ghost.", player=player))
        table.restore(player, 0)
        table.mark_player(player, TOWN_GHOST)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if TOWN_GHOST in holder.marks:
            return say("a ghost draws 3, can't die, and leaves after this turn")
        return None


class GoldRush(RoundEvent, TurnStep):
    def turn_step(self, step: int) -> int:
        return -1


class Hangover(RoundEvent, SilencesAbilities):
    def silences(self, table: Table, player: Player) -> bool:
        return True


class Shootout(RoundEvent, ShotLimit):
    def shot_limit(self, limit: float) -> float:
        return max(limit, 2)


def _blue_cards(player: Player) -> list[str]:
    return [card.id for card in player.in_play if card.counts_as_blue]


class TheDaltons(RoundEvent, Arrives):
    def arrives(self, table: Table, revealer: Player) -> Flow[None]:
        for player in table.clockwise(revealer):
            phrase = say("{player} gives up a blue card.", player=player)
            choice = Choice(table, player, self, phrase, partial(_blue_cards, player))
            if choice.stands() and (card := (yield from choice)):
                yield from discard_from_play(table, player, table.ruleset.cards[card])


class TheDoctor(RoundEvent, Arrives):
    def arrives(self, table: Table, revealer: Player) -> Flow[None]:
        patients = [player for player in table.living() if not player.lifeless]
        lowest = min((player.life for player in patients), default=0)
        for player in patients:
            if player.life == lowest:
                yield from heal(table, player, 1)


def _banned(event: Event, act: Act) -> Refusal:
    phrase = say(
        "{player} can't play {card} under {event}.", player=act.player, card=act.source, event=event
    )
    return Refusal("banned", phrase)


class TheReverend(RoundEvent, ChecksActs):
    def check_act(self, table: Table, act: Act) -> None:
        if act.source is BEER:
            raise _banned(self, act)


class TheSermon(RoundEvent, ChecksActs):
    def check_act(self, table: Table, act: Act) -> None:
        if act.source is BANG and act.player is table.turn.player:
            raise _banned(self, act)


class Thirst(RoundEvent, CardsDrawn):
    def cards_drawn(self, table: Table, holder: Player, count: int) -> int:
        return 1


class TrainArrival(RoundEvent, AfterDraw, Hints):
    extra_cards = 1

    def after_draw(self, table: Table, holder: Player) -> Steps:
        is_given_up = draw_balance(table, holder) < 0
        return None if is_given_up else draw(table, holder, self.extra_cards, self)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        return say("draw one more card after phase 1") if isinstance(question, Draw) else None


class HighNoon(RoundEvent, TurnStarts):
    def turn_starts(self, table: Table, holder: Player) -> Flow[None]:
        table.tell(say("{event} strikes {player}.", event=self, player=holder), "high-noon-damage")
        return wound(table, Wound(holder, source=self))


class OnlySuit(Mark, ChecksActs, Hints):
    """The suit named for Handcuffs, which binds its player for the turn."""

    def __init__(self, suit: Suit) -> None:
        super().__init__("handcuffs", f"only-{suit}")
        self.suit = suit

    def check_act(self, table: Table, act: Act) -> None:
        if table.ruleset.events[self.id] not in table.events:
            return
        played = is_played_card(act) and act.meets is not Need.RETURN_FIRE  # those are discarded
        along = [table.ruleset.copies[card.id] for card in cards_played_along(act)]
        fits = all(any(suit_of(table, face) is self.suit for face in faces) for faces in along)
        if not fits or (played and not suits_pass(table, act, lambda suit: suit is self.suit)):
            phrase = say(
                "{player} named {suit} for {event}, and may play no other suit.",
                player=act.player,
                suit=Term(self.suit),
                event=self,
            )
            raise Refusal(self.id, phrase)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        return say("only {suit} may be played", suit=self.suit.symbol)


class Handcuffs(RoundEvent, AfterDraw):
    asks_after_draw = True

    def after_draw(self, table: Table, holder: Player) -> Flow[None]:
        phrase = say("{player} names a suit for this turn.", player=holder)
        if suit := (yield from Choice(table, holder, self, phrase, lambda: list(Suit))):
            table.mark_turn(ONLY_SUIT[Suit(suit)])


class NewIdentity(RoundEvent, TurnStarts):
    life = 2

    def turn_starts(self, table: Table, holder: Player) -> Flow[None]:
        def spare() -> list[str]:
            taken = {player.character.id for player in table.players}
            return [id for id in table.ruleset.characters if id not in taken]

        phrase = say("{player} may become their spare character.", player=holder)
        if chosen := (yield from CharacterChoice(table, holder, self, phrase, spare)):
            character = table.ruleset.characters[chosen]
            table.give_character(holder, character)
            if not holder.lifeless:
                self._set_life(table, holder)
            yield from recheck_hands(table, holder)
            if isinstance(character, GameStarts):
                yield from character.game_starts(table, holder) or ()

    def _set_life(self, table: Table, holder: Player) -> None:
        change = LifeChange(holder.seat, self.life - holder.life)
        table.restore(holder, self.life)
        phrase = say(
            "{player} is now {character}, with 2 life.",
            player=holder,
            character=holder.character,
        )
        table.tell(phrase, "new-identity-life", life=change)


GHOST_TOWN = GhostTown("ghost-town")
TOWN_GHOST = TownGhost(GHOST_TOWN.id)
ONLY_SUIT = {suit: OnlySuit(suit) for suit in Suit}

EXPANSION = Expansion(
    events=[
        Blessing("blessing"),
        Curse("curse"),
        GHOST_TOWN,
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
    ],
    rules=[ROUND_EVENTS, GhostsOfTheTown(TOWN_GHOST)],
    marks=[TOWN_GHOST, *ONLY_SUIT.values()],
)
