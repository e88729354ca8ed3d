"""A Fistful of Cards."""

from collections.abc import Iterable

from referee.catalog.faces import Face
from referee.engine.action import Act, Action, Aim, Moment, Range, Shot
from referee.engine.hooks.figures import SeatsApart
from referee.engine.hooks.permissions import ChecksActs, Hints, IdlesCards, Usable
from referee.engine.hooks.triggers import AfterTurn, CallsBack, TurnStarts
from referee.engine.incidents import Transfer, Wound, Zone
from referee.engine.lines import Draws, Seen
from referee.engine.question import AnyQuestion, Flow
from referee.engine.rules.card_effects import Heal, Shoot, Take
from referee.engine.rules.cards import deal, draw, pick_card, swap_hand_cards, transfer
from referee.engine.rules.chances import Offer, offer
from referee.engine.rules.choices import Count
from referee.engine.rules.costs import HandCards, LifePoint
from referee.engine.rules.damage import wound
from referee.engine.rules.draw_phase import ChangesDrawing, Draw, Drawing, cards_due
from referee.engine.rules.events import Arrives, is_lifted
from referee.engine.rules.flips import HEART, Flip, flip
from referee.engine.rules.healing import heal, revive
from referee.engine.rules.lookup import stand_ins
from referee.engine.rules.play_phase import PLAYS, Play
from referee.engine.rules.shots import Defence, escapes, shoot
from referee.engine.rules.waiting import release
from referee.engine.sets.base.brown_cards import BANG
from referee.engine.sets.common.extra_turns import EXTRA_TURNS_LAPSE, ExtraTurn
from referee.engine.sets.common.round_events import ROUND_EVENTS, RoundEvent
from referee.engine.state.pieces import Card
from referee.engine.state.player import Player
from referee.engine.state.ruleset import Expansion
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say, say_n

# How many cards the buttons go up to; a record may give more.
COUNTS_OFFERED = range(15)


class AbandonedMine(RoundEvent, Hints):
    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, (Draw, Play)):
            return say("draw from the discard pile; phase 3 discards go onto the deck")
        return None


class Ambush(RoundEvent, SeatsApart):
    def seats_apart(self, seats: int) -> int:
        return 1


class GiveLife(Action):
    aim = Aim.OTHER
    moment = Moment.OFFERED
    costs = (LifePoint("blood-brothers-not-last"),)
    ignorable = False

    def check(self, table: Table, act: Act) -> None:
        if act.victim.life >= act.victim.max_life:
            phrase = say("{player} is at full life already.", player=act.victim)
            raise Refusal("blood-brothers-full-target", phrase)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        yield from heal(table, act.victim, 1)


class Gift(Offer):
    def prompt(self) -> Phrase:
        return say("{player} may give 1 life to a wounded player.", player=self.player)


class BloodBrothers(RoundEvent, TurnStarts):
    def turn_starts(self, table: Table, holder: Player) -> Flow[None]:
        yield from offer(Gift(table, holder, self, GiveLife()))


class DeadMan(RoundEvent, CallsBack):
    for_good = True

    def calls_back(self, table: Table, player: Player) -> bool:
        return not table.tokens[self.id] and any(fall.player is player for fall in table.falls[:1])

    def bring_back(self, table: Table, player: Player) -> Flow[None]:
        table.tokens[self.id] = 1  # it works once a game
        revive(table, player, life=2)
        return draw(table, player, 2, self)


class HealInsteadOfDrawing(Heal):
    moment = Moment.DRAW


class HardLiquor(RoundEvent, Usable, Hints):
    use = HealInsteadOfDrawing(1)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw) and holder.life < holder.max_life:
            return say("may regain 1 life instead of drawing")
        return None


class Lasso(RoundEvent, IdlesCards):
    def idles(self, table: Table, owner: Player, card: Card) -> bool:
        return True


class LawOfTheWest(RoundEvent, Hints):
    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, (Draw, Play)) and cards_due(table, holder) >= 2:
            return say("show the second card drawn, and play it if it can be played")
        return None


class CallColours(Drawing):
    replaces_others = True

    def prompt(self, player: Player) -> Phrase:
        if player.hand is None:
            return super().prompt(player)
        return say("Say how many cards {player} called right.", player=player)

    def candidates(self, table: Table, player: Player) -> Iterable[Draws]:
        if player.hand is None:
            return super().candidates(table, player)
        return [Draws(player.seat, count=count) for count in COUNTS_OFFERED]

    def check(self, table: Table, player: Player, move: Draws) -> None:
        if move.count is None:
            super().check(table, player, move)
            if player.hand is not None:
                raise Refusal("peyote", self.prompt(player))

    def draw(self, table: Table, player: Player, move: Draws, count: int) -> Flow[None]:
        yield from deal(table, player, move.count or 0)
        yield from transfer(table, Transfer(Zone.DECK, Zone.DISCARDS))  # the one called wrong


