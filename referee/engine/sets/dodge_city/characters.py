"""Dodge City's characters, and The Bullet's three."""

from collections.abc import Iterator

from referee.engine.action import Act, Range
from referee.engine.hooks.figures import CardsDrawn, HandLimit
from referee.engine.hooks.permissions import Hints, IdlesCards, StandsIn, Usable
from referee.engine.hooks.triggers import (
    AfterTransfer,
    BeforeDraw,
    BeforeHealing,
    Departs,
    GameStarts,
    Resolved,
    TurnEnds,
)
from referee.engine.incidents import Departure, Healing, Transfer, Why, Zone
from referee.engine.lines import Draws, Seen
from referee.engine.question import AnyQuestion, Flow, Steps
from referee.engine.rules.card_effects import DrawCards, Shoot
from referee.engine.rules.cards import deal, discard_from_play, draw, pick_card
from referee.engine.rules.choices import CharacterChoice
from referee.engine.rules.costs import HandCards, LifePoint
from referee.engine.rules.draw_phase import ChangesDrawing, Draw, Drawing, VariedDrawing, cards_due
from referee.engine.rules.healing import heal
from referee.engine.rules.lookup import check_alive, exposed_card
from referee.engine.rules.shots import Defence
from referee.engine.rules.waiting import recheck_hands
from referee.engine.sets.base.brown_cards import BEER, GENERAL_STORE, MISSED, GeneralStore
from referee.engine.sets.common.diamonds import IgnoresDiamonds
from referee.engine.state.pieces import Card, Character, SetRule
from referee.engine.state.player import Phase, Player
from referee.engine.state.table import Table
from referee.phrase import Phrase, say


class ApacheKid(Character, IgnoresDiamonds):
    pass


class BelleStar(Character, IdlesCards, Hints):
    def idles(self, table: Table, owner: Player, card: Card) -> bool:
        return owner is not table.turn.player

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        fired = isinstance(question, Defence) and holder is question.opponent
        if fired and holder is table.turn.player and question.player.in_play:
            return say("other players' cards in play do nothing")
        return None


class BillNoface(Character, CardsDrawn):
    def cards_drawn(self, table: Table, holder: Player, count: int) -> int:
        return 1 + holder.max_life - holder.life


class ChuckWengam(Character, Usable):
    use = DrawCards(2, costs=[LifePoint("chuck-not-last-life")])


class DocHolyday(Character, Usable):
    use = Shoot(Range.WEAPON, costs=[HandCards(2)])
    uses_per_turn = 1


class ElenaFuente(Character, StandsIn, Hints):
    stand_ins_for = (MISSED,)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Defence) and holder is question.player:
            return say("any hand card serves as {card}", card=MISSED)
        return None


class GregDigger(Character, Departs):
    def departs(self, table: Table, holder: Player, departure: Departure) -> Flow[None]:
        if holder.alive:
            yield from heal(table, holder, 2)


class HerbHunter(Character, Departs):
    def departs(self, table: Table, holder: Player, departure: Departure) -> Steps:
        return draw(table, holder, 2, self) if holder.alive else None


class JoseDelgado(Character, Usable):
    use = DrawCards(2, costs=[HandCards(1)])
    uses_per_turn = 2


class MollyStark(Character, Resolved, Hints):
    def resolved(self, table: Table, holder: Player, act: Act) -> None:
        if act.player is holder and act.from_hand and holder is not table.turn.player:
            table.deferred.append(lambda: draw(table, holder, 1, self) if holder.alive else None)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if holder is question.player and holder is not table.turn.player and holder.hand is None:
            return say("draws a card for each hand card played out of turn")
        return None


class OneCardInPlay(VariedDrawing):
    def candidates(self, table: Table, player: Player) -> Iterator[Draws]:
        yield from self.usual.candidates(table, player)
        for owner in table.living():
            for card in owner.exposed_cards:
                yield Draws(player.seat, owner.seat, Seen(card.id))

    def check(self, table: Table, player: Player, move: Draws) -> None:
        if isinstance(move.source, int) and move.taking:
            exposed_card(table, check_alive(table.players[move.source]), move.taking)
        else:
            self.usual.check(table, player, move)

    def draw(self, table: Table, player: Player, move: Draws, count: int) -> Flow[None]:
        if isinstance(move.source, int) and move.taking:
            owner, card = table.players[move.source], table.ruleset.card(move.taking)
            return pick_card(table, player, owner, card, keep=True)
        return self.usual.draw(table, player, move, count)


