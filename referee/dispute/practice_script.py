"""The practice round: what the reader is told, what they may try, and what the others then do.

Moves are record lines, and the reader is Ann. Nothing here says which are legal: the engine does.
"""

from typing import NamedTuple

from referee.phrase import Phrase, say


class Choice(NamedTuple):
    """Something that the reader may try."""

    line: str
    spends: str | None = None  # a card from the hand; the choice is offered only while it is held
    then: tuple[str, ...] = ()  # the moves that answer it
    ends_scene: bool = True
    label: Phrase | None = None  # where the line itself would give away what happens


class Scene(NamedTuple):
    """One decision, and what leads up to it."""

    advice: Phrase
    choices: tuple[Choice, ...]
    before: tuple[str, ...] = ()  # moves made since the last scene
    drawn: tuple[str, ...] = ()  # the cards that came into the reader's hand meanwhile


OPENING = """
player Ann: anyone, sheriff
player Bob: anyone
player Cy: anyone
player Di: anyone
player Ed: anyone

set Bob hand 1
set Cy life 1
set Cy hand 0
set Di hand 1
set Ed hand 1
"""

_BEER = Choice("Ann plays beer", "beer", ends_scene=False)
_TAKE_HIT = Choice("Ann takes hit")

SCENES = (
    Scene(
        say("You are the Sheriff, and it is your turn. Every turn begins with drawing two cards."),
        (Choice("Ann plays bang on Bob", "bang"), Choice("Ann draws")),
        drawn=("bang", "bang", "missed", "beer", "schofield"),
    ),
    Scene(
        say("Now play cards. A BANG! costs its target 1 life. Shoot one of your two neighbours."),
        (
            Choice("Ann plays bang on Bob", "bang", ("Bob takes hit",)),
            Choice("Ann plays bang on Ed", "bang", ("Ed plays missed",)),
            Choice("Ann plays missed", "missed"),
        ),
        drawn=("bang", "barrel"),
    ),
    Scene(
        say(
            "You hold 6 cards, and may end your turn with no more than your 5 life. "
            "A blue card, such as the Barrel, stays in front of you and doesn't count."
        ),
        (
            Choice("Ann plays bang on Bob", "bang"),
            Choice("Ann ends turn"),
            Choice("Ann plays barrel", "barrel", ("Ann ends turn",)),
            Choice("Ann discards barrel", "barrel", ("Ann ends turn",)),
        ),
    ),
    Scene(
        say(
            "You are being shot at. A Missed! cancels the shot. "
            "So does a Barrel in front of you, if the top card of the deck is a Heart."
        ),
        (
            Choice("Ann plays bang on Bob", "bang"),
            Choice("Ann plays missed", "missed"),
            Choice("Ann flips hearts", label=say("Try the Barrel.")),
            _TAKE_HIT,
        ),
        before=("Bob draws", "Bob plays bang on Ann"),
    ),
    Scene(
        say("Indians! attacks everyone else, and it isn't a shot. Which card will stop it?"),
        (Choice("Ann plays missed", "missed"), Choice("Ann plays bang", "bang"), _TAKE_HIT),
        before=("Bob ends turn", "Cy draws", "Cy plays indians", "Di takes hit", "Ed takes hit"),
    ),
    Scene(
        say(
            "Your turn again. Whoever sent the Indians has 1 life left, but sits two seats away. "
            "Without a weapon you reach only distance 1."
        ),
        (
            Choice("Ann plays bang on Cy", "bang"),
            Choice("Ann plays schofield", "schofield"),
            _BEER,
        ),
        before=(
            "Bob takes hit",
            "Cy ends turn",
            "Di draws",
            "Di plays mustang",
            "Di ends turn",
            "Ed draws",
            "Ed ends turn",
            "Ann draws",
        ),
        drawn=("bang", "missed"),
    ),
    Scene(
        say("Your Schofield reaches distance 2. But a Mustang puts its owner 1 farther away."),
        (
            Choice("Ann plays bang on Di", "bang"),
            Choice("Ann plays bang on Cy", "bang", ("Cy takes hit", "Cy dies as outlaw")),
            _BEER,
        ),
    ),
)

ENDING = say(
    "That is the heart of the game: draw, shoot, defend and mind the distance. "
    "You can learn the other cards as they come up."
)
