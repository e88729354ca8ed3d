"""Fixtures for every test. With REFEREE_NO_SKIPS=1, a skipped test fails."""

import os

import pytest

from referee.web import create_app


@pytest.fixture
def app(tmp_path):
    return create_app(tmp_path / "instance", {"TESTING": True})


@pytest.fixture
def client(app):
    return app.test_client()


def _fail_if_skipped(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.getenv("REFEREE_NO_SKIPS") == "1":
        report.outcome = "failed"
        report.longrepr = f"REFEREE_NO_SKIPS=1 allows no skip. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
