"""Who has won, straight from the rulebook and with every role known. It shares no engine code."""

_SIDES = {"deputy": "law", "outlaw": "outlaws", "renegade": "renegade"}
_TARGETS = {"deputy": "renegade", "renegade": "outlaw", "outlaw": "deputy"}


def winner(survivors):
    """From the roles of those in a game of four or more."""
    if "sheriff" in survivors:
        return None if {"outlaw", "renegade"} & set(survivors) else "law"
    return "renegade" if list(survivors) == ["renegade"] else "outlaws"


def winner_of_three(survivors, first_victim=None, first_killer=None):
    if first_killer and _TARGETS[first_killer] == first_victim:
        return _SIDES[first_killer]
    return _SIDES[survivors[0]] if len(survivors) == 1 else None


def last_one_standing(survivors):
    """Under the event Wild West Show."""
    return None if len(survivors) > 1 else "survivor" if survivors else "nobody"
