"""Hooks that say what may be done. None of them changes the table."""

from collections.abc import Iterable

from referee.engine.action import Act, Action, Need, draft
from referee.engine.lines import CardMove, Move
from referee.engine.parameters import Pick
from referee.engine.question import AnyQuestion, Flow
from referee.engine.state.pieces import Card, Effect, Mark
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import Phrase


class Usable(Effect):
    """Something that `P uses` can name: a card in play, an ability or an event."""

    use: Action | None = None
    uses_per_turn: int | None = None

    def draft_use(self, table: Table, holder: Player, move: CardMove) -> Act | None:
        """What a use amounts to. Override it where that depends on the line or the position."""
        return draft(holder, self, self.use, move) if self.use else None

    def ways(self, table: Table, holder: Player, move: CardMove) -> Iterable[CardMove]:
        """The forms of a bare move with it, where it can imitate several cards."""
        return (move,)


class StandsIn(Effect):
    """Lets its holder play one card as another."""

    stand_ins_for: tuple[Card, ...] = ()
    uses_per_turn: int | None = None

    def stands_in(
        self, table: Table, holder: Player, held: Card, wanted: Card, need: Need | None
    ) -> bool:
        """Whether a card will do for one of `stand_ins_for`. With no `need`, it is a play."""
        return True


class Boosts:
    """A card that a line can name after `with`, to change the act that it goes with."""

    paid_first = False  # before the card that it serves is played, so perhaps to no purpose

    def boost(self, table: Table, act: Act) -> Mark:
        """Add its costs to a draft, and give the mark that does the rest. May raise a refusal."""
        raise NotImplementedError


class AddsMoves:
    """A set's rule that gives players moves of a new kind, such as buying."""

    def draft_move(self, table: Table, holder: Player, move: CardMove) -> Act | None:
        """None if the move isn't one of this rule's."""
        raise NotImplementedError

    def added_moves(self, table: Table, holder: Player) -> Iterable[CardMove]:
        raise NotImplementedError


class VariesMoves:
    def variations(self, table: Table, holder: Player, act: Act) -> Iterable[Pick]:
        """A whole move with one optional thing added, such as a boost or an upgrade."""
        raise NotImplementedError


class ReadsClauses:
    def clauses(self, table: Table, holder: Player, move: Move, source: Effect | None) -> set[str]:
        """The optional clauses of a line that this reads. It refuses any that make no sense."""
        raise NotImplementedError


class ChecksActs:
    def check_act(self, table: Table, act: Act) -> None:
        """Raise a refusal if the holder may not do this."""
        raise NotImplementedError


class Shields:
    def check_target(self, table: Table, holder: Player, act: Act) -> None:
        """Raise a refusal if the holder can't be made the target of this."""
        raise NotImplementedError


class Ignores:
    def ignores(self, table: Table, act: Act) -> bool:
        """Whether another player's act leaves the holder untouched."""
        raise NotImplementedError


class Defenceless:
    """The holder of this mark is never asked to answer an attack."""


class SilencesAbilities:
    def silences(self, table: Table, player: Player) -> bool:
        """Asked of events, and of the marks on the turn and on that player."""
        raise NotImplementedError


class IdlesCards:
    def idles(self, table: Table, owner: Player, card: Card) -> bool:
        """Whether a card in play is inert. Asked as `silences` is, and of the ability on turn."""
        raise NotImplementedError


class OpensRoles:
    def roles_may_be_shown(self, table: Table) -> bool:
        """Whether a player in the game may show a role before the end."""
        raise NotImplementedError


class Interrupts:
    def interruption(self, table: Table, move: Move) -> Flow[None] | None:
        """What a move does, if this lets it come before any line."""
        raise NotImplementedError


class Hints:
    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        """A reminder to show while the holder is asked, or is the opponent of whoever is."""
        raise NotImplementedError


class Prepares:
    def preparation(self, table: Table) -> list[Phrase]:
        """What a set's rule needs laid out before the first turn, step by step."""
        raise NotImplementedError
