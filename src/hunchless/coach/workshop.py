"""Where the solvers run: off the event loop, a few at a time, behind a short queue."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import TypeVar

from hunchless.coach import compiling
from hunchless.rules import RefusedError
from hunchless.rules.errors import N_
from hunchless.solvers import cache

THREADS = 2
PLACES = 32
"""Requests at work or waiting, in all."""
PLACES_EACH = 4
COMPILE_AFTER_S = 2
"""So that the server's start and its first page have the processor to themselves."""

T = TypeVar("T")


class BusyError(RefusedError):
    """The queue is full. A later request may find room."""


class Workshop:
    def __init__(self) -> None:
        self._for_players = _threads(THREADS, "coach")
        self._for_bots = _threads(1, "bot")  # Their own, so that no flood holds up a duel.
        self._askers: list[str] = []
        self._compiling: asyncio.Task[None] | None = None
        self._compiling_here: asyncio.Future[None] | None = None
        self._ready = False

    @property
    def ready(self) -> bool:
        """Whether work would start without waiting for the kernels to compile."""
        self._ready = self._ready or cache.is_compiled()
        return self._ready

    async def ask(self, asker: str, work: Callable[[], T]) -> T:
        """Do a player's work in its turn, or refuse it at once."""
        with self._place(asker):
            await self._kernels()
            return await asyncio.wrap_future(self._for_players.submit(work))

    async def think(self, work: Callable[[], T], *, needs_kernels: bool) -> T:
        """Do a bot's work. It is never refused: each duel has at most one move due."""
        if needs_kernels:
            await self._kernels()
        return await asyncio.wrap_future(self._for_bots.submit(work))

    async def get_ready(self) -> None:
        """Compile the kernels before anyone has to wait for them."""
        await asyncio.sleep(COMPILE_AFTER_S)
        await self._compile_to_disk()

    async def close(self) -> None:
        for threads in (self._for_players, self._for_bots):
            threads.shutdown(wait=False, cancel_futures=True)
        if self._compiling:
            self._compiling.cancel()
            await asyncio.wait([self._compiling])

    @contextmanager
    def _place(self, asker: str) -> Iterator[None]:
        if len(self._askers) >= PLACES or self._askers.count(asker) >= PLACES_EACH:
            raise BusyError("coach-busy", N_("The coach is busy. Try again in a moment."))
        self._askers.append(asker)
        try:
            yield
        finally:
            self._askers.remove(asker)

    async def _kernels(self) -> None:
        if not self.ready:
            await self._compile_to_disk()
        if not self.ready:
            await self._compile_here()
            self._ready = True

    # Everyone waits for the same compiling, which the shields keep one of them from cancelling.

    async def _compile_to_disk(self) -> None:
        self._compiling = self._compiling or asyncio.create_task(compiling.compile_to_disk())
        await asyncio.shield(self._compiling)

    async def _compile_here(self) -> None:
        if self._compiling_here is None:
            self._compiling_here = asyncio.wrap_future(self._for_players.submit(_warm_up))
        await asyncio.shield(self._compiling_here)


def _threads(count: int, name: str) -> ThreadPoolExecutor:
    # Threads start when first needed. Two that entered a package by different modules could each
    # find the other's half imported, so all go in by the same door.
    return ThreadPoolExecutor(count, name, import_module, ("hunchless.solvers.codes",))


def _warm_up() -> None:
    from hunchless.solvers.codes.warming import warm_up

    warm_up()
