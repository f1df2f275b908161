"""What counts in a player's statistics at one level."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from hunchless.rules.game import Measure, Result

BEST_TIMES_KEPT = 10


@dataclass(frozen=True, slots=True, order=True)
class BestTime:
    elapsed_ms: int
    finished_at: int
    game_id: str


@dataclass(frozen=True, slots=True)
class Finish:
    """How one game ended for one player."""

    result: Result
    measure: Measure
    cost: int
    game_id: str
    finished_at: int
    assisted: bool = False


@dataclass(frozen=True, slots=True)
class Tally:
    played: int = 0
    won: int = 0
    lost: int = 0
    drawn: int = 0
    streak: int = 0
    best_streak: int = 0
    rows_per_win: Mapping[int, int] = field(default_factory=dict)
    """Rows used, and how many wins used that many."""
    best_times: tuple[BestTime, ...] = ()

    def after_beginning(self) -> "Tally":
        return replace(self, played=self.played + 1)

    def after(self, finish: Finish) -> "Tally":
        if finish.result is Result.LOST:
            return replace(self, lost=self.lost + 1, streak=0)
        if finish.result is Result.DRAWN:
            return replace(self, drawn=self.drawn + 1, streak=0)
        won = replace(self, won=self.won + 1)
        return won if finish.assisted else won._with_records(finish)

    def _with_records(self, win: Finish) -> "Tally":
        streak = self.streak + 1
        tally = replace(self, streak=streak, best_streak=max(self.best_streak, streak))
        if win.measure == "rows":
            wins = self.rows_per_win.get(win.cost, 0) + 1
            return replace(tally, rows_per_win={**self.rows_per_win, win.cost: wins})
        times = sorted([*self.best_times, BestTime(win.cost, win.finished_at, win.game_id)])
        return replace(tally, best_times=tuple(times[:BEST_TIMES_KEPT]))
