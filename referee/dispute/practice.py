"""A guided round for beginners, in which the reader chooses and the engine answers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.dispute.judgement import judge
from referee.dispute.model import NAMES
from referee.dispute.practice_script import ENDING, OPENING, SCENES, Choice
from referee.dispute.sample_names import with_names
from referee.dispute.verdict import Verdict
from referee.engine.game import Game
from referee.engine.lines import EndsTurn, Line
from referee.explain.sentences import sentence
from referee.phrase import Phrase
from referee.record.grammar import Grammar
from referee.record.reader import Record


class NoSuchChoice(ValueError):
    """The reader was never offered this choice."""


class Offer(NamedTuple):
    path: str  # of the round after this choice
    label: Phrase
    card: str | None


class Practice:
    """The round after a path of choices: a digit for each, its place among the scene's choices.

    A choice that the engine refuses is answered and changes nothing, so it drops out of `path`.
    """

    def __init__(self, path: str = "", names: Sequence[str] = NAMES) -> None:
        self._names = names
        opening = Record(with_names(OPENING, names))
        self.game = Game(opening.setup, opening.lines())
        self.path = ""
        self.scene = 0
        self.hand: list[str] = []
        self.verdict: Verdict | None = None  # on the last choice
        self.since: list[Verdict] = []  # on the moves that followed it
        self._begin_scene()
        for digit in path:
            self._choose(digit)

    @property
    def is_over(self) -> bool:
        return self.scene == len(SCENES)

    @property
    def advice(self) -> Phrase:
        return ENDING if self.is_over else SCENES[self.scene].advice

    def offers(self) -> list[Offer]:
        return [
            Offer(self.path + digit, self._label(choice), choice.spends)
            for digit, choice in self._choices().items()
        ]

    def _label(self, choice: Choice) -> Phrase:
        return choice.label or sentence(self._read(choice.line), self.game.setup.names)

    def _choices(self) -> dict[str, Choice]:
        choices = () if self.is_over else SCENES[self.scene].choices
        return {
            str(place): choice
            for place, choice in enumerate(choices)
            if choice.spends is None or choice.spends in self.hand
        }

    def _choose(self, digit: str) -> None:
        choice = self._choices().get(digit)
        if choice is None:
            raise NoSuchChoice(digit)
        judgement = judge(self.game, self._read(choice.line))
        self.verdict, self.since = judgement.verdict, []
        if judgement.refusal:
            return
        self.path += digit
        if choice.spends:
            self.hand.remove(choice.spends)
        self._play(choice.then)
        if choice.ends_scene:
            self.scene += 1
            self._begin_scene()

    def _begin_scene(self) -> None:
        if not self.is_over:
            self._play(SCENES[self.scene].before)
            self.hand += SCENES[self.scene].drawn

    def _play(self, texts: Iterable[str]) -> None:
        for text in texts:
            line = self._read(text)
            judgement = judge(self.game, line)
            if judgement.refusal:
                raise judgement.refusal
            if judgement.verdict and not isinstance(line, EndsTurn):
                self.since.append(judgement.verdict)

    def _read(self, text: str) -> Line:
        [(_, line)] = Grammar(self.game.setup).numbered([with_names(text, self._names)])
        return line
