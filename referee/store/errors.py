"""Why stored things could not be read or changed, or a command could not run."""

from referee.phrase import Phrase, say


class NoSuchGame(Exception):
    """The game never existed, or has been deleted."""


class Stale(Exception):
    """The change was meant for another version of the game."""


class StoreError(Exception):
    """The change may be sound, but it could not be stored."""

    phrase: Phrase = say("The database can't be reached, so nothing was changed. Try again soon.")


class DiskFull(StoreError):
    phrase = say("The server's disk is full, so nothing was saved. Free some space and try again.")


class WriteFailed(StoreError):
    phrase = say("The server can't write to its disk, which may be full. Nothing was saved.")


class Locked(StoreError):
    phrase = say("The database is locked by something else, so nothing was changed. Try again.")


class NoAnswer(StoreError):
    """The one failure after which a change may have been stored. Its request id tells."""

    phrase = say("The database isn't answering. Try again soon: nothing will be entered twice.")


class Damaged(StoreError):
    phrase = say("The database is damaged. Whoever runs this server should restore a back-up.")


class GameFull(StoreError):
    phrase = say("This game has reached the limit of a record: 1 MB or 20,000 lines.")


class JournalFull(GameFull):
    phrase = say("This game has been changed too many times. Export it and import it to go on.")


class CannotRun(Exception):
    """A command or the server can't do its job. The message is for whoever runs it."""


def cause_of(error: BaseException) -> str:
    """A driver's complaint, for a log. Only its first line, since the others may quote rows."""
    cause = getattr(error, "orig", None) or error
    return str(cause).strip().partition("\n")[0] or type(cause).__name__
