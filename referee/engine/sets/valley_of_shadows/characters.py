"""The Valley of Shadows' characters."""

from referee.catalog.faces import Face, Suit
from referee.engine.action import Act, Moment, Need, Range, Shot
from referee.engine.hooks.figures import CardsDrawn
from referee.engine.hooks.listeners import bearing_on
from referee.engine.hooks.permissions import ChecksActs, Hints, StandsIn, Usable
from referee.engine.hooks.triggers import AfterDraw, BeforeShot, BeforeTransfer, Resolved, Struck
from referee.engine.incidents import Strike, Transfer
from referee.engine.lines import CardMove
from referee.engine.question import AnyQuestion, Flow
from referee.engine.rules.card_effects import Heal, Shoot
from referee.engine.rules.chances import Chance, offer
from referee.engine.rules.costs import HandCards, PlayedCard
from referee.engine.rules.draw_phase import Draw, draw_balance, way_of_drawing
from referee.engine.rules.flips import SPADE, Flip, flip
from referee.engine.rules.shots import shoot
from referee.engine.rules.suits import suit_of
from referee.engine.sets.base.brown_cards import BANG, GATLING
from referee.engine.sets.common.reactions import Avoid, is_beer_card
from referee.engine.sets.valley_of_shadows.brown_cards import can_be_escaped
from referee.engine.state.pieces import Card, Character, Mark
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say


class BlackFlower(Character, Usable):
    use = Shoot(Range.WEAPON, costs=[PlayedCard()])
    uses_per_turn = 1

    def draft_use(self, table: Table, holder: Player, move: CardMove) -> Act:
        named = [one for one in move.paying if isinstance(one, Face)] or table.ruleset.faces
        clubs = [face for face in named if suit_of(table, face) is Suit.CLUBS]
        if not clubs:
            raise Refusal(self.id, say("{source} needs a club.", source=self))
        return Act(holder, BANG, self.use, move, self.use.costs, converter=self, faces=clubs)


class ColoradoBill(Character, BeforeShot):
    def before_shot(self, table: Table, holder: Player, shot: Shot) -> Flow[None]:
        fired = shot.by is holder and shot.source is BANG
        if fired and (yield from flip(Flip(table, holder, self, SPADE))):
            shot.unstoppable_by = self


class DerSpot(Character, StandsIn):
    stand_ins_for = (GATLING,)
    uses_per_turn = 1

    def stands_in(
        self, table: Table, holder: Player, held: Card, wanted: Card, need: Need | None
    ) -> bool:
        return held is BANG


class CardGivenUp(Mark, CardsDrawn, ChecksActs):
    def cards_drawn(self, table: Table, holder: Player, count: int) -> int:
        return count - 1

    def check_act(self, table: Table, act: Act) -> None:
        if act.action.moment is Moment.DRAW:  # it would give up the same cards again
            raise Refusal(self.id, say("{source} can't be used now.", source=act.source))


def _cards_to_give_up(table: Table, player: Player) -> int:
    if way_of_drawing(table, player).replaces_others:
        return 0
    extra = sum(effect.extra_cards for effect in bearing_on(table, player, AfterDraw))
    return draw_balance(table, player) + extra


class ShootInsteadOfACard(Shoot):
    moment = Moment.BEFORE_DRAW

    def check(self, table: Table, act: Act) -> None:
        if _cards_to_give_up(table, act.player) <= 0:
            phrase = say("{player} has no card left to give up.", player=act.player)
            raise Refusal(act.source.id, phrase)
        if table.turn.tokens[self._shot_at(act)]:
            raise Refusal(act.source.id, say("Each of these shots is at a different player."))

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        table.mark_turn(CARD_GIVEN_UP)
        table.turn.tokens[self._shot_at(act)] = 1
        return super().resolve(table, act)

    def _shot_at(self, act: Act) -> str:
        return f"{act.source.id}-at-{act.victim.seat}"


class EvelynShebang(Character, Usable, Hints):
    use = ShootInsteadOfACard(Range.WEAPON)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw) and _cards_to_give_up(table, holder) > 0:
            return say("may give up cards of the draw, for a shot each")
        return None


class HenryBlock(Character, BeforeTransfer):
    def before_transfer(self, table: Table, holder: Player, transfer: Transfer) -> Flow[None]:
        thief = transfer.picked_by
        if transfer.owner is holder and thief and thief is not holder and thief.alive:
            phrase = say(
                "{player} fires at {other} ({source}).", player=holder, other=thief, source=self
            )
            table.tell(phrase, "henry-shoots-first")
            yield from shoot(table, Shot(thief, self, holder))
            transfer.cancelled = not thief.alive


class HealOutOfTurn(Heal):
    moment = Moment.OFFERED


class LemonadeJim(Character, Resolved):
    def resolved(self, table: Table, holder: Player, act: Act) -> Flow[None]:
        if is_beer_card(act) and act.player is not holder:
            yield from offer(Chance(table, holder, self, HealOutOfTurn(1, costs=[HandCards(1)])))


class MickDefender(Character, Struck):
    def struck(self, table: Table, holder: Player, strike: Strike) -> Flow[None]:
        if strike.target is holder and can_be_escaped(strike):
            yield from offer(Chance(table, holder, self, Avoid(strike, [HandCards(1)])))


class TucoFranziskaner(Character, CardsDrawn):
    def cards_drawn(self, table: Table, holder: Player, count: int) -> int:
        return count if any(card.counts_as_blue for card in holder.in_play) else count + 2


CARD_GIVEN_UP = CardGivenUp("evelyn-shebang")

CHARACTERS = [
    BlackFlower("black-flower"),
    ColoradoBill("colorado-bill"),
    DerSpot("der-spot-burst-ringer"),
    EvelynShebang("evelyn-shebang"),
    HenryBlock("henry-block"),
    LemonadeJim("lemonade-jim"),
    MickDefender("mick-defender"),
    TucoFranziskaner("tuco-franziskaner"),
]
