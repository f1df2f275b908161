"""Telling from a URL, without opening anything, which kind of database it names."""

from importlib import import_module

from hunchless.store.errors import UnusableDatabaseError

_POSTGRESQL = ("postgresql://", "postgres://", "postgresql+psycopg://")


def is_shared(url: str | None) -> bool:
    """Whether several processes may serve from it, as they may from PostgreSQL."""
    return url is not None and url.lower().startswith(_POSTGRESQL)


def require_driver() -> None:
    """Call before importing a module for PostgreSQL, whose driver is an extra."""
    try:
        import_module("psycopg")
    except ImportError as error:
        raise UnusableDatabaseError(
            'PostgreSQL needs its driver, so install Hunchless with pip install ".[postgres]".'
        ) from error
