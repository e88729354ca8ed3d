"""Dodge City, with the three extra characters of The Bullet."""

from referee.engine.sets.dodge_city.cards import CARDS
from referee.engine.sets.dodge_city.characters import CHARACTERS
from referee.engine.sets.dodge_city.three_players import ThreeWayHunt
from referee.engine.state.ruleset import RuleSet

RULES = RuleSet(cards=CARDS, characters=CHARACTERS, contests={3: ThreeWayHunt()})
