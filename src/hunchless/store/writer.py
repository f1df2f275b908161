"""SQLite's one writer.

A durable commit waits for the disk, so the writer takes all the waiting jobs together, runs each
under a savepoint of its own, and commits once. Nobody is answered before that commit.
"""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from hunchless.store.sqlite import BEGIN_WRITING
from hunchless.store.transaction import Transaction

LARGEST_GROUP = 128


@dataclass(slots=True)
class _Job:
    work: Callable[[Transaction], Any]
    answer: Future[Any]
    value: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Transaction], Any]) -> Future[Any]:
        job = _Job(work, Future())
        self._waiting.put(job)
        return job.answer

    def close(self) -> None:
        """Finish the waiting jobs, then stop."""
        self._waiting.put(None)
        self._thread.join()

    def _serve(self) -> None:
        while True:
            taken = [self._waiting.get()]
            while len(taken) < LARGEST_GROUP and not self._waiting.empty():
                taken.append(self._waiting.get())
            if jobs := [job for job in taken if job and job.answer.set_running_or_notify_cancel()]:
                self._commit(jobs)
            if None in taken:
                return

    def _commit(self, jobs: list[_Job]) -> None:
        try:
            with self._engine.connect() as connection:
                connection.exec_driver_sql(BEGIN_WRITING)
                for job in jobs:
                    _run_alone(job, connection)
                _commit_or_undo(connection)
        except Exception as error:  # noqa: BLE001 - handed to every caller
            for job in jobs:
                job.error = error
        for job in jobs:
            if job.error:
                job.answer.set_exception(job.error)
            else:
                job.answer.set_result(job.value)


def _commit_or_undo(connection: Connection) -> None:
    try:
        connection.commit()
    except DBAPIError:
        # SQLite may keep the transaction, and its lock, while SQLAlchemy takes it for ended.
        connection.invalidate()
        raise


def _run_alone(job: _Job, connection: Connection) -> None:
    connection.exec_driver_sql("SAVEPOINT job")
    try:
        job.value = job.work(Transaction(connection))
    except OperationalError:
        raise  # A full or failing disk can undo the whole group, not just this job.
    except Exception as error:  # noqa: BLE001 - handed to the caller
        job.error = error
        connection.exec_driver_sql("ROLLBACK TO job")
    connection.exec_driver_sql("RELEASE job")
