"""Where the solvers run: off the event loop, a few at a time, behind a short queue."""

import asyncio
import gc
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache as once
from importlib import import_module
from threading import Lock
from typing import TypeVar

from hunchless.coach import compiling
from hunchless.rules import RefusedError
from hunchless.rules.errors import N_
from hunchless.solvers import cache
from hunchless.solvers.cache import FAMILIES, Family

THREADS = 2
PLACES = 32
"""Requests at work or waiting, in all."""
PLACES_EACH = 4
COMPILE_AFTER_S = 2
"""So that the server's start and its first page have the processor to themselves."""

T = TypeVar("T")
_DOOR = Lock()


class BusyError(RefusedError):
    """The queue is full. A later request may find room."""


class Workshop:
    def __init__(self) -> None:
        self._for_players = ThreadPoolExecutor(THREADS, "coach")
        self._for_bots = ThreadPoolExecutor(1, "bot")  # So that no flood holds up a duel.
        self._askers: list[str] = []
        self._compiling: dict[Family, asyncio.Task[None]] = {}
        self._compiling_here: dict[Family, asyncio.Future[None]] = {}
        self._ready: set[Family] = set()

    @property
    def ready(self) -> bool:
        """Whether work would start without waiting for the kernels to compile."""
        return all(map(self._is_ready, FAMILIES))

    async def ask(self, asker: str, family: Family, work: Callable[[], T]) -> T:
        """Do a player's work in its turn, or refuse it at once."""
        with self._place(asker):
            await self._kernels(family)
            return await _run(self._for_players, family, work)

    async def think(self, family: Family, work: Callable[[], T], *, needs_kernels: bool) -> T:
        """Do a bot's work. It is never refused: each duel has at most one move due."""
        if needs_kernels:
            await self._kernels(family)
        return await _run(self._for_bots, family, work)

    async def get_ready(self) -> None:
        """Compile the kernels before anyone has to wait for them."""
        await asyncio.sleep(COMPILE_AFTER_S)
        for family in FAMILIES:
            await self._compile_to_disk(family)

    async def close(self) -> None:
        for threads in (self._for_players, self._for_bots):
            threads.shutdown(wait=False, cancel_futures=True)
        for task in list(self._compiling.values()):
            task.cancel()
            await asyncio.wait([task])

    @contextmanager
    def _place(self, asker: str) -> Iterator[None]:
        if len(self._askers) >= PLACES or self._askers.count(asker) >= PLACES_EACH:
            raise BusyError("coach-busy", N_("The coach is busy. Try again in a moment."))
        self._askers.append(asker)
        try:
            yield
        finally:
            self._askers.remove(asker)

    async def _kernels(self, family: Family) -> None:
        if not self._is_ready(family):
            await self._compile_to_disk(family)
        if not self._is_ready(family):
            await self._compile_here(family)
            self._ready.add(family)

    def _is_ready(self, family: Family) -> bool:
        if family not in self._ready and cache.is_compiled(family):
            self._ready.add(family)
        return family in self._ready

    # Everyone waits for the same compiling, which the shields keep one of them from cancelling.

    async def _compile_to_disk(self, family: Family) -> None:
        if family not in self._compiling:
            self._compiling[family] = asyncio.create_task(compiling.compile_to_disk(family))
        await asyncio.shield(self._compiling[family])

    async def _compile_here(self, family: Family) -> None:
        if family not in self._compiling_here:
            warming = self._for_players.submit(_warm_up, family)
            self._compiling_here[family] = asyncio.wrap_future(warming)
        await asyncio.shield(self._compiling_here[family])


def _run(threads: ThreadPoolExecutor, family: Family, work: Callable[[], T]) -> asyncio.Future[T]:
    def enter_and_work() -> T:
        _enter(family)
        try:
            return work()
        finally:
            _freeze(family)

    return asyncio.wrap_future(threads.submit(enter_and_work))


def _enter(family: Family) -> None:
    # Two threads that entered a package by different modules could each find the other's half
    # imported, so all go in by the same door, one at a time.
    with _DOOR:
        import_module(f"hunchless.solvers.{family}")


@once
def _freeze(_family: Family) -> None:
    # Numba leaves so many objects behind that each full collection would hold up every request.
    gc.freeze()


def _warm_up(family: Family) -> None:
    _enter(family)
    import_module(f"hunchless.solvers.{family}.warming").warm_up()
