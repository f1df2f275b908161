import pytest

from tests.web.hosting import Host


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """One server a module. Each test brings new guests, so none sees another's games."""
    with Host(tmp_path_factory.mktemp("host") / "games.db") as running:
        yield running


@pytest.fixture
def ada(host):
    return host.visitor()


@pytest.fixture
def bo(host):
    return host.visitor()


@pytest.fixture
def stranger(host):
    return host.visitor()
