"""The files that a command is given."""

import errno
import os
from pathlib import Path

from hunchless.cli.output import fail

_STANDARD_INPUT = 0


def read_file(name: str, most_bytes: int) -> bytes:
    """Read standard input for “-”. Stops just past the limit, for the reader to refuse."""
    try:
        with os.fdopen(_STANDARD_INPUT, "rb") if name == "-" else Path(name).open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        fail(f"Cannot read “{name}”: {_cause(error)}.")


def require_writable(path: Path) -> None:
    """Fail now and not after the work, leaving the place as it was."""
    try:
        if path.is_dir():
            raise OSError(errno.EISDIR, "")
        if not os.path.lexists(path):
            path.touch()
            path.unlink()
        elif not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, "")
    except OSError as error:
        fail(f"Cannot write “{path}”: {_cause(error)}.")


def write_file(path: Path, text: str) -> None:
    try:
        path.write_text(text, "utf-8")
    except OSError as error:
        fail(f"Cannot write “{path}”: {_cause(error)}.")


def _cause(error: OSError) -> str:
    return os.strerror(error.errno or errno.EIO).lower()
