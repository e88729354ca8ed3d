"""Gold Rush's characters."""

from referee.engine.action import Act, Range
from referee.engine.hooks.permissions import Hints, Usable
from referee.engine.hooks.triggers import AfterTurn, AfterWound, Resolved
from referee.engine.incidents import Wound
from referee.engine.lines import Draws
from referee.engine.question import AnyQuestion, Flow, Steps
from referee.engine.rules.card_effects import DrawCards, Shoot
from referee.engine.rules.cards import discard_from_hand, draw
from referee.engine.rules.draw_phase import ChangesDrawing, Draw, Drawing, VariedDrawing
from referee.engine.rules.flips import RED, Flip, flip
from referee.engine.sets.common.extra_turns import ExtraTurn
from referee.engine.sets.common.reactions import is_beer_card
from referee.engine.sets.gold_rush.nuggets import Nuggets, earn
from referee.engine.sets.gold_rush.shop import Bargains
from referee.engine.sets.high_noon import TownGhost
from referee.engine.state.pieces import Character
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import Phrase, say


class DonBell(Character, AfterTurn):
    def after_turn(self, table: Table, holder: Player) -> Flow[None]:
        leaves_now = isinstance(holder.kept_in_by, TownGhost)
        if not (table.turn.extra or leaves_now) and (
            yield from flip(Flip(table, holder, self, RED))
        ):
            BELLS_TURN.grant(table, holder)


class OneCardForGold(VariedDrawing):
    def draw(self, table: Table, player: Player, move: Draws, count: int) -> Flow[None]:
        yield from self.usual.draw(table, player, move, count)
        yield from discard_from_hand(table, player, 1)
        earn(table, player, 1)


class DutchWill(Character, ChangesDrawing, Hints):
    def drawing(self, usual: Drawing) -> Drawing:
        return OneCardForGold(usual)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            return say("discards one of the cards drawn, and takes a nugget")
        return None


class JackyMurieta(Character, Usable):
    use = Shoot(Range.WEAPON, costs=[Nuggets(2)])


class JoshMcCloud(Character, Bargains):
    buys_unseen = True

    def price(self, printed: int) -> int:
        return 2


class MadamYto(Character, Resolved):
    def resolved(self, table: Table, holder: Player, act: Act) -> Steps:
        return draw(table, holder, 1, self) if is_beer_card(act) else None


class PrettyLuzena(Character, Bargains):
    purchases_per_turn = 1

    def price(self, printed: int) -> int:
        return printed - 1


class RaddieSnake(Character, Usable):
    use = DrawCards(1, costs=[Nuggets(1)])
    uses_per_turn = 2


class SimeonPicos(Character, AfterWound):
    def after_wound(self, table: Table, holder: Player, wound: Wound) -> None:
        if wound.victim is holder:
            earn(table, holder, wound.amount)


BELLS_TURN = ExtraTurn("don-bell")

CHARACTERS = [
    DonBell("don-bell"),
    DutchWill("dutch-will"),
    JackyMurieta("jacky-murieta"),
    JoshMcCloud("josh-mccloud"),
    MadamYto("madam-yto"),
    PrettyLuzena("pretty-luzena"),
    RaddieSnake("raddie-snake"),
    SimeonPicos("simeon-picos"),
]
