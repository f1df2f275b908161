"""Opening an SQLite file: look first, and touch only a database that is ours and sound."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from hunchless.store.errors import UnusableDatabaseError
from hunchless.store.migrations import VERSION_TABLE, known_revisions, migrate
from hunchless.store.tables import metadata

BEGIN_READING = "BEGIN"
# A deferred transaction that reads and then writes fails at once, whatever the busy timeout.
BEGIN_WRITING = "BEGIN IMMEDIATE"


def open_engine(url: str | None) -> Engine:
    """An engine on a migrated database; by default the one in the user's data folder."""
    path = _path_in(url) if url else user_data_path("hunchless", False) / "hunchless.sqlite3"
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _configure)
    try:
        if path.exists():
            _inspect(path)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It holds the secrets of unfinished games.
        _migrate(engine)
    except (OSError, sqlite3.Error, DBAPIError) as error:
        engine.dispose()
        raise _unusable(path, error) from error
    return engine


def _path_in(url: str) -> Path:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if parsed and parsed.get_backend_name() != "sqlite":
        raise UnusableDatabaseError(
            f"The database's URL must begin sqlite:// or postgresql://, not {parsed.drivername}://."
        )
    name = parsed.database if parsed and not parsed.host else None
    if not name or name == ":memory:" or "\0" in name:
        raise UnusableDatabaseError("The database must be a file's URL, like sqlite:///games.db.")
    return Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 - never raises


def _inspect(path: Path) -> None:
    if not path.is_file():
        raise UnusableDatabaseError(f"The database {path} is not a file.")
    if not (os.access(path, os.R_OK | os.W_OK) and os.access(path.parent, os.W_OK)):
        raise UnusableDatabaseError(f"The database {path} cannot be written: permission denied.")
    # SQLite takes a file of one byte for an empty one, and would write over it.
    if path.stat().st_size == 1:
        raise _damaged(path)
    # Even a read-only connection leaves files beside the database, unless told that it cannot
    # change. That holds only while there is no write-ahead log.
    access = "mode=ro" if Path(f"{path.resolve()}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.as_uri()}?{access}", uri=True)) as connection:
        try:
            _inspect_contents(connection, path)
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes.
            raise _damaged(path) from error


def _inspect_contents(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise _damaged(path)
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not names:
        return
    if VERSION_TABLE not in names:
        raise UnusableDatabaseError(f"The database {path} belongs to another program.")
    stored = connection.execute(f"SELECT version_num FROM {VERSION_TABLE}").fetchone()  # noqa: S608
    known = known_revisions()
    if stored and stored[0] not in known:
        raise UnusableDatabaseError(
            f"The database {path} is from a newer version of Hunchless, so upgrade to open it."
        )
    if not stored or (stored[0] == known[0] and not _is_complete(connection)):
        raise _damaged(path)


def _is_complete(connection: sqlite3.Connection) -> bool:
    """Whether it holds all that the migrations built."""
    for table in metadata.tables.values():
        columns = connection.execute("SELECT name FROM pragma_table_info(?)", [table.name])
        if not {name for (name,) in columns}.issuperset(table.columns.keys()):
            return False
    return len(connection.execute("SELECT name FROM server").fetchall()) == 1


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # Transactions are begun by hand, with the lock they need.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: Engine) -> None:
    with engine.connect() as connection:
        # Rebuilding a table drops it first, which foreign keys would refuse or cascade.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql(BEGIN_WRITING)
        migrate(connection)
        connection.commit()
        connection.exec_driver_sql("PRAGMA foreign_keys=ON")


def _unusable(path: Path, error: Exception) -> UnusableDatabaseError:
    cause = error.orig if isinstance(error, DBAPIError) else error
    if isinstance(cause, sqlite3.Error) and not isinstance(cause, sqlite3.OperationalError):
        return _damaged(path)
    if isinstance(cause, FileExistsError | NotADirectoryError):
        return UnusableDatabaseError(
            f"The database {path} cannot be written: its folder is a file."
        )
    reason = cause.strerror if isinstance(cause, OSError) else cause
    return UnusableDatabaseError(f"The database {path} cannot be written: {str(reason).lower()}.")


def _damaged(path: Path) -> UnusableDatabaseError:
    return UnusableDatabaseError(
        f"The database {path} is damaged or not a database, so restore a copy or move it away."
    )
