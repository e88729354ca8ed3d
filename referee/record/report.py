"""The verdict on a whole record."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from referee.catalog.pages import page_path
from referee.engine.game import Game
from referee.engine.verdicts import Refusal, SeatRefusal
from referee.phrase import Phrase, Voice
from referee.record.reader import Record
from referee.record.state import Json, state_of
from referee.record.text import Unreadable


class Remark(NamedTuple):
    """A problem with a line, or a note that it had no effect."""

    line: int
    phrase: Phrase
    page: str | None = None

    def as_json(self, voice: Voice) -> Json:
        rule = page_path(self.page, voice.language) if self.page else None
        return {"line": self.line, "message": voice(self.phrase), "rule": rule}


@dataclass
class Report:
    status: Literal["legal", "illegal", "unreadable"] = "legal"
    problem: Remark | None = None
    note: Remark | None = None
    game: Game | None = None  # as it stands after the last legal line
    trace: list[Json] | None = None

    def as_json(self, voice: Voice) -> Json:
        report: Json = {
            "status": self.status,
            "problem": self.problem.as_json(voice) if self.problem else None,
            "state": state_of(self.game) if self.game else None,
        }
        if self.note:
            report["note"] = self.note.as_json(voice)
        if self.trace is not None:
            report["trace"] = self.trace
        return report


def check_record(source: str | bytes, *, trace: bool = False) -> Report:
    report = Report(trace=[] if trace else None)
    try:
        _replay(Record(source), report)
    except Unreadable as error:
        report.status, report.problem = "unreadable", Remark(error.line, error.phrase)
    return report


def _replay(record: Record, report: Report) -> None:
    number, happenings = 0, []
    try:
        game = report.game = Game(record.setup)
        for number, line in record.numbered_lines():
            happenings = game.enter(line)
            if report.trace is not None:
                report.trace.append({"line": number, "state": state_of(game)})
    except Refusal as refusal:
        if isinstance(refusal, SeatRefusal):
            number = record.header.seat_lines[refusal.seat]
        report.status, report.problem = "illegal", Remark(number, refusal.phrase, refusal.page)
        return
    for happening in happenings:
        if happening.idle:
            report.note = Remark(number, happening.phrase, happening.page)
