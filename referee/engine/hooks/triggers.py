"""Hooks that are told when something happens. Any that returns `Steps` may ask questions."""

from referee.engine.action import Act, Shot
from referee.engine.incidents import Departure, Flipped, Healing, Strike, Transfer, Wound
from referee.engine.lines import Correction, Discards
from referee.engine.question import Steps
from referee.engine.state.player import Player, Turn
from referee.engine.state.table import Table

# The steps of a turn, in order. Only what bears on the player on turn is told.


class Seated:
    def seated(self, table: Table, holder: Player) -> None:
        """The cards are dealt. Every player's effects are told, as they are for `game_starts`."""
        raise NotImplementedError


class GameStarts:
    def game_starts(self, table: Table, holder: Player) -> Steps:
        raise NotImplementedError


class CallsBack:
    """Gives a turn to a player who is out. Of several, those `for_good` go first, then events."""

    for_good = False

    def calls_back(self, table: Table, player: Player) -> bool:
        raise NotImplementedError

    def bring_back(self, table: Table, player: Player) -> Steps:
        raise NotImplementedError


class SkipsTurn:
    def skips_turn(self, table: Table, holder: Player) -> bool:
        """The turn has reached the holder. Whether it passes on without starting."""
        raise NotImplementedError


class RoundStarts:
    def round_starts(self, table: Table, holder: Player) -> Steps:
        """The holder leads, and this isn't an extra turn."""
        raise NotImplementedError


class TurnStarts:
    def turn_starts(self, table: Table, holder: Player) -> Steps:
        raise NotImplementedError


class BeforeDraw:
    def before_draw(self, table: Table, holder: Player) -> Steps:
        """The checks are made, and the turn isn't lost."""
        raise NotImplementedError


class AfterDraw:
    extra_cards = 0  # that it adds to phase 1
    asks_after_draw = False  # so the draw must be entered even where hands are uncounted

    def after_draw(self, table: Table, holder: Player) -> Steps:
        raise NotImplementedError


class DiscardsExcess:
    def discards_excess(self, table: Table, holder: Player, move: Discards) -> Steps:
        """The holder has discarded in phase 3."""
        raise NotImplementedError


class AfterDiscards:
    def after_discards(self, table: Table, holder: Player) -> Steps:
        """The holder has ended a turn that was played."""
        raise NotImplementedError


class TurnEnds:
    def turn_ends(self, table: Table, holder: Player) -> Steps:
        """Whether the turn was played or lost."""
        raise NotImplementedError


class AfterTurn:
    def after_turn(self, table: Table, holder: Player) -> Steps:
        """The last step of a turn that was played."""
        raise NotImplementedError


class TurnPasses:
    def turn_passes(self, table: Table, holder: Player) -> Steps:
        """All is done, and the next turn is about to begin. Only a mark has this hook."""
        raise NotImplementedError


class TakesNextTurn:
    def next_turn(self, table: Table, holder: Player) -> Turn:
        """The turn that follows the holder's, in place of the next player's. For a mark only."""
        raise NotImplementedError


# The doors. Everyone is told, in the order that `listeners.listeners` gives.


class Played:
    def played(self, table: Table, holder: Player, act: Act) -> Steps:
        """An act, or an answer, is paid for and about to be resolved."""
        raise NotImplementedError


class Resolved:
    def resolved(self, table: Table, holder: Player, act: Act) -> Steps:
        raise NotImplementedError


class Struck:
    def struck(self, table: Table, holder: Player, strike: Strike) -> Steps:
        raise NotImplementedError


class BeforeShot:
    def before_shot(self, table: Table, holder: Player, shot: Shot) -> Steps:
        raise NotImplementedError


class BeforeWound:
    def before_wound(self, table: Table, holder: Player, wound: Wound) -> Steps:
        raise NotImplementedError


class LifeLost:
    def life_lost(self, table: Table, holder: Player, wound: Wound) -> Steps:
        """Even if it kills: the victim has yet to be asked."""
        raise NotImplementedError


class AfterWound:
    def after_wound(self, table: Table, holder: Player, wound: Wound) -> Steps:
        """The victim has survived."""
        raise NotImplementedError


class Departs:
    def departs(self, table: Table, holder: Player, departure: Departure) -> Steps:
        raise NotImplementedError


class BeforeHealing:
    def before_healing(self, table: Table, holder: Player, healing: Healing) -> Steps:
        raise NotImplementedError


class BeforeFlipCounts:
    def before_flip_counts(self, table: Table, holder: Player, flipped: Flipped) -> Steps:
        raise NotImplementedError


class BeforeTransfer:
    def before_transfer(self, table: Table, holder: Player, transfer: Transfer) -> Steps:
        raise NotImplementedError


class AfterTransfer:
    def after_transfer(self, table: Table, holder: Player, transfer: Transfer) -> Steps:
        raise NotImplementedError


# Points of rest.


class HandEmptied:
    def hand_emptied(self, table: Table, holder: Player) -> Steps:
        """The holder's hand ran out, and is still empty at a point of release."""
        raise NotImplementedError


class Settles:
    def settles(self, table: Table) -> Steps:
        """An attack or a whole card is over. Only an event or a set's rule has this hook."""
        raise NotImplementedError


class Corrected:
    def corrected(self, table: Table, line: Correction) -> None:
        """A `set` line was taken: keep the set's own state in step. For a set's rule only."""
        raise NotImplementedError
