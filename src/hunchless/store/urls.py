"""Telling from a URL, without opening anything, which kind of database it names."""

import sys
from importlib import import_module
from pathlib import Path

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
            f'PostgreSQL needs its driver, so run {_installer()} ".[postgres]" in the clone,'
            " or with a wheel’s path in place of the dot."
        ) from error


def _installer() -> str:
    """The command that reaches this environment. pipx and uv each leave a record in theirs."""
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return "pipx install --force"
    if Path(sys.prefix, "uv-receipt.toml").exists():
        return "uv tool install --reinstall"
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip install"
