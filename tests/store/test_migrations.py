import sqlite3
from contextlib import closing

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from hunchless.store import Database, players, tables
from hunchless.store.migrations import VERSION_TABLE
from tests.databases import contents


async def test_the_migrations_build_exactly_the_declared_tables(database):
    def differences(transaction):
        options = {"version_table": VERSION_TABLE, "compare_server_default": True}
        context = MigrationContext.configure(transaction.connection, opts=options)
        return compare_metadata(context, tables.metadata)

    assert await database.read(differences) == []


def test_the_migrations_build_the_declared_primary_keys(database, database_file):
    # Alembic's comparison leaves these out.
    with closing(sqlite3.connect(database_file)) as connection:
        for table in tables.metadata.sorted_tables:
            built = connection.execute(
                "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", [table.name]
            )
            assert [name for (name,) in built] == table.primary_key.columns.keys()


async def test_opening_again_keeps_the_rows_and_the_name(database, database_file):
    await database.write(lambda transaction: players.add(transaction, "ada", "token", now=0))
    before = contents(database_file)
    with closing(Database(f"sqlite:///{database_file}")) as reopened:
        assert reopened.name == database.name
    assert contents(database_file) == before


async def test_writes_are_durable_and_checked(database):
    def pragmas(transaction):
        names = ("journal_mode", "synchronous", "foreign_keys")
        return [transaction.connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]

    full = 2
    assert await database.write(pragmas) == ["wal", full, 1]
