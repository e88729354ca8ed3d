"""The base game, 4th edition."""

from referee.engine.rules.card_effects import SAME_WEAPON
from referee.engine.sets.base.blue_cards import BLUE_CARDS, NO_SELF_JAIL
from referee.engine.sets.base.brown_cards import BROWN_CARDS
from referee.engine.sets.base.characters import CHARACTERS, SID_LIKE_BEER
from referee.engine.state.ruleset import RuleSet

RULES = RuleSet(
    cards=BROWN_CARDS + BLUE_CARDS,
    characters=CHARACTERS,
    options=[SID_LIKE_BEER, SAME_WEAPON, NO_SELF_JAIL],
)
