"""A finished game: each opening judged by what could be known at the time."""

from collections.abc import Sequence
from typing import Final

from hunchless.coach.facts import Side
from hunchless.coach.mines.facts import MineReview, Opening, Pace, ReviewedMove, Verdict
from hunchless.coach.mines.judge import Judge
from hunchless.coach.mines.replay import Tap, replay
from hunchless.rules import MineLevel, MinePosition, Result
from hunchless.rules.mine_board import needed_taps
from hunchless.rules.minefield import HIDDEN, MINE, ZERO
from hunchless.rules.minesweeper import MineView
from hunchless.solvers.mines import analyse, explain


def review(side: Side[MineView]) -> MineReview:
    view = side.view
    level, taps = MineLevel(*view.size, view.mines), list(replay(side))
    judge, board = Judge(level), [HIDDEN] * level.cells
    moves: list[ReviewedMove] = []
    for tap in taps:
        if not tap.changes:
            continue
        opening = None
        if tap.aimed_at:
            opening = judge.opening(tap) if moves else _first(level, tap)
        changes = tuple((*level.place(cell), shown) for cell, shown in sorted(tap.changes.items()))
        moves.append(
            ReviewedMove(tap.action, level.place(tap.cell), tap.elapsed_ms, changes, opening)
        )
        if MINE not in tap.changes.values():
            judge.learn(tap)
            for cell, shown in tap.changes.items():
                board[cell] = shown

    verdict = None
    if view.result is Result.LOST:
        position = MinePosition(level.split("".join(board)), level.mines)
        verdict = _verdict(view, position, moves[-1].opening if view.exploded else None)
    return MineReview(tuple(moves), verdict, _pace(side, level, board, taps))


def _first(level: MineLevel, tap: Tap) -> Opening:
    # Only a practice layout can leave the first tap unprotected.
    risk = 0.0 if tap.changes[tap.cell] == ZERO else level.mines / level.cells
    return Opening("first", risk, risk, None, exact=True)


def _verdict(view: MineView, position: MinePosition, fatal: Opening | None) -> Verdict:
    analysis = analyse(position)
    way_out = explain(position) if analysis.safe else ()
    if fatal is None:
        return Verdict("resigned", None, way_out, (), analysis.exact)
    mine = next((cell for cell in view.exploded if cell in analysis.mines), view.exploded[0])
    kind: Final = "mistake" if fatal.label == "needless-risk" else "bad-luck"
    return Verdict(kind, mine, way_out, explain(position, mine), analysis.exact)


def _pace(side: Side[MineView], level: MineLevel, board: list[str], taps: Sequence[Tap]) -> Pace:
    view = side.view
    needed = needed_taps(level, "".join(view.layout)) if view.layout else []
    done = sum(board[cell].isdigit() for cell in needed)
    if not taps or not all(made.by_player for made in side.moves if made.move == taps[0].move):
        return Pace(len(needed), done, len(taps), None, None)
    per_second = done / (view.elapsed_ms / 1000) if view.elapsed_ms else None
    return Pace(len(needed), done, len(taps), per_second, done / len(taps))
