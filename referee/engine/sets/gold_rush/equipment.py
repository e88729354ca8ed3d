"""The equipment. What a card's `play` does is what buying it does."""

from collections.abc import Iterator

from referee.catalog.faces import Face, Suit
from referee.engine.action import Act, Action, Aim, Need
from referee.engine.hooks.figures import CardsDrawn, HandLimit
from referee.engine.hooks.triggers import AfterWound, Departs, TurnEnds
from referee.engine.incidents import Departure, Wound
from referee.engine.lines import Draws, Flips, Move
from referee.engine.question import Flow, Steps
from referee.engine.rules.card_effects import (
    PUT_DOWN,
    DrawCards,
    Heal,
    PutDownAnywhere,
    heal_or_say_why,
)
from referee.engine.rules.cards import deal, draw
from referee.engine.rules.choices import Prompted
from referee.engine.rules.draw_phase import ChangesDrawing, Drawing, VariedDrawing
from referee.engine.rules.flips import cards_flipped, counts
from referee.engine.rules.healing import heal
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.suits import suit_of
from referee.engine.sets.base.brown_cards import BANG, BEER, CAT_BALOU, DUEL, GENERAL_STORE, PANIC
from referee.engine.sets.base.characters import FlipsOneMore
from referee.engine.sets.common.diamonds import IgnoresDiamonds
from referee.engine.sets.common.extra_turns import ExtraTurn
from referee.engine.sets.common.imitators import Imitator
from referee.engine.sets.gold_rush.nuggets import Nuggets, earn
from referee.engine.state.pieces import Mark
from referee.engine.state.player import Phase, Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say, say_n


class Equipment(ActiveCard):
    exposed = False


class Bottle(Equipment, Imitator):
    models = (PANIC, BEER, BANG)


class Pardner(Equipment, Imitator):
    models = (GENERAL_STORE, DUEL, CAT_BALOU)


class SuitsFlipped(Prompted[int]):
    """The answer is how many different suits were turned up."""

    cards = 4

    def read(self, move: Move) -> int:
        if not (isinstance(move, Flips) and isinstance(move.result, Face)):
            raise self.unexpected()
        faces, due = (move.result, *move.more), cards_flipped(self.table, self.player, self.cards)
        for face in faces:
            self.table.ruleset.faces_like(face)
        if len(faces) != due:
            phrase = say(
                "{player} turns up {count} cards for {card}.",
                player=self.player,
                count=due,
                card=self.source,
            )
            raise Refusal("rhum-count", phrase)
        return len({suit_of(self.table, face) for face in faces})

    def candidates(self) -> Iterator[Move]:
        due = cards_flipped(self.table, self.player, self.cards)
        for suits in range(1, len(Suit) + 1):
            first, *more = (Face(None, list(Suit)[min(place, suits - 1)]) for place in range(due))
            yield Flips(self.player.seat, first, tuple(more))

    def label(self, move: Move) -> Phrase | None:
        if isinstance(move, Flips) and isinstance(move.result, Face):
            return say_n("{n} suit", "{n} suits", len({move.result, *move.more}))
        return None


class Rhum(Action):
    def resolve(self, table: Table, act: Act) -> Flow[None]:
        phrase = say("How many different suits does {player} turn up?", player=act.player)
        while suits := (yield from SuitsFlipped(table, act.player, act.source, phrase)):
            if (yield from counts(table, act.player, act.source, SuitsFlipped.cards)):
                yield from heal_or_say_why(table, act, suits)
                return


class Rushing(Mark, TurnEnds):
    def turn_ends(self, table: Table, holder: Player) -> Flow[None]:
        yield from heal(table, holder, holder.max_life)
        RUSH_TURN.grant(table, holder)


class Rush(Action):
    def resolve(self, table: Table, act: Act) -> None:
        table.turn.phase = Phase.DISCARD
        table.mark_turn(RUSHING)
        phrase = say("{player} discards and ends the turn, and then heals.", player=act.player)
        table.tell(phrase, "gold-rush-card-discards")


def _points_before_the_last(wound: Wound) -> int:
    return min(wound.amount, wound.life_before - 1)


class Boots(Equipment, AfterWound):
    def after_wound(self, table: Table, holder: Player, wound: Wound) -> Steps:
        count = _points_before_the_last(wound) if wound.victim is holder else 0
        return draw(table, holder, count, self) if count > 0 else None


class Calumet(Equipment, IgnoresDiamonds):
    def ignores(self, table: Table, act: Act) -> bool:
        return act.source is not DUEL and super().ignores(table, act)


class GoldPan(Equipment):
    uses_per_turn = 2


class GunBelt(Equipment, HandLimit):
    def hand_limit(self, limit: int) -> int:
        return max(limit, 8)


class Horseshoe(Equipment, FlipsOneMore):
    pass


class LuckyCharm(Equipment, AfterWound):
    def after_wound(self, table: Table, holder: Player, wound: Wound) -> None:
        if wound.victim is holder:
            earn(table, holder, max(0, _points_before_the_last(wound)))


class OneMoreFromTheDeck(VariedDrawing):
    """Adds to a card that is taken from play in place of the whole draw."""

    def draw(self, table: Table, player: Player, move: Draws, count: int) -> Flow[None]:
        yield from self.usual.draw(table, player, move, count)
        if move.taking:
            yield from deal(table, player, 1)


class Pickaxe(Equipment, CardsDrawn, ChangesDrawing):
    def drawing(self, usual: Drawing) -> Drawing:
        return usual if usual.replaces_others else OneMoreFromTheDeck(usual)

    def cards_drawn(self, table: Table, holder: Player, count: int) -> int:
        return count + 1


class WantedPoster(Equipment, Departs):
    def departs(self, table: Table, holder: Player, departure: Departure) -> Flow[None]:
        killer = departure.by
        if departure.player is holder and killer and killer.alive:
            yield from draw(table, killer, 2, self)
            earn(table, killer, 1)


RUSHING = Rushing("gold-rush-equipment")
RUSH_TURN = ExtraTurn(RUSHING.id, "gold-rush-turn")
_LIFE_FOR_GOLD = Heal(1, costs=[Nuggets(2)])

EQUIPMENT = [
    Equipment("shot", Heal(1, aim=Aim.ANYONE)),
    Bottle("bottle"),
    Pardner("pardner"),
    Equipment("rhum", Rhum()),
    Equipment("union-pacific", DrawCards(4)),
    Equipment(RUSHING.id, Rush()),
    Boots("boots", PUT_DOWN),
    Calumet("calumet", PUT_DOWN),
    GoldPan("gold-pan", PUT_DOWN, use=DrawCards(1, costs=[Nuggets(1)])),
    GunBelt("gun-belt", PUT_DOWN),
    Horseshoe("horseshoe", PUT_DOWN),
    LuckyCharm("lucky-charm", PUT_DOWN),
    Pickaxe("pickaxe", PUT_DOWN),
    Equipment("rucksack", PUT_DOWN, use=_LIFE_FOR_GOLD, meets=Need.RESCUE, answer=_LIFE_FOR_GOLD),
    WantedPoster("wanted", PutDownAnywhere()),
]
