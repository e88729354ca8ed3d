"""Buying: one tap for the list and one for the thing.

Whatever could be added to a purchase, such as a discount, is a switch above the list. So a plain
purchase needs no tap to say that nothing is added.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

from referee.engine.action import Act
from referee.engine.parameters import Pick
from referee.engine.rules.answers import ActQuestion
from referee.engine.rules.legality import variations
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say
from referee.screen.panels.moves import CheckedBuilder
from referee.screen.panels.panel import Panel, Tap, list_panel
from referee.screen.panels.things import taps_by_thing

_OTHER_PRICE = "other-price"


def shop_taps(build: CheckedBuilder, wares: list[Act]) -> list[Tap]:
    shop = _Shop(build, wares)
    return [Tap("buy", say("Buy…"), shop.panel, "plus", "character")] if wares else []


@dataclass(frozen=True)
class _Shop:
    build: CheckedBuilder
    wares: list[Act]
    switched_on: frozenset[str] = frozenset()

    def panel(self) -> Panel:
        wares, asks_price = self._varied(), _OTHER_PRICE in self.switched_on
        picks = {pick.key: pick for act in self.wares for pick in self._picks(act)}
        usable = self.switched_on | {pick.key for act in wares for pick in self._picks(act)}
        switches = [self._switch(key, pick.value) for key, pick in picks.items() if key in usable]
        if assumed := self._assumed(wares):
            switches.append(self._switch(_OTHER_PRICE, say("Paid another way")))
        if asks_price:
            wares = [act for act in wares if self._assumed([act])]
        build = replace(self.build, assumes=not asks_price, declined=picks.keys())
        panel = list_panel(say("What is bought?"), taps_by_thing(build, wares))
        panel.beside, panel.hints = switches, [] if asks_price else assumed
        return panel

    def _switch(self, key: str, label: object) -> Tap:
        switched = replace(self, switched_on=self.switched_on ^ {key})
        return Tap(key, label, switched.panel, chosen=key in self.switched_on)

    def _varied(self) -> list[Act]:
        """The wares that take all that is switched on, each with that added."""
        question, wares = self.build.question, self.wares
        assert isinstance(question, ActQuestion)
        for key in sorted(self.switched_on - {_OTHER_PRICE}):
            moves = [pick.move for act in wares for pick in self._picks(act) if pick.key == key]
            wares = []
            for move in moves:
                with suppress(Refusal):
                    wares.append(question.draft(move))
        return wares

    def _picks(self, act: Act) -> list[Pick]:
        return variations(self.build.table, act)

    def _assumed(self, wares: list[Act]) -> list[Phrase]:
        phrases = (one.assumed(self.build.table) for act in wares for one in act.parameters())
        return list({phrase.template: phrase for phrase in phrases if phrase}.values())
