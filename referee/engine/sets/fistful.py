"""A Fistful of Cards."""

from collections.abc import Iterable

from referee.engine.action import Act, Action, Aim, Moment, Range, perform
from referee.engine.hooks import Effect, Event
from referee.engine.lines import Chooses, Draws, Move, Seen, Uses
from referee.engine.question import AnyQuestion, Flow, Question
from referee.engine.rules.card_effects import Heal, PutDown, Shoot
from referee.engine.rules.choices import Offer
from referee.engine.rules.damage import wound
from referee.engine.rules.draw_phase import Draw, Drawing, cards_due
from referee.engine.rules.events import in_force
from referee.engine.rules.flips import HEART, Flip
from referee.engine.rules.play_phase import Play
from referee.engine.rules.shots import Defence, escapes, shoot
from referee.engine.sets.base.brown_cards import BANG
from referee.engine.state.player import Player
from referee.engine.state.ruleset import RuleSet
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say, say_n

# How many cards the buttons go up to; a record may give more.
COUNTS_OFFERED = range(15)


class AbandonedMine(Event):
    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, (Draw, Play)):
            return say("draw from the discard pile; phase 3 discards go onto the deck")
        return None


class Ambush(Event):
    def seats_apart(self, seats: int) -> int:
        return 1


class GiveLife(Action):
    aim = Aim.OTHER
    moment = Moment.OFFERED
    ignorable = False

    def check(self, table: Table, act: Act) -> None:
        if act.player.life <= 1:
            phrase = say("{player} can't give up a last bullet.", player=act.player)
            raise Refusal("blood-brothers-not-last", phrase)
        if act.victim.life >= act.victim.max_life:
            phrase = say("{player} has every bullet already.", player=act.victim)
            raise Refusal("blood-brothers-full-target", phrase)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        yield from wound(table, act.player, 1, None)
        table.heal(act.victim, 1)


class BloodBrothers(Event):
    use = GiveLife()

    def turn_starts(self, table: Table, holder: Player) -> Flow[None]:
        phrase = say("{player} may give a bullet to a wounded player.", player=holder)
        if act := (yield from Offer(table, holder, self, phrase)):
            yield from perform(table, act)


class DeadMan(Event):
    def calls_back(self, table: Table, player: Player) -> bool:
        return self not in table.spent and any(fall.player is player for fall in table.falls[:1])

    def bring_back(self, table: Table, player: Player) -> None:
        table.spent.add(self)
        table.restore(player, life=2)
        table.draw(player, 2, self)


class HealInsteadOfDrawing(Heal):
    moment = Moment.DRAW


class HardLiquor(Event):
    use = HealInsteadOfDrawing(1)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw) and holder.life < holder.max_life:
            return say("may regain a bullet instead of drawing")
        return None


class Lasso(Event):
    def idles_cards(self, table: Table, owner: Player) -> bool:
        return True


class LawOfTheWest(Event):
    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, (Draw, Play)) and cards_due(table, holder) >= 2:
            return say("show the second card drawn, and play it if it can be played")
        return None


class CallColours(Drawing):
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

    def draw(self, table: Table, player: Player, move: Draws) -> None:
        player.gain(move.count or 0)
        table.has_discards = True


class Peyote(Event):
    drawing = CallColours()

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw):
            return say("call red or black, and keep cards until a call is wrong")
        return None


class Exchange(Action):
    def check(self, table: Table, act: Act) -> None:
        if table.turn.acts:
            phrase = say("{event} is used once, straight after phase 1.", event=act.source)
            raise Refusal("ranch-timing", phrase)
        if act.player.lacks(1):
            raise Refusal("ranch", say("{player} has no card in hand.", player=act.player))

    def resolve(self, table: Table, act: Act) -> None:
        table.has_discards = True
        table.tell(say("{player} draws as many cards as were discarded.", player=act.player))


class Ranch(Event):
    use = Exchange()

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Play) and not table.turn.acts:
            return say("before playing, may exchange any number of hand cards")
        return None


