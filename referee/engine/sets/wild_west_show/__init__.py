"""Wild West Show."""

from referee.engine.sets.wild_west_show.characters import (
    CHARACTERS,
    FLIPPED_CARDS,
    LAST_BROWN_CARD,
)
from referee.engine.sets.wild_west_show.events import (
    CARDS_PLAYED,
    EVENTS,
    OPEN_ROLES,
    PASSED_OVER,
    SHOW_DECK,
)
from referee.engine.state.ruleset import Expansion

EXPANSION = Expansion(
    characters=CHARACTERS,
    events=EVENTS,
    rules=[SHOW_DECK, CARDS_PLAYED, OPEN_ROLES, LAST_BROWN_CARD, FLIPPED_CARDS],
    marks=[PASSED_OVER],
)
