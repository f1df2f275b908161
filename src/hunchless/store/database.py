"""Running work against the database without holding up the event loop."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import select
from sqlalchemy.exc import DatabaseError, IntegrityError

from hunchless.store import sqlite, tables
from hunchless.store.changes import Changes
from hunchless.store.errors import DatabaseUnavailableError
from hunchless.store.transaction import Transaction
from hunchless.store.writer import Writer

READERS = 4

T = TypeVar("T")


class Database:
    def __init__(self, url: str | None = None) -> None:
        """Open and migrate a database, or raise `UnusableDatabaseError` and leave it as it is."""
        self._engine = sqlite.open_engine(url)
        with self._engine.connect() as connection:
            self.name: str = connection.execute(select(tables.server.c.name)).scalar_one()
        self._writer = Writer(self._engine)
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="reader")
        self.changes = Changes()

    async def read(self, work: Callable[[Transaction], T]) -> T:
        """Run work on one consistent state of the database."""

        def run() -> T:
            with self._engine.connect() as connection:
                connection.exec_driver_sql(sqlite.BEGIN_READING)
                return work(Transaction(connection))

        with _outages():
            return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(self, work: Callable[[Transaction], T]) -> T:
        """Run work whole or not at all. It is on disk when this returns."""

        def run(transaction: Transaction) -> tuple[T, set[str]]:
            return work(transaction), transaction.changed_games

        async def commit_and_announce() -> T:
            with _outages():
                value: T
                value, changed_games = await asyncio.wrap_future(self._writer.submit(run))
            self.changes.announce(changed_games)
            return value

        # A caller who goes away must not keep a committed change from its listeners.
        return await asyncio.shield(commit_and_announce())

    def close(self) -> None:
        self._writer.close()
        self._readers.shutdown()
        self._engine.dispose()


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise  # A fault of ours, which waiting will not mend.
    except DatabaseError as error:
        raise DatabaseUnavailableError(str(error.orig)) from error
