"""Dodge City's playing cards."""

from itertools import dropwhile

from referee.engine.action import Act, Action, Aim, Range
from referee.engine.hooks import Card, Need
from referee.engine.lines import HAND, Chooses, Move, Seen
from referee.engine.question import Flow
from referee.engine.rules.card_effects import (
    PUT_DOWN,
    DrawCards,
    Heal,
    Shoot,
    ShootEveryone,
    Take,
    take_card,
)
from referee.engine.rules.choices import Choice
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import say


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
        in_play = [card.id for card in self.opponent.in_play]
        return in_play if self.opponent.lacks(1) else [HAND, *in_play]

    def may_pass(self) -> bool:
        return self.opponent.hand is None and not self.opponent.in_play

    def for_the_rest(self) -> tuple[Move, ...]:
        if self.table.setup.counted:
            return ()
        left = dropwhile(lambda target: target is not self.opponent, self.act.targets())
        return tuple(Chooses(self.player.seat, Seen(HAND), target.seat) for target in left)

    def stands(self) -> bool:
        return super().stands() and self.opponent.alive


class Brawl(Action):
    aim = Aim.ALL_OTHERS
    cost = 1

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        for target in act.targets():
            table.release_empty_hands()
            pick = BrawlPick(table, act, target)
            if pick.stands() and (card := (yield from pick)):
                take_card(table, target, None if card == HAND else table.box.cards[card], None)


CARDS = [
    Card("punch", Shoot(Range.NEIGHBOUR)),
    Card("springfield", Shoot(cost=1)),
    Card("dodge", meets=Need.MISS, answer=DrawCards(1)),
    Card("brawl", Brawl()),
    Card("rag-time", Take(keep=True, cost=1)),
    Card("tequila", Heal(1, aim=Aim.ANYONE, cost=1)),
    Card("whisky", Heal(2, cost=1)),
    Card("binocular", PUT_DOWN, sight=1),
    Card("hideout", PUT_DOWN, cover=1),
    Card("bible", PUT_DOWN, meets=Need.MISS, answer=DrawCards(1)),
    Card("iron-plate", PUT_DOWN, meets=Need.MISS),
    Card("sombrero", PUT_DOWN, meets=Need.MISS),
    Card("ten-gallon-hat", PUT_DOWN, meets=Need.MISS),
    Card("buffalo-rifle", PUT_DOWN, use=Shoot()),
    Card("pepperbox", PUT_DOWN, use=Shoot(Range.WEAPON)),
    Card("knife", PUT_DOWN, use=Shoot(Range.NEIGHBOUR)),
    Card("derringer", PUT_DOWN, use=Shoot(Range.NEIGHBOUR, draws=1)),
    Card("howitzer", PUT_DOWN, use=ShootEveryone()),
    Card("can-can", PUT_DOWN, use=Take(keep=False)),
    Card("conestoga", PUT_DOWN, use=Take(keep=True)),
    Card("canteen", PUT_DOWN, use=Heal(1)),
    Card("pony-express", PUT_DOWN, use=DrawCards(3)),
]
