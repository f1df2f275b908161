"""Logik's bots. Each move comes from the bot's own view alone, so a bot has no state to lose."""

from random import Random

from hunchless.coach.positions import position_after
from hunchless.rules import CodeLevel
from hunchless.rules.logik import LogikView
from hunchless.solvers.codes import Position, suggest
from hunchless.solvers.codes.relabelling import Relabelling
from hunchless.solvers.codes.strategies import race

_ROWS_REMEMBERED = 2
"""By the easy bot."""

_HARD_SECRETS = ("11223", "11234", "12345")
_REACH = (1, 14, 130, 1_100, 8_000, 50_000)
"""About how many secrets a good player can tell apart in one row, two rows, and so on."""


def move(view: LogikView, strength: str, rng: Random) -> str:
    """The secret or the guess that a bot of strength "easy", "medium" or "hard" plays now."""
    level = CodeLevel(view.pegs, view.colours, view.cap, view.max_rows)
    if view.own_secret is None:
        return (
            f"secret {_hard_secret(level, rng) if strength == 'hard' else level.draw_secret(rng)}"
        )
    if strength == "hard":
        return _racing_guess(view, level, rng)
    rows = view.rows[-_ROWS_REMEMBERED:] if strength == "easy" else view.rows
    return rng.choice(position_after(level, rows).secrets())


def _hard_secret(level: CodeLevel, rng: Random) -> str:
    return Relabelling.at_random(level, rng).apply(rng.choice(_HARD_SECRETS))


def _racing_guess(view: LogikView, level: CodeLevel, rng: Random) -> str:
    own = position_after(level, view.rows)
    if len(view.rows) < 2 and level.rows >= 8:
        return suggest(own, rng=rng).guess
    chances = _losing_chances(position_after(level, view.opponent_rows))
    return race(own, chances, rng).guess


def _losing_chances(opponent: Position) -> list[float]:
    rows_left = opponent.level.rows - len(opponent.rows)
    n = opponent.count
    solved = [0.0] + [1 / (1 + (n / reach) ** 2) ** 0.5 for reach in _REACH]
    solved[1] = 1 / n
    if n <= 2:
        solved[2:] = [1.0] * (len(solved) - 2)
    solved = (solved + [1.0] * rows_left)[: rows_left + 1]
    chances = [(solved[k] + solved[k + 1]) / 2 for k in range(rows_left)]
    return [*chances, (1 + solved[-1]) / 2]
