"""Dodge City, with the three extra characters of The Bullet."""

from referee.engine.sets.dodge_city.cards import CARDS
from referee.engine.sets.dodge_city.characters import CHARACTERS, COPIES_LAPSE
from referee.engine.sets.dodge_city.three_players import GAME_FOR_THREE
from referee.engine.state.ruleset import Expansion

EXPANSION = Expansion(cards=CARDS, characters=CHARACTERS, rules=[GAME_FOR_THREE, COPIES_LAPSE])
