import pytest

from tests.support.clubs import Organiser
from tests.support.visitor import Visitor


@pytest.fixture
def organiser(app):
    return Organiser(app)


@pytest.fixture
def reader(app):
    return Visitor(app)
