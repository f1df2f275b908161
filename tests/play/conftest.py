from random import Random

import pytest

from hunchless.play.arcade import Arcade
from tests.clock import Clock
from tests.play.guest import Guest


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def arcade(database, clock):
    return Arcade(database, clock, Random(0))


@pytest.fixture
def ada(arcade, database_url):
    return Guest(arcade, database_url)


@pytest.fixture
def bo(arcade, database_url):
    return Guest(arcade, database_url)


@pytest.fixture
def cy(arcade, database_url):
    return Guest(arcade, database_url)
