"""The rule cases of tests/cases/."""

import pytest

from referee.catalog.pages import page_kinds
from tests.support.cases import read_cases, run_case

CASES = read_cases()


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    verdict = run_case(CASES[name])
    assert verdict.page in page_kinds() or verdict == ("legal", None, "")