class PatBrennan(Character, ChangesDrawing, Hints):
    def drawing(self, usual: Drawing) -> Drawing:
        return OneCardInPlay(usual)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            return say("may take one card in play instead of drawing")
        return None


class PixiePete(Character, CardsDrawn):
    def cards_drawn(self, table: Table, holder: Player, count: int) -> int:
        return count + 1


class SeanMallory(Character, HandLimit):
    def hand_limit(self, limit: int) -> int:
        return 10


class TequilaJoe(Character, BeforeHealing):
    def before_healing(self, table: Table, holder: Player, healing: Healing) -> None:
        if healing.player is holder and healing.act and healing.act.source is BEER:
            healing.amount = 2


class VeraCuster(Character, BeforeDraw):
    def before_draw(self, table: Table, holder: Player) -> Flow[None]:
        def in_play() -> list[str]:
            characters = table.ruleset.characters
            return [
                one.character.id for one in table.others(holder) if one.character.id in characters
            ]

        phrase = say("{player} copies an ability until the next turn.", player=holder)
        choice = CharacterChoice(table, holder, self, phrase, in_play)
        if choice.stands() and (chosen := (yield from choice)):
            copied = table.ruleset.characters[chosen]
            holder.abilities.clear()
            table.give_ability(holder, copied)
            yield from recheck_hands(table, holder)
            if isinstance(copied, GameStarts):
                yield from copied.game_starts(table, holder) or ()
            if isinstance(copied, BeforeDraw):
                yield from copied.before_draw(table, holder) or ()


class CopiesLapse(SetRule, BeforeDraw, TurnEnds):
    """A copy ends when Vera Custer's next flips are over, even if no ability works just then."""

    def before_draw(self, table: Table, holder: Player) -> None:
        self._end_copy(holder)

    def turn_ends(self, table: Table, holder: Player) -> None:
        if table.turn.phase is Phase.LOST:
            self._end_copy(holder)

    def _end_copy(self, holder: Player) -> None:
        if isinstance(holder.character, VeraCuster):
            holder.abilities.clear()


class UncleWill(Character, Usable, StandsIn):
    use = GeneralStore(costs=[HandCards(1)])
    uses_per_turn = 1
    stand_ins_for = (GENERAL_STORE,)


class JohnnyKisch(Character, AfterTransfer):
    def after_transfer(self, table: Table, holder: Player, transfer: Transfer) -> Flow[None]:
        card, owner = transfer.card, transfer.receiver
        played = transfer.why is Why.PLAYED and transfer.origin is Zone.HAND
        if played and card and owner and transfer.owner is holder:
            for other in table.others(owner):
                if card in other.in_play:
                    yield from discard_from_play(table, other, card)
                    table.tell(say("{player} discards {card}.", player=other, card=card), self.id)


class DealToEveryone(VariedDrawing):
    def draw(self, table: Table, player: Player, move: Draws, count: int) -> Flow[None]:
        yield from self.usual.draw(table, player, move, count)
        for other in table.others(player):
            yield from deal(table, other, 1)


class ClausTheSaint(Character, ChangesDrawing, Hints):
    def drawing(self, usual: Drawing) -> Drawing:
        return DealToEveryone(usual)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            count = len(table.others(holder)) + cards_due(table, holder)
            return say("draws {count} and gives one to each other player", count=count)
        return None


COPIES_LAPSE = CopiesLapse("vera-custer")

CHARACTERS = [
    ApacheKid("apache-kid"),
    BelleStar("belle-star"),
    BillNoface("bill-noface"),
    ChuckWengam("chuck-wengam"),
    DocHolyday("doc-holyday"),
    ElenaFuente("elena-fuente"),
    GregDigger("greg-digger"),
    HerbHunter("herb-hunter"),
    JoseDelgado("jose-delgado"),
    MollyStark("molly-stark"),
    PatBrennan("pat-brennan"),
    PixiePete("pixie-pete"),
    SeanMallory("sean-mallory"),
    TequilaJoe("tequila-joe"),
    VeraCuster("vera-custer"),
    UncleWill("uncle-will"),
    JohnnyKisch("johnny-kisch"),
    ClausTheSaint("claus-the-saint"),
]
