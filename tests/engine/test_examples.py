"""The worked examples, so that the rulings' pages and the engine can't drift apart."""

import pytest

from referee.catalog.pages import rulings
from referee.record.expectations import read_expectations
from referee.record.reader import Record
from tests.support.cases import read_examples, run_case

EXAMPLES = read_examples()
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


@pytest.mark.parametrize("ruling", EXAMPLES)
def test_example_ends_as_it_says(ruling):
    verdict = run_case(EXAMPLES[ruling])
    last = read_expectations(EXAMPLES[ruling])[-1]
    if verdict.kind != "legal" and last.kind != "cites":
        assert verdict.page == ruling


@pytest.mark.parametrize("ruling", EXAMPLES)
def test_example_suits_every_language(ruling):
    text = EXAMPLES[ruling]
    names = Record(text).setup.names
    assert ruling in rulings()
    assert names == NAMES[: len(names)]
    assert all(line.startswith("#= ") for line in text.splitlines() if "#" in line)


def test_most_rulings_have_an_example():
    assert len(EXAMPLES) >= 200
