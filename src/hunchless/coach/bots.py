"""Logik's bots. Each move comes from the bot's own view alone, so a bot has no state to lose.

The easy bot plays any code that fits its last two clues, and the medium one any that fits them all.
The hard one searches for the guess that is likeliest to win the race.
"""

from itertools import pairwise
from random import Random

from hunchless.rules import CodeLevel
from hunchless.rules.logik import LogikView

_ROWS_REMEMBERED = 2

# Shapes of secret, by how long entropy's tree takes over them: 5.52 and 5.51 rows against the
# mean of 5.49. Two shapes cover 72% of all secrets, so knowing this helps an opponent little.
_HARD_SECRETS = ("11234", "12345")

_REACH = (13, 150, 1_700, 16_000)
"""About how many secrets a strong player solves within two rows, three, four and five."""
_BOOK_ROWS = 2


def move(view: LogikView, strength: str, rng: Random) -> str:
    """The secret or the guess that a bot of strength "easy", "medium" or "hard" plays now."""
    level = CodeLevel(view.pegs, view.colours, view.cap, view.max_rows)
    if view.own_secret is None:
        return "secret " + (
            _hard_secret(level, rng) if strength == "hard" else level.draw_secret(rng)
        )
    # Imported here so that a duel can start while the kernels compile.
    from hunchless.coach.positions import position_after
    from hunchless.solvers.codes.strategies import race, suggest

    if strength != "hard":
        rows = view.rows[-_ROWS_REMEMBERED:] if strength == "easy" else view.rows
        played = {row.guess for row in view.rows}
        return rng.choice([s for s in position_after(level, rows).secrets() if s not in played])
    own = position_after(level, view.rows)
    if len(view.rows) < _BOOK_ROWS:
        return suggest(own, rng=rng).guess
    theirs = position_after(level, view.opponent_rows).count
    return race(own, losing_chances(theirs, level.rows - len(view.rows)), rng).guess


def _hard_secret(level: CodeLevel, rng: Random) -> str:
    shape = rng.choice(_HARD_SECRETS)
    colours = dict(zip(level.palette, rng.sample(level.palette, level.colours), strict=True))
    return "".join(colours[peg] for peg in rng.sample(shape, len(shape)))


def losing_chances(opponents_secrets: int, rows_left: int) -> list[float]:
    """What solving in each coming round would lose, a draw counting half; and last, not solving."""
    within = [(1 + (opponents_secrets / reach) ** 3) ** (-1 / 3) for reach in _REACH]
    solved = [0.0, *sorted([1 / opponents_secrets, *within]), *[1.0] * rows_left][: rows_left + 1]
    return [(before + by) / 2 for before, by in pairwise([*solved, 1.0])]
