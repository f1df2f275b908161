"""Telling listeners that a game has changed. They get no data: each reads the game again."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager


class Changes:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, set[Callable[[], None]]] = defaultdict(set)

    @contextmanager
    def listen(self, game_id: str, listener: Callable[[], None]) -> Iterator[None]:
        self._listeners[game_id].add(listener)
        try:
            yield
        finally:
            self._listeners[game_id].remove(listener)
            if not self._listeners[game_id]:
                del self._listeners[game_id]

    @contextmanager
    def subscribe(self, game_id: str) -> Iterator[asyncio.Event]:
        """An event that is set at each change."""
        changed = asyncio.Event()
        with self.listen(game_id, changed.set):
            yield changed

    def announce(self, game_ids: Iterable[str]) -> None:
        for game_id in game_ids:
            for listener in self._listeners.get(game_id, ()):
                listener()

    def announce_all(self) -> None:
        """For when some changes may have gone unheard."""
        self.announce(self._listeners)
