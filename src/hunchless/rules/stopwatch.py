"""A clock that is told the time."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Stopwatch:
    banked_ms: int = 0
    running_since: int | None = None

    def read(self, now: int) -> int:
        if self.running_since is None:
            return self.banked_ms
        # The machine's clock can be set back.
        return self.banked_ms + max(now - self.running_since, 0)

    def running(self, now: int) -> "Stopwatch":
        return Stopwatch(self.read(now), now)

    def stopped(self, now: int) -> "Stopwatch":
        return Stopwatch(self.read(now))
