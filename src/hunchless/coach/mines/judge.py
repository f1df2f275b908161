"""Labelling openings one after another, without solving each position from the start."""

from typing import Final

from hunchless.coach.facts import Side
from hunchless.coach.mines.facts import Opening
from hunchless.coach.mines.replay import Tap, replay
from hunchless.rules import MineLevel, MinePosition
from hunchless.rules.minefield import HIDDEN, MINE
from hunchless.rules.minesweeper import MineView
from hunchless.solvers.mines.grids import BUDGET
from hunchless.solvers.mines.study import Study

_WORK = 8 * BUDGET
"""For a whole game. Past it, risks are those of the last position counted."""


class Judge:
    def __init__(self, level: MineLevel) -> None:
        self._level = level
        self._study = Study(MinePosition(level.split(HIDDEN * level.cells), level.mines))

    def opening(self, tap: Tap) -> Opening:
        study, cells = self._study, [self._level.place(cell) for cell in tap.aimed_at]
        if study.plainly_safe(cells):
            return Opening("proved", 0.0, 0.0, None, exact=True)
        if study.work < _WORK or MINE in tap.changes.values():
            study.count()
        risk = study.risk(cells)
        if not risk:
            return Opening("proved", 0.0, 0.0, None, exact=True)
        safest = study.safest(near=self._level.place(tap.cell))
        least = study.risk([safest])
        label: Final = "forced-guess" if least and risk < 1 else "needless-risk"
        return Opening(label, risk, min(least, risk), safest, study.exact)

    def learn(self, tap: Tap) -> None:
        if tap.aimed_at:
            for cell, shown in tap.changes.items():
                self._study.show(self._level.place(cell), int(shown))


def fatal_opening(side: Side[MineView]) -> Opening:
    """The one that hit a mine, without the cost of judging all those before it."""
    judge = Judge(MineLevel(*side.view.size, side.view.mines))
    *earlier, fatal = replay(side)
    for tap in earlier:
        judge.learn(tap)
    return judge.opening(fatal)
