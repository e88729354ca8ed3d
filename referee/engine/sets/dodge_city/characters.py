"""Dodge City's characters, and The Bullet's three."""

from collections.abc import Iterator

from referee.catalog.faces import Suit
from referee.engine.action import Act, Action, Range
from referee.engine.hooks import Card, Character
from referee.engine.lines import Draws, Seen
from referee.engine.question import AnyQuestion, Flow
from referee.engine.rules.card_effects import DrawCards, Shoot, take_card
from referee.engine.rules.choices import OptionalChoice
from referee.engine.rules.damage import wound
from referee.engine.rules.draw_phase import CARDS_DRAWN, Draw, Drawing, cards_due
from referee.engine.rules.lookup import card_in_play, check_alive
from referee.engine.rules.shots import Defence
from referee.engine.sets.base.brown_cards import BEER, GENERAL_STORE, MISSED, GeneralStore
from referee.engine.setup import ANYONE
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say


class ApacheKid(Character):
    def ignores(self, table: Table, act: Act) -> bool:
        return act.action.ignorable and act.suits_pass(table, lambda suit: suit is Suit.DIAMONDS)


class BelleStar(Character):
    def idles_cards(self, table: Table, owner: Player) -> bool:
        return owner is not table.turn.player

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if (
            isinstance(question, Defence)
            and holder is question.opponent
            and question.player.in_play
        ):
            return say("other players' cards in play do nothing")
        return None


class BillNoface(Character):
    def cards_drawn(self, holder: Player, count: int) -> int:
        return count - CARDS_DRAWN + 1 + holder.max_life - holder.life


class LifeForCards(Action):
    def check(self, table: Table, act: Act) -> None:
        if act.player.life <= 1:
            phrase = say("{player} can't give up a last bullet.", player=act.player)
            raise Refusal("chuck-not-last-life", phrase)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        yield from wound(table, act.player, 1, None)
        table.draw(act.player, 2, act.source)


class ChuckWengam(Character):
    use = LifeForCards()


class DocHolyday(Character):
    use = Shoot(Range.WEAPON, cost=2)
    uses_per_turn = 1


class ElenaFuente(Character):
    stand_ins_for = (MISSED,)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Defence) and holder is question.player:
            return say("any hand card serves as {card}", card=MISSED)
        return None


class GregDigger(Character):
    def other_eliminated(self, table: Table, holder: Player) -> None:
        table.heal(holder, 2)


class HerbHunter(Character):
    def other_eliminated(self, table: Table, holder: Player) -> None:
        table.draw(holder, 2, self)


class JoseDelgado(Character):
    use = DrawCards(2, cost=1)
    uses_per_turn = 2


class MollyStark(Character):
    def answered(self, table: Table, act: Act) -> None:
        def draw() -> None:
            if act.player.alive:
                table.draw(act.player, 1, self)

        if act.from_hand and act.player is not table.turn.player:
            table.defer(draw)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if holder is question.player and holder is not table.turn.player and holder.hand is None:
            return say("draws a card for each hand card played out of turn")
        return None


class OneCardInPlay(Drawing):
    def candidates(self, table: Table, player: Player) -> Iterator[Draws]:
        yield Draws(player.seat)
        for owner in table.living():
            yield from (Draws(player.seat, owner.seat, Seen(card.id)) for card in owner.in_play)

    def check(self, table: Table, player: Player, move: Draws) -> None:
        if isinstance(move.source, int) and move.taking:
            card_in_play(table, check_alive(table.players[move.source]), move.taking)
        else:
            super().check(table, player, move)

    def draw(self, table: Table, player: Player, move: Draws) -> None:
        if isinstance(move.source, int) and move.taking:
            take_card(table, table.players[move.source], table.box.card(move.taking), player)
        else:
            super().draw(table, player, move)


class PatBrennan(Character):
    drawing = OneCardInPlay()

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            return say("may take one card in play instead of drawing")
        return None


class PixiePete(Character):
    def cards_drawn(self, holder: Player, count: int) -> int:
        return count + 1


class SeanMallory(Character):
    def hand_limit(self, limit: int) -> int:
        return 10


class TequilaJoe(Character):
    def healing(self, act: Act, amount: int) -> int:
        return 2 if act.source is BEER else amount


class VeraCuster(Character):
    def before_draw(self, table: Table, holder: Player) -> Flow[None]:
        def in_play() -> list[str]:
            return [one.character.id for one in table.others(holder) if one.character.id != ANYONE]

        phrase = say("{player} copies an ability until the next turn.", player=holder)
        choice = OptionalChoice(table, holder, self, phrase, in_play)
        if choice.stands() and (chosen := (yield from choice)):
            holder.borrowed = table.box.characters[chosen]
            table.recheck_hands(holder)


class UncleWill(Character):
    use = GeneralStore(cost=1)
    uses_per_turn = 1
    stand_ins_for = (GENERAL_STORE,)


class JohnnyKisch(Character):
    def put_down(self, table: Table, card: Card, owner: Player) -> None:
        for other in table.others(owner):
            if card in other.in_play:
                table.discard_from_play(other, card)
                table.tell(say("{player} discards {card}.", player=other, card=card), self.id)


class DealToEveryone(Drawing):
    def draw(self, table: Table, player: Player, move: Draws) -> None:
        super().draw(table, player, move)
        for other in table.others(player):
            other.gain(1)


class ClausTheSaint(Character):
    drawing = DealToEveryone()

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            count = len(table.others(holder)) + cards_due(table, holder)
            return say("draws {count} and gives one to each other player", count=count)
        return None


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
