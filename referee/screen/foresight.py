"""What a phone may show of an entry before the server confirms it."""

from referee.engine import lines
from referee.history.replay import Entry


def effects(entry: Entry) -> list[tuple[str, int] | tuple[str, int, int]]:
    """What an entry does to bullets and the turn."""
    found: list[tuple[str, int] | tuple[str, int, int]] = []
    for line in entry:
        match line:
            case lines.TakesHit(seat):
                found.append(("down", seat))
            case lines.SetLife(seat, life):
                found.append(("life", seat, life))
            case lines.EndsTurn(seat):
                found.append(("end", seat))
            case lines.SetTurn(seat):
                found.append(("turn", seat))
    return found
