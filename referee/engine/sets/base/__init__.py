"""The base game, 4th edition."""

from referee.engine.rules.cards import SAME_WEAPON
from referee.engine.sets.base.absence import ABSENCES, ABSENT
from referee.engine.sets.base.blue_cards import BLUE_CARDS, NO_SELF_JAIL
from referee.engine.sets.base.brown_cards import BROWN_CARDS
from referee.engine.sets.base.characters import CHARACTERS, SID_LIKE_BEER
from referee.engine.sets.base.discard_pile import DISCARDS
from referee.engine.state.ruleset import Expansion

EXPANSION = Expansion(
    cards=BROWN_CARDS + BLUE_CARDS,
    characters=CHARACTERS,
    rules=[DISCARDS, ABSENCES],
    marks=[ABSENT],
    options=[SID_LIKE_BEER, SAME_WEAPON, NO_SELF_JAIL],
)
