"""Looking into database files from outside, and spoiling them."""

import sqlite3
from contextlib import closing, contextmanager

from hunchless.store import Database, tables


def query(path, sql, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql, values).fetchall()


def contents(path):
    """Every row that a request could change. The server's own row changes by itself."""
    names = tables.metadata.tables.keys() - {"server"}
    with closing(sqlite3.connect(path)) as connection:
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in names}  # noqa: S608


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@contextmanager
def outage(path, table="games"):
    """Make every statement on a table fail with the error class that a failing disk gives."""
    query(path, f"ALTER TABLE {table} RENAME TO out_of_reach")
    try:
        yield
    finally:
        query(path, f"ALTER TABLE out_of_reach RENAME TO {table}")


def make_sound(path):
    Database(f"sqlite:///{path}").close()


def make_newer(path):
    make_sound(path)
    query(path, "UPDATE hunchless_version SET version_num = '9999'")


def make_foreign(path):
    query(path, "CREATE TABLE recipes (name TEXT)")


def make_truncated(path):
    make_sound(path)
    path.write_bytes(path.read_bytes()[:10_000])
