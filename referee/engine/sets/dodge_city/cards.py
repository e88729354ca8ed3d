"""Dodge City's playing cards."""

from itertools import dropwhile

from referee.engine.action import Act, Action, Aim, Need, Range
from referee.engine.hooks.listeners import abilities
from referee.engine.hooks.triggers import BeforeTransfer
from referee.engine.lines import HAND, Chooses, Move, Seen
from referee.engine.question import Flow
from referee.engine.rules.acts import strikes
from referee.engine.rules.card_effects import (
    PUT_DOWN,
    DrawCards,
    Heal,
    PutDown,
    Shoot,
    ShootEveryone,
    Take,
)
from referee.engine.rules.cards import pick_card
from referee.engine.rules.choices import Choice
from referee.engine.rules.costs import HandCards, Itself
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.waiting import release_empty_hands
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import say

_PUT_DOWN_IN = "put-down-in"  # on a green card: the number of that turn


class PutDownToWait(PutDown):
    def resolve(self, table: Table, act: Act) -> Flow[None]:
        yield from super().resolve(table, act)
        card = self.card(table, act)
        if card in act.player.in_play:
            act.player.in_play[card][_PUT_DOWN_IN] = table.turn.number


class ItselfOnceReady(Itself):
    def check(self, table: Table, act: Act) -> None:
        card = table.ruleset.cards[act.source.id]
        if act.player.in_play[card][_PUT_DOWN_IN] == table.turn.number:
            phrase = say("{card} can't be used in the turn in which it was put down.", card=card)
            raise Refusal("green-not-same-turn", phrase)


class GreenCard(ActiveCard):
    """It is put down in one turn, and discarded for its effect in a later one."""

    costs_of_use = (ItselfOnceReady(),)


def green(id: str, use: Action) -> GreenCard:
    return GreenCard(id, PutDownToWait(), use=use)


def green_miss(id: str, answer: Action | None = None) -> GreenCard:
    return GreenCard(id, PutDownToWait(), meets=Need.MISS, answer=answer or Action())


class BrawlPick(Choice):
    opponent: Player

    def __init__(self, table: Table, act: Act, target: Player) -> None:
        phrase = say(
            "{player} picks a card for {target} to lose.", player=act.player, target=target
        )
        super().__init__(table, act.player, act.source, phrase, self._cards)
        self.opponent = target
        self.act = act

    def _cards(self) -> list[str]:
        in_play = [card.id for card in self.opponent.exposed_cards]
        return in_play if self.opponent.lacks(1) else [HAND, *in_play]

    def may_pass(self) -> bool:
        return self.opponent.hand is None and not self.opponent.exposed_cards

    def for_the_rest(self) -> tuple[Move, ...]:
        if self.table.setup.counted:
            return ()
        left = list(dropwhile(lambda target: target is not self.opponent, self.act.targets()))
        if any(abilities(self.table, target, BeforeTransfer) for target in left):
            return ()  # a question may come between two of the picks
        return tuple(Chooses(self.player.seat, Seen(HAND), target.seat) for target in left)

    def stands(self) -> bool:
        return super().stands() and self.opponent.alive


class Brawl(Action):
    aim = Aim.ALL_OTHERS
    costs = (HandCards(1),)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        for target in act.targets():
            yield from release_empty_hands(table)
            pick = BrawlPick(table, act, target)
            reached = pick.stands() and (yield from strikes(table, act, target))
            if reached and pick.stands() and (id := (yield from pick)):
                card = None if id == HAND else table.ruleset.cards[id]
                yield from pick_card(table, act.player, target, card, keep=False)


_ANOTHER_CARD = [HandCards(1)]

CARDS = [
    ActiveCard("punch", Shoot(Range.NEIGHBOUR)),
    ActiveCard("springfield", Shoot(costs=_ANOTHER_CARD)),
    ActiveCard("dodge", meets=Need.MISS, answer=DrawCards(1)),
    ActiveCard("brawl", Brawl()),
    ActiveCard("rag-time", Take(keep=True, costs=_ANOTHER_CARD)),
    ActiveCard("tequila", Heal(1, aim=Aim.ANYONE, costs=_ANOTHER_CARD)),
    ActiveCard("whisky", Heal(2, costs=_ANOTHER_CARD)),
    ActiveCard("binocular", PUT_DOWN, sight=1),
    ActiveCard("hideout", PUT_DOWN, cover=1),
    green_miss("bible", DrawCards(1)),
    green_miss("iron-plate"),
    green_miss("sombrero"),
    green_miss("ten-gallon-hat"),
    green("buffalo-rifle", Shoot()),
    green("pepperbox", Shoot(Range.WEAPON)),
    green("knife", Shoot(Range.NEIGHBOUR)),
    green("derringer", Shoot(Range.NEIGHBOUR, draws=1)),
    green("howitzer", ShootEveryone()),
    green("can-can", Take(keep=False)),
    green("conestoga", Take(keep=True)),
    green("canteen", Heal(1)),
    green("pony-express", DrawCards(3)),
]
