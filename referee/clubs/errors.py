"""Why a club was left as it was."""

from referee.phrase import Phrase


class Refused(Exception):
    """A result that no game can have, or a change that the club's state rules out."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase.template)
        self.phrase = phrase
