import asyncio
import threading
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import func, insert, select
from sqlalchemy.exc import IntegrityError

from hunchless.store import DatabaseUnavailableError, players, tables
from tests.databases import outage, query
from tests.server import PATIENCE_S


def adding(name):
    def work(transaction):
        players.add(transaction, name, f"{name}'s token", now=0)
        transaction.changed_games.add(f"{name}'s game")
        return name

    return work


def adding_then_failing(name):
    def work(transaction):
        adding(name)(transaction)
        raise LookupError(name)

    return work


def failing_at_the_commit(transaction):
    transaction.connection.exec_driver_sql("PRAGMA defer_foreign_keys=ON")
    orphan = {"token_hash": "token", "player_id": "nobody", "created_at": 0}
    transaction.connection.execute(insert(tables.sessions), orphan)


def filling_the_disk(transaction):
    transaction.connection.exec_driver_sql("PRAGMA max_page_count=100")
    players.add(transaction, "x" * 1_000_000, "token", now=0)


def counting_players(transaction):
    return transaction.connection.scalar(select(func.count()).select_from(tables.players))


def stored(path):
    return {name for (name,) in query(path, "SELECT id FROM players")}


@asynccontextmanager
async def writer_held(database, work):
    """Hold the writer after some work and before its commit. Gives the task that awaits it."""
    held, released = threading.Event(), threading.Event()

    def hold(statement):
        if statement == "COMMIT":
            held.set()
            released.wait(PATIENCE_S)

    def holding(transaction):
        work(transaction)
        transaction.connection.connection.set_trace_callback(hold)

    task = asyncio.create_task(database.write(holding))
    await asyncio.to_thread(held.wait, PATIENCE_S)
    try:
        yield task
    finally:
        released.set()


async def as_one_group(database, *jobs):
    return await asyncio.gather(*map(database.write, jobs), return_exceptions=True)


async def test_waiting_jobs_share_one_commit(database):
    statements = []
    await database.write(lambda tx: tx.connection.connection.set_trace_callback(statements.append))
    names = [f"player {number}" for number in range(20)]
    assert await as_one_group(database, *map(adding, names)) == names
    assert statements.count("COMMIT") == 2  # The first job's, and the group's.


async def test_a_failing_job_is_undone_and_does_not_harm_its_neighbours(database, database_file):
    answers = await as_one_group(
        database, adding("ada"), adding_then_failing("bo"), adding("ada"), adding("cy")
    )
    assert list(map(type, answers)) == [str, LookupError, IntegrityError, str]
    assert stored(database_file) == {"ada", "cy"}


async def test_a_job_sees_what_the_jobs_before_it_in_the_group_wrote(database):
    assert await as_one_group(database, adding("ada"), counting_players) == ["ada", 1]


async def test_nobody_is_told_of_success_if_the_commit_fails(database, database_file):
    with database.changes.subscribe("ada's game") as changed:
        answers = await as_one_group(database, adding("ada"), failing_at_the_commit)
    assert list(map(type, answers)) == [IntegrityError, IntegrityError]
    assert not changed.is_set()
    assert await database.write(adding("bo")) == "bo"
    assert stored(database_file) == {"bo"}


async def test_the_order_is_commit_then_answer_and_notify(database, database_file):
    with database.changes.subscribe("ada's game") as changed:
        async with writer_held(database, adding("ada")) as writing:
            assert await database.read(counting_players) == 0
            assert (writing.done(), changed.is_set()) == (False, False)
        await writing
    assert changed.is_set()
    assert stored(database_file) == {"ada"}


async def test_listeners_hear_only_of_their_own_games_successful_changes(database):
    subscribe = database.changes.subscribe
    with subscribe("ada's game") as ada, subscribe("bo's game") as bo, subscribe("other") as other:
        await as_one_group(database, adding("ada"), adding_then_failing("bo"))
    assert (ada.is_set(), bo.is_set(), other.is_set()) == (True, False, False)


async def test_listeners_hear_of_a_change_whose_caller_went_away(database, database_file):
    with database.changes.subscribe("ada's game") as changed:
        async with writer_held(database, adding("ada")) as writing:
            writing.cancel()
        await changed.wait()
    assert stored(database_file) == {"ada"}


async def test_a_read_sees_one_state_from_start_to_finish(database, database_file):
    def counting_twice(transaction):
        before = counting_players(transaction)
        query(database_file, "INSERT INTO players VALUES ('ada', '{}', 0, NULL)")
        return before, counting_players(transaction)

    assert await database.read(counting_twice) == (0, 0)
    assert await database.read(counting_players) == 1


async def test_a_full_disk_fails_the_whole_group_and_the_writer_goes_on(database, database_file):
    answers = await as_one_group(database, adding("ada"), filling_the_disk, adding("bo"))
    assert list(map(type, answers)) == [DatabaseUnavailableError] * 3
    assert await database.write(adding("cy")) == "cy"
    assert stored(database_file) == {"cy"}


@pytest.mark.parametrize("access", ["read", "write"])
async def test_an_outage_is_reported_and_passes(database, database_file, access):
    run = getattr(database, access)
    with outage(database_file, "players"), pytest.raises(DatabaseUnavailableError):
        await run(counting_players)
    assert await run(counting_players) == 0
