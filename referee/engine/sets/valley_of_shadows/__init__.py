"""The Valley of Shadows, international edition."""

from referee.engine.sets.common.ghosts import KeptByCard
from referee.engine.sets.valley_of_shadows.blue_cards import BLUE_CARDS, GHOST
from referee.engine.sets.valley_of_shadows.brown_cards import BROWN_CARDS, REACTIONS, SAVERS_CARDS
from referee.engine.sets.valley_of_shadows.characters import CARD_GIVEN_UP, CHARACTERS
from referee.engine.state.ruleset import Expansion

EXPANSION = Expansion(
    cards=BROWN_CARDS + BLUE_CARDS,
    characters=CHARACTERS,
    rules=[REACTIONS, SAVERS_CARDS, KeptByCard(GHOST)],
    marks=[GHOST, CARD_GIVEN_UP],
)
