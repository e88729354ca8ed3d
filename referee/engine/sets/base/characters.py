"""The base game's characters."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from referee.catalog.faces import Face, Suit
from referee.engine.action import Act, Moment, Need, Shot
from referee.engine.hooks.figures import CardsFlipped, ShotLimit
from referee.engine.hooks.listeners import abilities
from referee.engine.hooks.permissions import Hints, StandsIn, Usable
from referee.engine.hooks.triggers import AfterWound, BeforeShot, Departs, HandEmptied
from referee.engine.incidents import Departure, Transfer, Wound, Zone
from referee.engine.lines import DISCARD_PILE, Draws
from referee.engine.question import AnyQuestion, Flow, Steps
from referee.engine.rules.card_effects import Heal, check_hand_to_take
from referee.engine.rules.cards import by_option, draw, give_from_hand, pick_card, transfer
from referee.engine.rules.costs import HandCards
from referee.engine.rules.damage import Dying
from referee.engine.rules.draw_phase import ChangesDrawing, Draw, Drawing, VariedDrawing, cards_due
from referee.engine.rules.flips import HEART, Flip, cards_flipped
from referee.engine.rules.lookup import check_alive
from referee.engine.rules.play_phase import Play
from referee.engine.rules.shots import Defence, FlipsForMiss
from referee.engine.rules.suits import suit_of
from referee.engine.rules.waiting import release_empty_hands
from referee.engine.sets.base.brown_cards import BANG, MISSED, MissedCard, ReturnFire
from referee.engine.sets.base.discard_pile import has_discards
from referee.engine.state.pieces import Card, Character, Option
from referee.engine.state.player import Phase, Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, Term, say

SID_LIKE_BEER = Option(
    "sid-like-beer",
    "sid-timing",
    say(
        "{character} heals only when a {card} could be played",
        character=Term("sid-ketchum"),
        card=Term("beer"),
    ),
)


class BartCassidy(Character, AfterWound):
    def after_wound(self, table: Table, holder: Player, wound: Wound) -> Steps:
        return draw(table, holder, wound.amount, self) if wound.victim is holder else None


class ShowSecondCard(VariedDrawing):
    def candidates(self, table: Table, player: Player) -> Iterator[Draws]:
        for move in self.usual.candidates(table, player):
            yield move
            if not table.setup.counted or len(self._colours(table, move)) > 1:
                yield replace(move, showing="red")
                yield replace(move, showing="black")

    def check(self, table: Table, player: Player, move: Draws) -> None:
        if cards_due(table, player) < 2:
            self.usual.check(table, player, move)
            return
        self.usual.check(table, player, replace(move, showing=None))
        if len(self._colours(table, move)) > 1 and table.setup.counted:
            phrase = say("{player} must show the second card.", player=player)
            raise Refusal("black-jack-reveal", phrase)

    def draw(self, table: Table, player: Player, move: Draws, count: int) -> Flow[None]:
        yield from self.usual.draw(table, player, move, count)
        if cards_due(table, player) >= 2 and self._colours(table, move) == {True}:
            yield from draw(table, player, 1, BLACK_JACK)

    def _colours(self, table: Table, move: Draws) -> set[bool]:
        """Whether the second card counts as red; both if the line leaves that open."""
        if isinstance(move.showing, Face):
            suits = {face.suit for face in table.ruleset.faces_like(move.showing)}
        else:
            wanted = {"red": [True], "black": [False], None: [True, False]}[move.showing]
            suits = {suit for suit in Suit if suit.is_red in wanted}
        return {suit_of(table, Face(None, suit)).is_red for suit in suits}


class BlackJack(Character, ChangesDrawing, Hints):
    def drawing(self, usual: Drawing) -> Drawing:
        return ShowSecondCard(usual)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw) and cards_due(table, holder) >= 2:
            return say("shows the second card; a red one earns another")
        return None


class CalamityJanet(Character, StandsIn, Hints):
    stand_ins_for = (BANG, MISSED)

    def stands_in(
        self, table: Table, holder: Player, held: Card, wanted: Card, need: Need | None
    ) -> bool:
        return isinstance(held, MissedCard) if wanted is BANG else held is BANG

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, (Defence, ReturnFire)):
            return say("{first} and {second} stand for each other", first=BANG, second=MISSED)
        return None


class ElGringo(Character, AfterWound):
    def after_wound(self, table: Table, holder: Player, wound: Wound) -> Flow[None]:
        by = wound.by
        for _ in range(wound.amount if wound.victim is holder else 0):
            if by and by.alive and not by.lacks(1):
                yield from give_from_hand(table, by, holder)
                phrase = say(
                    "{player} takes a card from the hand of {other} ({source}).",
                    player=holder,
                    other=by,
                    source=self,
                )
                table.tell(phrase, self.id)
                yield from release_empty_hands(table)


class FirstFromAHand(VariedDrawing):
    def candidates(self, table: Table, player: Player) -> Iterator[Draws]:
        for move in self.usual.candidates(table, player):
            yield move
            if move.source is None:
                yield from (replace(move, source=other.seat) for other in table.others(player))

    def check(self, table: Table, player: Player, move: Draws) -> None:
        if isinstance(move.source, int) and not move.taking:
            owner = check_alive(table.players[move.source])
            if owner is player:
                phrase = say("{player} can't take from their own hand.", player=player)
                raise Refusal("own-hand", phrase)
            check_hand_to_take(owner)
            move = replace(move, source=None)
        self.usual.check(table, player, move)

    def draw(self, table: Table, player: Player, move: Draws, count: int) -> Flow[None]:
        if isinstance(move.source, int) and not move.taking:
            yield from pick_card(table, player, table.players[move.source], None, keep=True)
            move, count = replace(move, source=None), count - 1
        if player.alive:
            yield from self.usual.draw(table, player, move, count)


class JesseJones(Character, ChangesDrawing, Hints):
    def drawing(self, usual: Drawing) -> Drawing:
        return FirstFromAHand(usual)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        return say("may draw the first card from a hand") if isinstance(question, Draw) else None


class Jourdonnais(Character, FlipsForMiss):
    wanted = HEART


class KitCarlson(Character, Hints):
    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            return say("looks at 3 cards and keeps {count}", count=min(3, cards_due(table, holder)))
        return None


class FlipsOneMore(CardsFlipped, Hints):
    def cards_flipped(self, count: int) -> int:
        return count + 1

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        flips = isinstance(question, Flip) or (isinstance(question, Defence) and question.untried())
        if flips and holder is question.player:
            return say("turns up {count} cards and picks one", count=cards_flipped(table, holder))
        return None


class LuckyDuke(Character, FlipsOneMore):
    pass


class FirstFromTheDiscards(VariedDrawing):
    def candidates(self, table: Table, player: Player) -> Iterator[Draws]:
        for move in self.usual.candidates(table, player):
            yield move
            if move.source is None:
                yield replace(move, source=DISCARD_PILE)

    def check(self, table: Table, player: Player, move: Draws) -> None:
        if move.source == DISCARD_PILE:
            if not has_discards(table):
                raise Refusal("pedro-top-only", say("The discard pile is empty."))
            move = replace(move, source=None)
        self.usual.check(table, player, move)

    def draw(self, table: Table, player: Player, move: Draws, count: int) -> Flow[None]:
        if move.source == DISCARD_PILE:
            yield from transfer(table, Transfer(Zone.DISCARDS, Zone.HAND, None, player))
            move, count = replace(move, source=None), count - 1
        yield from self.usual.draw(table, player, move, count)


class PedroRamirez(Character, ChangesDrawing, Hints):
    def drawing(self, usual: Drawing) -> Drawing:
        return FirstFromTheDiscards(usual)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            return say("may draw the first card from the discard pile")
        return None


class HealAtAnyTime(Heal):
    moment = Moment.ANY

    def check_timing(self, table: Table, act: Act, question: AnyQuestion) -> None:
        if table.agreed(SID_LIKE_BEER) and not self._beer_could_be_played(act.player, question):
            phrase = say("{source} can't be used now.", source=act.source)
            raise Refusal(SID_LIKE_BEER.ruling, by_option(table, SID_LIKE_BEER, phrase))

    def _beer_could_be_played(self, player: Player, question: AnyQuestion) -> bool:
        if isinstance(question, Draw):
            in_time = question.successor() is not None
        elif isinstance(question, Play):
            in_time = question.table.turn.phase is Phase.PLAY
        else:
            in_time = isinstance(question, Dying)
        return in_time and question.player is player

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        if act.player is not table.turn.player and act.player not in table.dying:
            phrase = say("The ability of {source} may be used at any time.", source=act.source)
            table.tell(by_option(table, SID_LIKE_BEER, phrase), SID_LIKE_BEER.ruling)
        return super().resolve(table, act)


class SidKetchum(Character, Usable, Hints):
    use = HealAtAnyTime(1, costs=[HandCards(2)])

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        return say("may discard 2 cards for 1 life") if isinstance(question, Dying) else None


class SlabTheKiller(Character, BeforeShot, Hints):
    def before_shot(self, table: Table, holder: Player, shot: Shot) -> None:
        if shot.by is holder and shot.source is BANG:
            shot.needed = 2

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        fired = isinstance(question, Defence) and holder is question.opponent
        return say("two {card} needed", card=MISSED) if fired and question.source is BANG else None


class SuzyLafayette(Character, HandEmptied, Hints):
    def hand_emptied(self, table: Table, holder: Player) -> Flow[None]:
        return draw(table, holder, 1, self)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Play) and holder.hand is None:
            return say("draws a card whenever the hand is empty")
        return None


class VultureSam(Character, Departs):
    def departs(self, table: Table, holder: Player, departure: Departure) -> Flow[None]:
        dead = departure.player
        heirs = [one for one in table.others(dead) if abilities(table, one, VultureSam)]
        if holder not in heirs[:1]:  # the first shares the cards out for all
            return
        for heir in heirs:
            args = {"heir": heir, "player": dead, "source": self}
            if len(heirs) == 1:
                table.tell(
                    say("{heir} takes all the cards of {player} ({source}).", **args), self.id
                )
            else:
                phrase = say("{heir} takes every second card of {player} ({source}).", **args)
                table.tell(phrase, self.id)
        for card, heir in zip([*[None] * (dead.hand or 0), *dead.exposed_cards], cycle(heirs)):
            origin = Zone.IN_PLAY if card else Zone.HAND
            yield from transfer(table, Transfer(origin, Zone.HAND, dead, heir, card=card))


class WillyTheKid(Character, ShotLimit):
    def shot_limit(self, limit: float) -> float:
        return math.inf


BLACK_JACK = BlackJack("black-jack")

CHARACTERS = [
    BartCassidy("bart-cassidy"),
    BLACK_JACK,
    CalamityJanet("calamity-janet"),
    ElGringo("el-gringo"),
    JesseJones("jesse-jones"),
    Jourdonnais("jourdonnais"),
    KitCarlson("kit-carlson"),
    LuckyDuke("lucky-duke"),
    Character("paul-regret", cover=1),
    PedroRamirez("pedro-ramirez"),
    Character("rose-doolan", sight=1),
    SidKetchum("sid-ketchum"),
    SlabTheKiller("slab-the-killer"),
    SuzyLafayette("suzy-lafayette"),
    VultureSam("vulture-sam"),
    WillyTheKid("willy-the-kid"),
]
