"""What the whole suite shares."""

import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from hunchless.store import Database
from tests.server import PATIENCE_S

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run an async test in a thread of its own, because Playwright's loop may hold this one."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, asyncio.wait_for(test(**arguments), PATIENCE_S)).result()
    return True


@pytest.fixture
def database_file(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def database(database_file):
    with closing(Database(f"sqlite:///{database_file}")) as opened:
        yield opened
