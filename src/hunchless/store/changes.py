"""Telling listeners that a game has changed. They get no data: each reads its own view."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class Changes:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self.closed = False

    @contextmanager
    def subscribe(self, game_id: str) -> Iterator[asyncio.Event]:
        """An event that is set at each change, and once more on closing."""
        changed = asyncio.Event()
        self._listeners[game_id].add(changed)
        try:
            yield changed
        finally:
            self._listeners[game_id].remove(changed)
            if not self._listeners[game_id]:
                del self._listeners[game_id]

    def announce(self, game_ids: Iterable[str]) -> None:
        for game_id in game_ids:
            for changed in self._listeners.get(game_id, ()):
                changed.set()

    def close(self) -> None:
        self.closed = True
        self.announce(self._listeners)
