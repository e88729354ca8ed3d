"""Armed & Dangerous."""

from referee.engine.sets.armed_and_dangerous.brown_cards import BROWN_CARDS
from referee.engine.sets.armed_and_dangerous.characters import CHARACTERS
from referee.engine.sets.armed_and_dangerous.loads import EARNING, LOADS
from referee.engine.sets.armed_and_dangerous.orange_cards import ORANGE_CARDS
from referee.engine.state.ruleset import Expansion

EXPANSION = Expansion(
    cards=BROWN_CARDS + ORANGE_CARDS, characters=CHARACTERS, rules=[EARNING], tokens=[LOADS]
)