def check_paid_with_bangs(table: Table, act: Act) -> None:
    """Each face given must be that of a BANG! card, or of one that stands for it."""
    converters = [one for one in table.effects(act.player) if BANG in one.stand_ins_for]
    cards = [
        card
        for card in table.box.cards.values()
        if card is BANG or any(one.stands_in(card, BANG) for one in converters)
    ]
    for face in act.move.paying if isinstance(act.move, Uses) else ():
        if not any(table.box.copies_of(Seen(card.id, face)) for card in cards):
            raise Refusal(act.source.id, say("No {card} is {face}.", card=BANG, face=face))


class CardDefence(Defence):
    def prompt(self) -> Phrase:
        return say("{player} needs a miss to keep the card.", player=self.player)


class ShootAtCard(Action):
    aim = Aim.OTHER
    cost = 1
    takes = True
    ignorable = False

    def check(self, table: Table, act: Act) -> None:
        if act.taking is None:
            phrase = say("{source} is aimed at a card in play.", source=act.source)
            raise Refusal("ricochet", phrase)
        check_paid_with_bangs(table, act)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        owner, card = act.victim, act.taking
        saved = yield from escapes(CardDefence(table, owner, act.source, act.player))
        if not saved and card and card in owner.in_play:
            table.discard_from_play(owner, card)
            table.tell(say("{player} discards {card}.", player=owner, card=card))


class Ricochet(Event):
    use = ShootAtCard()


class EventDefence(Defence):
    """Against a shot that nobody fires."""

    def __init__(self, table: Table, player: Player, event: Event) -> None:
        super().__init__(table, player, event, None)

    def stands(self) -> bool:
        return super().stands() and in_force(self.table, self.source)


class RussianRoulette(Event):
    def arrives(self, table: Table, revealer: Player) -> Flow[None]:
        player = revealer
        while in_force(table, self):
            if not (yield from escapes(EventDefence(table, player, self))):
                yield from wound(table, player, 2, None)
                return
            table.release()
            player = next(iter(table.others(player)), player)


class DoubleShot(Shoot):
    misses = 2

    def check(self, table: Table, act: Act) -> None:
        check_paid_with_bangs(table, act)


class Sniper(Event):
    use = DoubleShot(Range.WEAPON, cost=2)


class TheJudge(Event):
    def check_act(self, table: Table, act: Act) -> None:
        if isinstance(act.action, PutDown):
            raise Refusal("the-judge", say("Under {event} no card is put into play.", event=self))


class Vendetta(Event):
    def turn_ends(self, table: Table, holder: Player) -> Flow[None]:
        if not table.turn.extra and (yield from Flip(table, holder, self, HEART)):
            table.turn.earns_extra = True
            table.tell(say("{player} takes one more turn.", player=holder), "vendetta-full-turn")


class HandSize(Question[int]):
    """Where hands are uncounted, the referee counts this one."""

    source: Effect

    def __init__(self, table: Table, player: Player, source: Effect) -> None:
        super().__init__(table, player)
        self.source = source
        self.wrong_answer = source.id

    def prompt(self) -> Phrase:
        return say("How many cards does {player} hold?", player=self.player)

    def read(self, move: Move) -> int:
        if isinstance(move, Chooses) and isinstance(move.thing, int):
            return move.thing
        raise self.unexpected()

    def candidates(self) -> Iterable[Move]:
        return [Chooses(self.player.seat, count) for count in COUNTS_OFFERED]

    def stands(self) -> bool:
        return super().stands() and in_force(self.table, self.source)


class AFistfulOfCards(Event):
    def turn_starts(self, table: Table, holder: Player) -> Flow[None]:
        shots = (yield from HandSize(table, holder, self)) if holder.hand is None else holder.hand
        for left in range(shots or 0, 0, -1):
            defence = EventDefence(table, holder, self)
            if not defence.stands():
                return
            phrase = say_n(
                "{player} faces {n} shot.", "{player} faces {n} shots.", left, player=holder
            )
            table.tell(phrase, "fistful-count-fixed")
            yield from shoot(defence)


RULES = RuleSet(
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
    ]
)
