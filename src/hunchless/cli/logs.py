"""A server's log: timestamped, without secrets, and without floods."""

import logging
import re
import traceback
from collections.abc import Hashable, Iterator
from datetime import datetime

QUIET_S = 60
"""How long a message is counted instead of being written again."""

_FOREIGN_DATA = re.compile(r"[\n(<].*", re.DOTALL)
_PLACEHOLDER = re.compile(r"%[a-z]")


def start() -> None:
    logging.basicConfig(handlers=[Log()], force=True)


class Log(logging.StreamHandler):  # type: ignore[type-arg]
    def __init__(self) -> None:
        super().__init__()
        self._written: dict[Hashable, tuple[float, int]] = {}

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        trace = "".join(_describe(error, set()))
        key = (_template(record), trace)
        written_at, repeats = self._written.get(key, (None, 0))
        if written_at is not None and 0 <= record.created - written_at < QUIET_S:
            self._written[key] = (written_at, repeats + 1)
            return
        self._written[key] = (record.created, 0)
        record.remarks = (f" [{repeats} more since it was last written]" if repeats else "") + trace
        super().emit(record)

    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created).astimezone().isoformat(timespec="seconds")
        ours = record.name.startswith("hunchless.")
        # The further lines of a database's complaint quote rows.
        message = record.getMessage().partition("\n")[0] if ours else _template(record)
        return f"{moment} {record.levelname} [{record.process}] {message}{vars(record)['remarks']}"


def _template(record: logging.LogRecord) -> str:
    """A message without its values, which a library may have taken from a request."""
    return _PLACEHOLDER.sub("…", _FOREIGN_DATA.sub("", str(record.msg)))


def _describe(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    """Kinds and places only: an exception's text may quote a token, a code or a game's id."""
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    yield f"\n{type(error).__module__}.{type(error).__qualname__}, raised in:"
    for frame, line in traceback.walk_tb(error.__traceback__):
        yield f'\n  File "{frame.f_code.co_filename}", line {line}, in {frame.f_code.co_name}'
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for earlier in (*members, error.__cause__ or error.__context__):
        yield from _describe(earlier, seen)
