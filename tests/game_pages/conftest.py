import pytest

from tests.support.visitor import Visitor


@pytest.fixture
def referee(app):
    return Visitor(app)


@pytest.fixture
def watcher(app):
    return Visitor(app)
