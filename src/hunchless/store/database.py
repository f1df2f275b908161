"""Running work against the database, of whichever kind."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import select
from sqlalchemy.exc import DatabaseError, IntegrityError

from hunchless.store import sqlite, tables
from hunchless.store.backend import Backend
from hunchless.store.changes import Changes
from hunchless.store.errors import DatabaseUnavailableError
from hunchless.store.sqlite_backend import SqliteBackend
from hunchless.store.transaction import Transaction

T = TypeVar("T")


class Database:
    def __init__(self, url: str | None = None) -> None:
        """Open and migrate a database, or raise `UnusableDatabaseError` and leave it as it is."""
        self.changes = Changes()
        self._backend: Backend = SqliteBackend(sqlite.open_engine(url), self.changes)
        with self._backend.engine.connect() as connection:
            self.name: str = connection.execute(select(tables.server.c.name)).scalar_one()

    async def read(self, work: Callable[[Transaction], T], *, long: bool = False) -> T:
        """Run work on one consistent state. Unless it is `long`, it may run on the event loop."""
        with _outages():
            return await self._backend.read(work, long=long)

    async def write(self, work: Callable[[Transaction], T]) -> T:
        """Run work whole or not at all; it may be tried twice. It is on disk when this returns."""
        with _outages():
            return await self._backend.write(work)

    async def listen(self) -> None:
        await self._backend.listen()

    def close(self) -> None:
        self._backend.close()


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise  # A fault of ours, which waiting will not mend.
    except DatabaseError as error:
        raise DatabaseUnavailableError(str(error.orig)) from error
