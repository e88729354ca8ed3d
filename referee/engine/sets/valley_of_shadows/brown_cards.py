"""The Valley of Shadows' brown cards."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from referee.engine.action import Act, Action, Aim, Moment, Need, Range, Shot
from referee.engine.hooks.permissions import Boosts, VariesMoves
from referee.engine.hooks.triggers import BeforeShot, BeforeWound, Struck
from referee.engine.incidents import Strike, Transfer, Wound, Zone
from referee.engine.lines import CardMove, Discards, Draws, Move, TakesHit
from referee.engine.parameters import Parameter, Pick, owner_of, seat_key
from referee.engine.question import Flow, Steps
from referee.engine.rules.acts import strikes
from referee.engine.rules.card_effects import Heal, Shoot, check_hand_to_take
from referee.engine.rules.cards import deal, discard_from_hand, draw, transfer
from referee.engine.rules.chances import Chance, offer
from referee.engine.rules.choices import Prompted
from referee.engine.rules.costs import PlayedCard
from referee.engine.rules.damage import wound
from referee.engine.rules.distance import distance
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.shots import shoot
from referee.engine.rules.waiting import release, release_empty_hands
from referee.engine.sets.base.brown_cards import BANG, TURNS_SHOT, MissedCard
from referee.engine.sets.common.held_back import HeldBack
from referee.engine.sets.common.reactions import (
    Avoid,
    Boost,
    along_with,
    check_is_bang_card,
    is_bang_card,
    is_brown_card,
)
from referee.engine.state.pieces import Mark, SetRule
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, Term, say, say_n


class Aimed(Boost, BeforeShot):
    def before_shot(self, table: Table, holder: Player, shot: Shot) -> None:
        if shot.act is self.act:
            shot.damage = 2


class AimCard(ActiveCard, Boosts):
    def draft_play(self, table: Table, player: Player, move: CardMove) -> Act:
        raise Refusal(self.id, say("{card} goes only with a {bang} card.", card=self, bang=BANG))

    def boost(self, table: Table, act: Act) -> Mark:
        check_is_bang_card(act, self, self.id)
        act.costs = (*act.costs, PlayedCard(self))
        return Aimed(self, act)


class FireBack(Action):
    changes_the_table = True

    def resolve(self, table: Table, act: Act) -> None:
        def fire() -> Steps:
            if shooter and shooter.alive and act.player.alive:
                return shoot(table, Shot(shooter, act.source, act.player, act))
            return None

        shooter = act.against.by if act.against else None
        if act.against:
            act.against.if_cancelled.append(fire)


class DiscardOrBeHit(Prompted[int]):
    """The answer is the number of cards discarded."""

    def read(self, move: Move) -> int:
        if isinstance(move, TakesHit):
            return 0
        if not isinstance(move, Discards) or move.loading:
            raise self.unexpected()
        hand = self.player.hand
        if move.count not in ((1, 2) if hand is None else (min(2, hand),)) or not move.count:
            phrase = say("It takes 2 hand cards, or the only one, to keep the life.")
            raise Refusal("bandidos-includes-player", phrase)
        return move.count

    def candidates(self) -> Iterable[Move]:
        seat = self.player.seat
        return [TakesHit(seat), Discards(seat, 1 if self.player.hand == 1 else 2)]


class Bandidos(Action):
    aim = Aim.EVERYONE

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        for target in act.targets():
            yield from release_empty_hands(table)
            if not (yield from strikes(table, act, target)):
                continue
            phrase = say("{player} discards 2 cards, or loses 1 life.", player=target)
            count = yield from DiscardOrBeHit(table, target, act.source, phrase)
            if count:
                yield from discard_from_hand(table, target, count)
            elif count is not None:
                yield from wound(table, Wound(target, 1, act.player, act.source))
            yield from release(table)


class SecondTarget(Parameter):
    def prompt(self, table: Table, source: Term, move: CardMove) -> Phrase:
        return say("{source}: and who is the second? Tap a seat.", source=source)

    def picks(self, table: Table, move: CardMove) -> list[Pick]:
        beside = _beside(table, table.players[move.player], owner_of(table, move))
        picks = [
            Pick(seat_key(one), one, replace(move, more_targets=(one.seat,))) for one in beside
        ]
        return picks or [Pick("nobody", say("nobody"), move)]


def _beside(table: Table, shooter: Player, first: Player) -> list[Player]:
    others = [one for one in table.others(first) if one is not shooter] if first.alive else []
    return [one for one in others if distance(table, first, one).total == 1]


class Fanning(Shoot):
    clauses = ("targets",)

    def parameters(self) -> Sequence[Parameter]:
        return [*super().parameters(), SecondTarget()]

    def check(self, table: Table, act: Act) -> None:
        beside, named = _beside(table, act.player, act.victim), act.move.more_targets
        if beside and not named:
            phrase = say(
                "{source} must also be fired at one of: {players}.",
                source=act.source,
                players=beside,
            )
            raise Refusal("fanning-second-compulsory", phrase)
        if len(named) > 1 or any(table.players[seat] not in beside for seat in named):
            phrase = say(
                "The second target is one other player at distance 1 from {player}.",
                player=act.victim,
            )
            raise Refusal("fanning-distance", phrase)


class CardsWon(Prompted[int]):
    most = 2

    def read(self, move: Move) -> int:
        if not isinstance(move, Draws) or move.count is None:
            raise self.unexpected()
        if move.count > self.most:
            phrase = say_n(
                "At most {n} card can be taken.", "At most {n} cards can be taken.", self.most
            )
            raise Refusal(self.wrong_answer, phrase)
        return move.count

    def candidates(self) -> Iterable[Move]:
        return [Draws(self.player.seat, count=count) for count in range(self.most + 1)]


class Poker(Action):
    aim = Aim.ALL_OTHERS

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        pot = 0
        for target in act.targets():
            if (yield from strikes(table, act, target)) and not target.lacks(1):
                yield from discard_from_hand(table, target, 1)
                pot += 1
        phrase = say(
            "How many cards does {player} take? None if there is an Ace.", player=act.player
        )
        question = CardsWon(table, act.player, act.source, phrase)
        question.most = min(question.most, pot)
        if won := (yield from question):
            yield from transfer(table, Transfer(Zone.DISCARDS, Zone.HAND, None, act.player, won))


class Tornado(Action):
    aim = Aim.EVERYONE

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        table.tell(say("Everyone discards a hand card, if they have one, and draws 2."))
        for target in act.targets():
            if (yield from strikes(table, act, target)):
                yield from discard_from_hand(table, target, 1)
                yield from deal(table, target, 2)


class WhenceTheCards(Parameter):
    def __init__(self, saved: Player) -> None:
        self.saved = saved

    def prompt(self, table: Table, source: Term, move: CardMove) -> Phrase:
        return say("{source}: where do the 2 cards come from?", source=source)

    def picks(self, table: Table, move: CardMove) -> list[Pick]:
        move = replace(move, target=self.saved.seat)
        from_hand = Pick("hand", say("From the hand"), replace(move, names_hand=True))
        return [Pick("deck", say("From the deck"), move), from_hand]


class Save(Action):
    aim = Aim.OTHER
    moment = Moment.OFFERED
    ignorable = False

    def __init__(self, wound: Wound) -> None:
        self.wound = wound

    def parameters(self) -> Sequence[Parameter]:
        return [WhenceTheCards(self.wound.victim)]

    def check(self, table: Table, act: Act) -> None:
        if act.target is not self.wound.victim:
            phrase = say("It is {player} who is about to lose life.", player=self.wound.victim)
            raise Refusal("saved-timing", phrase)
        if act.move.names_hand:
            check_hand_to_take(act.victim)

    def resolve(self, table: Table, act: Act) -> None:
        self.wound.amount -= 1
        self.wound.if_survived.append(partial(self._pay, table, act))
        table.tell(say("{player} loses 1 life less.", player=act.victim), act.source.id)

    def _pay(self, table: Table, act: Act) -> Flow[None]:
        player, saved, source = act.player, act.victim, self.wound.source
        if not player.alive:
            return
        count = 2
        if act.move.names_hand:
            move = Transfer(Zone.HAND, Zone.HAND, saved, player, count, picked_by=player)
            yield from transfer(table, move)
            count = 0 if move.cancelled else move.count
        else:
            yield from draw(table, player, count, act.source)
        if isinstance(source, ActiveCard) and source.play and source.play.aim is Aim.ALL_OTHERS:
            SAVERS_CARDS.hold(table, player, count)


def can_be_escaped(strike: Strike) -> bool:
    act = strike.act
    return is_brown_card(act.source) and act.source is not BANG


class Reactions(SetRule, BeforeWound, Struck, VariesMoves):
    """The moments for the cards that anyone may be holding."""

    def before_wound(self, table: Table, holder: Player, wound: Wound) -> Flow[None]:
        for player in table.clockwise(table.turn.player):
            if wound.amount and not wound.paid and player is not wound.victim:
                yield from offer(Chance(table, player, SAVED, Save(wound)))

    def struck(self, table: Table, holder: Player, strike: Strike) -> Flow[None]:
        if can_be_escaped(strike):
            yield from offer(Chance(table, strike.target, ESCAPE, Avoid(strike)))

    def variations(self, table: Table, holder: Player, act: Act) -> Iterable[Pick]:
        return along_with(act, AIM) if is_bang_card(act) else ()


AIM = AimCard("aim")
ESCAPE = ActiveCard("escape")
SAVED = ActiveCard("saved")
SAVERS_CARDS = HeldBack(SAVED.id, "saved-timing")
REACTIONS = Reactions("set-the-valley-of-shadows")

BROWN_CARDS = [
    AIM,
    MissedCard("backfire", meets=Need.MISS, answer=FireBack()),
    ActiveCard("bandidos", Bandidos()),
    ESCAPE,
    ActiveCard("fanning", Fanning(Range.WEAPON, costs=[TURNS_SHOT])),
    ActiveCard("last-call", Heal(1)),
    ActiveCard("poker", Poker()),
    SAVED,
    ActiveCard("tomahawk", Shoot(Range.TWO_SEATS)),
    ActiveCard("tornado", Tornado()),
]
