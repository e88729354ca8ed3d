"""Fuzz the record reader: `python -m tests.fuzz.fuzz_record CORPUS -max_total_time=180`.

It needs atheris. CORPUS is a scratch folder, best seeded with a copy of content/examples.
"""

import json
import sys

import atheris

with atheris.instrument_imports(include=["referee"]):
    from referee.phrase import Voice
    from referee.record.reader import Record
    from referee.record.report import check_record
    from referee.record.writer import write_record


def check(data):
    report = check_record(data)
    json.dumps(report.as_json(Voice()), ensure_ascii=False).encode()
    assert report.status != "illegal" or report.problem.page
    if game := report.game:
        again = Record(write_record(game.setup, game.lines))
        assert (again.setup, again.lines()) == (game.setup, game.lines)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
