"""Fixtures for every test. With REFEREE_NO_SKIPS=1, a skipped test fails."""

import os

import pytest
from hypothesis import HealthCheck, settings

from referee.web import create_app

SELECTED_BY = {
    "lan": "REFEREE_TEST_LAN",
    "games": "REFEREE_TEST_GAMES",
    "postgres": "REFEREE_TEST_POSTGRES",
    "install": "REFEREE_TEST_INSTALL",
    "nginx": "REFEREE_TEST_NGINX",
}

os.environ.pop("DATABASE_URL", None)  # a developer's own games are not for tests to write to

# Every run tries the same examples, and a slow machine fails none.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    unwanted = {marker for marker, variable in SELECTED_BY.items() if not os.getenv(variable)}
    left_out = [item for item in items if any(map(item.get_closest_marker, unwanted))]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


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
