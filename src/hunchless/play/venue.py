"""What all the parts of `play` work with: the database, the time and chance."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from hunchless.play import players
from hunchless.play.players import Player
from hunchless.store import Database, Transaction

T = TypeVar("T")


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


@dataclass(frozen=True, slots=True)
class Venue:
    database: Database
    now: Callable[[], int]
    rng: Random
    limited: bool
    """Whether the limits on open games, puzzles and sign-ups hold."""

    async def write_as(self, player: Player, work: Callable[[Transaction, int], T]) -> T:
        """A newcomer is stored together with their first change."""

        def enrol_and_work(tx: Transaction) -> T:
            now = self.now()
            players.enrol(tx, player, now)
            return work(tx, now)

        return await self.database.write(enrol_and_work)
