"""Changing a running game's set-up: what goes into its header, and what into its log."""

from dataclasses import replace

from referee.engine.game import Game
from referee.engine.lines import SetCharacter
from referee.engine.setup import ANYONE, Setup
from referee.history.edits import History
from referee.history.repairs import Insert, Repair
from referee.history.replay import Entry


def present_setup(game: Game) -> Setup:
    """The header, with the characters that the players have now."""
    return _with_characters(game.setup, [player.character.id for player in game.table.players])


def amendment(history: History, wanted: Setup) -> Repair:
    """What turns `present_setup` into the one wanted. It is empty if they are the same.

    Once the log has changed a character, it would override the header. So from then on new
    characters are entries too, and hold from now.
    """
    game, header = history.replay.game, history.setup
    corrected = any(isinstance(line, SetCharacter) for entry in history.entries for line in entry)
    if not corrected and present_setup(game) == header:
        return Repair(setup=None if wanted == header else wanted)
    amended = _with_characters(wanted, _characters(header))
    repair = Repair(setup=None if amended == header else amended)
    entry = _recasting(_characters(present_setup(game)), _characters(wanted))
    return repair.plus(Insert(len(history.entries), entry)) if entry else repair


def drafted_setup(history: History, repair: Repair) -> Setup:
    """The set-up that was wanted of an `amendment`."""
    header = history.setup
    amended = repair.setup or header
    if len(amended.seats) != len(header.seats):
        amended = header
    recast = _characters(amended) != _characters(header)
    characters = _characters(amended if recast else present_setup(history.replay.game))
    for line in (line for part in repair.parts for line in part.lines):
        if isinstance(line, SetCharacter):
            characters[line.player] = line.character
    return _with_characters(amended, characters)


def _recasting(now: list[str], wanted: list[str]) -> Entry:
    changed = [seat for seat, id in enumerate(wanted) if id != now[seat]]
    # No two players may be one character, even between two lines.
    freed = [seat for seat in changed if now[seat] != ANYONE and now[seat] in wanted[:seat]]
    return (
        *(SetCharacter(seat, ANYONE) for seat in freed),
        *(SetCharacter(seat, wanted[seat]) for seat in changed),
    )


def _characters(setup: Setup) -> list[str]:
    return [seat.character for seat in setup.seats]


def _with_characters(setup: Setup, ids: list[str]) -> Setup:
    seats = (seat._replace(character=id) for seat, id in zip(setup.seats, ids, strict=True))
    return replace(setup, seats=tuple(seats))
