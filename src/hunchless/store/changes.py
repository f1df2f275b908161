"""Telling listeners that a game has changed. Unless it comes with news, they read it again."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

Listener = Callable[[object | None], None]


class Changes:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, set[Listener]] = defaultdict(set)

    @contextmanager
    def listen(self, game_id: str, listener: Listener) -> Iterator[None]:
        self._listeners[game_id].add(listener)
        try:
            yield
        finally:
            self._listeners[game_id].remove(listener)
            if not self._listeners[game_id]:
                del self._listeners[game_id]

    def announce(self, game_ids: Iterable[str], news: Mapping[str, object] | None = None) -> None:
        for game_id in game_ids:
            for listener in self._listeners.get(game_id, ()):
                listener(news.get(game_id) if news else None)

    def announce_all(self) -> None:
        """For when some changes may have gone unheard."""
        self.announce(self._listeners)
