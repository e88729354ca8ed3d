"""Gold Rush, with its variant, the Shadow Gunslingers."""

from referee.engine.sets.common.extra_turns import EXTRA_TURNS_LAPSE
from referee.engine.sets.gold_rush.characters import BELLS_TURN, CHARACTERS
from referee.engine.sets.gold_rush.equipment import EQUIPMENT, RUSH_TURN, RUSHING
from referee.engine.sets.gold_rush.nuggets import GOLD, NUGGETS
from referee.engine.sets.gold_rush.shadows import SHADOW, SHADOW_GUNSLINGERS
from referee.engine.sets.gold_rush.shop import SHOP
from referee.engine.state.ruleset import Expansion

EXPANSION = Expansion(
    cards=EQUIPMENT,
    characters=CHARACTERS,
    rules=[GOLD, SHOP, EXTRA_TURNS_LAPSE],
    marks=[BELLS_TURN, RUSH_TURN, RUSHING],
    tokens=[NUGGETS],
    variants={SHADOW.id: SHADOW_GUNSLINGERS},
)
