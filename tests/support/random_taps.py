"""Seeded random games, played by tapping what the screen shows as legal."""

from referee.phrase import Voice
from referee.screen.panels import first_panel
from referee.screen.panels.panel import Panel


def random_path(dice, game, *, fixes=0.05):
    """The keys of taps that write an entry, and that entry. It goes back from dead ends."""
    for _ in range(500):
        place, path = first_panel(game), []
        if place.fix and dice.random() < fixes:
            place, path = place.fix.then(), [place.fix.key]
        while isinstance(place, Panel) and len(path) < 12:
            keys = [tap.key for tap in place.every_tap()]
            assert len(keys) == len(set(keys))
            assert Voice()(place.prompt)
            taps = [tap for tap in place.every_tap() if not tap.refused and tap is not place.fix]
            if not taps:
                break
            tap = dice.choice(taps)
            assert Voice()(tap.label)
            place, path = tap.entry or tap.then(), [*path, tap.key]
        if not isinstance(place, Panel):
            return path, place
    raise AssertionError(f"no tap answers: {Voice()(first_panel(game).prompt)}")