class Peyote(RoundEvent, ChangesDrawing, Hints):
    def drawing(self, usual: Drawing) -> Drawing:
        return CallColours()

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            return say("call red or black, and keep cards until a call is wrong")
        return None


class Exchange(Action):
    def check(self, table: Table, act: Act) -> None:
        if table.turn.tokens[PLAYS]:
            phrase = say("{event} is used once, straight after phase 1.", event=act.source)
            raise Refusal("ranch-timing", phrase)
        if act.player.lacks(1):
            raise Refusal("ranch", say("{player} has no card in hand.", player=act.player))

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        table.tell(say("{player} draws as many cards as were discarded.", player=act.player))
        return swap_hand_cards(table, act.player, 1)


class Ranch(RoundEvent, Usable, Hints):
    use = Exchange()

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Play) and not table.turn.tokens[PLAYS]:
            return say("before playing, may exchange any number of hand cards")
        return None


class BangCards(HandCards):
    """Each face given must be that of a BANG! card, or of one that stands for it."""

    def check(self, table: Table, act: Act) -> None:
        ways = [move for move in stand_ins(table, act.player) if move.standing_for == Seen(BANG.id)]
        ids = [BANG.id, *(move.thing.id for move in ways)]
        for face in act.move.paying:
            if isinstance(face, Face) and not any(
                table.ruleset.copies_of(Seen(id, face)) for id in ids
            ):
                raise Refusal(act.source.id, say("No {card} is {face}.", card=BANG, face=face))


class CardDefence(Defence):
    def prompt(self) -> Phrase:
        return say("{player} needs a miss to keep the card.", player=self.player)


class ShootAtCard(Take):
    aim = Aim.OTHER
    takes_from_hand = False
    ignorable = False

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        owner, card = act.victim, act.taking
        saved = yield from escapes(CardDefence(table, Shot(owner, act.source, act.player)))
        if not saved and card and card in owner.in_play:
            table.tell(say("{player} discards {card}.", player=owner, card=card))
            yield from pick_card(table, act.player, owner, card, keep=False)


class Ricochet(RoundEvent, Usable):
    use = ShootAtCard(keep=False, costs=[BangCards(1)])


class EventDefence(Defence):
    """Against a shot that nobody fires."""

    def stands(self) -> bool:
        return super().stands() and not is_lifted(self.table, self.source)


class RussianRoulette(RoundEvent, Arrives):
    def arrives(self, table: Table, revealer: Player) -> Flow[None]:
        player = revealer
        while not is_lifted(table, self):
            if not (yield from escapes(EventDefence(table, Shot(player, self)))):
                yield from wound(table, Wound(player, 2, source=self))
                return
            yield from release(table)
            player = next(iter(table.others(player)), player)


class DoubleShot(Shoot):
    misses = 2


class Sniper(RoundEvent, Usable):
    use = DoubleShot(Range.WEAPON, costs=[BangCards(2)])


class TheJudge(RoundEvent, ChecksActs):
    def check_act(self, table: Table, act: Act) -> None:
        if act.action.places_card:
            raise Refusal("the-judge", say("Under {event} no card is put into play.", event=self))


class Vendetta(RoundEvent, AfterTurn):
    def after_turn(self, table: Table, holder: Player) -> Flow[None]:
        is_due = table.turn.extra is not VENDETTA_TURN
        if is_due and (yield from flip(Flip(table, holder, self, HEART))):
            VENDETTA_TURN.grant(table, holder, "vendetta-full-turn")


class AFistfulOfCards(RoundEvent, TurnStarts):
    def turn_starts(self, table: Table, holder: Player) -> Flow[None]:
        shots = holder.hand
        if shots is None:  # the referee counts this one hand
            phrase = say("How many cards does {player} hold?", player=holder)
            shots = yield from Count(table, holder, self, phrase, COUNTS_OFFERED)
        for left in range(shots or 0, 0, -1):
            if not holder.alive or is_lifted(table, self):
                return
            phrase = say_n(
                "{player} faces {n} shot.", "{player} faces {n} shots.", left, player=holder
            )
            table.tell(phrase, "fistful-count-fixed")
            yield from shoot(table, Shot(holder, self), EventDefence)


VENDETTA_TURN = ExtraTurn("vendetta")

EXPANSION = Expansion(
    events=[
        AbandonedMine("abandoned-mine"),
        Ambush("ambush"),
        BloodBrothers("blood-brothers"),
        DeadMan("dead-man"),
        HardLiquor("hard-liquor"),
        Lasso("lasso"),
        LawOfTheWest("law-of-the-west"),
        Peyote("peyote"),
        Ranch("ranch"),
        Ricochet("ricochet"),
        RussianRoulette("russian-roulette"),
        Sniper("sniper"),
        TheJudge("the-judge"),
        Vendetta("vendetta"),
        AFistfulOfCards("a-fistful-of-cards"),
    ],
    rules=[ROUND_EVENTS, EXTRA_TURNS_LAPSE],
    marks=[VENDETTA_TURN],
)
