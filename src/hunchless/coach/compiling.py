"""Compiling the kernels in another process, because in a thread it would hold the GIL."""

import asyncio
import logging
import os
import subprocess
import sys
from contextlib import suppress

from hunchless.solvers import cache

# -P keeps the working directory off the path, as it is for the server's own command.
COMMAND = (sys.executable, "-P", "-m")

_NICENESS = 10
_POLL_S = 0.1

log = logging.getLogger(__name__)


async def compile_to_disk(family: cache.Family) -> None:
    """Fill the cache, unless it is full or cannot be written. Cancelling ends the process."""
    if cache.is_compiled(family):
        return
    try:
        process = _start(family)
    except OSError as error:
        log.warning("The coach will compile at its first use, after every start: %s", error)
        return
    with process:
        try:
            while process.poll() is None:  # noqa: ASYNC110 - not every event loop has subprocesses
                await asyncio.sleep(_POLL_S)
        finally:
            process.kill()


def _start(family: cache.Family) -> subprocess.Popen[bytes]:
    folder = cache.folder(family)
    folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        raise PermissionError(f"{folder} cannot be written")
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(  # noqa: S603 - our own command
        (*COMMAND, f"hunchless.solvers.{family}.warming"),
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,  # Whatever fails there fails again in the server, which reports it.
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    if sys.platform != "win32":
        with suppress(OSError):  # The server may be nicer than that already.
            os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
    return process
