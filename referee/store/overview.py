"""The little that a list shows of a game, which can be remembered long after the game itself."""

from typing import NamedTuple, Self

from referee.engine.rules.victory import headline
from referee.history.turns import has_turns
from referee.phrase import Phrase, say
from referee.store.live import LiveGame
from referee.store.rows import StoredKey


class Overview(NamedTuple):
    version: int
    names: tuple[str, ...]
    state: Phrase
    over: bool
    key: StoredKey

    @classmethod
    def of(cls, live: LiveGame) -> Self:
        table, over = live.game.table, live.game.question is None
        turn = table.turn
        playing = say("Turn {number}: {player}", number=turn.number, player=turn.player.name)
        if not has_turns(live.game):
            playing = say("Life only")
        state = headline(table) if over else playing
        return cls(live.version, live.history.setup.names, state, over, live.key)
