"""The base game's characters."""

import math
from collections.abc import Iterator

from referee.catalog.faces import Face
from referee.engine.action import Act, Moment
from referee.engine.hooks import Card, Character, Option
from referee.engine.lines import DISCARD_PILE, Draws
from referee.engine.question import AnyQuestion
from referee.engine.rules.card_effects import Heal, by_option, check_hand_to_take, take_card
from referee.engine.rules.damage import Dying
from referee.engine.rules.draw_phase import Draw, Drawing, cards_due
from referee.engine.rules.flips import HEART, Flip
from referee.engine.rules.lookup import check_alive
from referee.engine.rules.play_phase import Play
from referee.engine.rules.shots import Defence
from referee.engine.sets.base.brown_cards import BANG, MISSED, ReturnFire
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


class BartCassidy(Character):
    def wounded(self, table: Table, holder: Player, amount: int, by: Player | None) -> None:
        table.draw(holder, amount, self)


class ShowSecondCard(Drawing):
    def candidates(self, table: Table, player: Player) -> Iterator[Draws]:
        yield Draws(player.seat)
        if not table.setup.counted or len(self._colours(table, Draws(player.seat))) > 1:
            yield Draws(player.seat, showing="red")
            yield Draws(player.seat, showing="black")

    def check(self, table: Table, player: Player, move: Draws) -> None:
        if move.source is not None or move.count is not None or cards_due(table, player) < 2:
            super().check(table, player, move)
        elif len(self._colours(table, move)) > 1 and table.setup.counted:
            phrase = say("{player} must show the second card.", player=player)
            raise Refusal("black-jack-reveal", phrase)

    def draw(self, table: Table, player: Player, move: Draws) -> None:
        super().draw(table, player, move)
        if cards_due(table, player) >= 2 and self._colours(table, move) == {True}:
            table.draw(player, 1, BLACK_JACK)

    def _colours(self, table: Table, move: Draws) -> set[bool]:
        """Whether the second card counts as red; both if the line leaves that open."""
        if isinstance(move.showing, Face):
            faces = table.box.faces_like(move.showing)
        else:
            wanted = {"red": [True], "black": [False], None: [True, False]}[move.showing]
            faces = {face for face in table.box.faces if face.suit.is_red in wanted}
        return {table.suit_of(face).is_red for face in faces}


class BlackJack(Character):
    drawing = ShowSecondCard()

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw) and cards_due(table, holder) >= 2:
            return say("shows the second card; a red one earns another")
        return None


class CalamityJanet(Character):
    stand_ins_for = (BANG, MISSED)

    def stands_in(self, held: Card, wanted: Card) -> bool:
        return {held, wanted} == {BANG, MISSED}

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, (Defence, ReturnFire)):
            return say("{first} and {second} stand for each other", first=BANG, second=MISSED)
        return None


class ElGringo(Character):
    def wounded(self, table: Table, holder: Player, amount: int, by: Player | None) -> None:
        for _ in range(amount):
            if by and by.alive and not by.lacks(1):
                take_card(table, by, None, holder)
                phrase = say(
                    "{player} takes a card from the hand of {other} ({source}).",
                    player=holder,
                    other=by,
                    source=self,
                )
                table.tell(phrase, self.id)
                table.release_empty_hands()


class FirstFromAHand(Drawing):
    def candidates(self, table: Table, player: Player) -> Iterator[Draws]:
        yield Draws(player.seat)
        yield from (Draws(player.seat, other.seat) for other in table.others(player))

    def check(self, table: Table, player: Player, move: Draws) -> None:
        if isinstance(move.source, int) and not move.taking:
            check_hand_to_take(player, check_alive(table.players[move.source]))
        else:
            super().check(table, player, move)

    def draw(self, table: Table, player: Player, move: Draws) -> None:
        if isinstance(move.source, int):
            table.take_from_hand(table.players[move.source], 1)
        super().draw(table, player, move)


class JesseJones(Character):
    drawing = FirstFromAHand()

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        return say("may draw the first card from a hand") if isinstance(question, Draw) else None


class Jourdonnais(Character):
    shot_check = HEART


class KitCarlson(Character):
    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            return say("looks at 3 cards and keeps {count}", count=min(3, cards_due(table, holder)))
        return None


class LuckyDuke(Character):
    cards_flipped = 2

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Flip) or (isinstance(question, Defence) and question.next_check()):
            return say("turns up 2 cards and picks one")
        return None


class FirstFromTheDiscards(Drawing):
    def candidates(self, table: Table, player: Player) -> Iterator[Draws]:
        yield Draws(player.seat)
        yield Draws(player.seat, DISCARD_PILE)

    def check(self, table: Table, player: Player, move: Draws) -> None:
        if move.source != DISCARD_PILE:
            super().check(table, player, move)
        elif not table.has_discards:
            raise Refusal("pedro-top-only", say("The discard pile is empty."))


class PedroRamirez(Character):
    drawing = FirstFromTheDiscards()

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            return say("may draw the first card from the discard pile")
        return None


class HealForTwoCards(Heal):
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

    def resolve(self, table: Table, act: Act) -> None:
        if act.player is not table.turn.player and act.player not in table.dying:
            phrase = say("The ability of {source} may be used at any time.", source=act.source)
            table.tell(by_option(table, SID_LIKE_BEER, phrase), SID_LIKE_BEER.ruling)
        super().resolve(table, act)


class SidKetchum(Character):
    use = HealForTwoCards(1, cost=2)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        return say("may discard 2 cards for a bullet") if isinstance(question, Dying) else None


class SlabTheKiller(Character):
    def misses_needed(self, act: Act, needed: int) -> int:
        return 2 if act.source is BANG else needed

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if (
            isinstance(question, Defence)
            and question.source is BANG
            and holder is question.opponent
        ):
            return say("two {card} needed", card=MISSED)
        return None


class SuzyLafayette(Character):
    def hand_emptied(self, table: Table, holder: Player) -> None:
        table.draw(holder, 1, self)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Play) and holder.hand is None:
            return say("draws a card whenever the hand is empty")
        return None


class VultureSam(Character):
    inherits = True


class WillyTheKid(Character):
    def bang_limit(self, limit: float) -> float:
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
