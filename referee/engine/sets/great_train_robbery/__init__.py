"""The Great Train Robbery. How the train moves is an unofficial reconstruction."""

from referee.engine.sets.common.extra_turns import EXTRA_TURNS_LAPSE
from referee.engine.sets.common.ghosts import KeptByCard
from referee.engine.sets.great_train_robbery.cards import CARDS
from referee.engine.sets.great_train_robbery.characters import CHARACTERS
from referee.engine.sets.great_train_robbery.railcars import EXPRESS_TURN, RAILCARS, RIDING
from referee.engine.sets.great_train_robbery.stations import PLATFORM, STATIONS
from referee.engine.sets.great_train_robbery.train import LOCOMOTIVE, LOCOMOTIVES, THE_TRAIN, TRAIN
from referee.engine.state.ruleset import Expansion

EXPANSION = Expansion(
    cards=[*CARDS, *RAILCARS, *STATIONS, *LOCOMOTIVES],
    characters=CHARACTERS,
    rules=[THE_TRAIN, PLATFORM, KeptByCard(RIDING), EXTRA_TURNS_LAPSE],
    marks=[RIDING, EXPRESS_TURN],
    tokens=[TRAIN],
    settings={LOCOMOTIVE: [one.id for one in LOCOMOTIVES]},
    words=[TRAIN.id],
)
