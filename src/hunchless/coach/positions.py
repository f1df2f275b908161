"""From a view's rows to the solver's position."""

from collections.abc import Iterable

from hunchless.rules import CodeLevel
from hunchless.rules.codes import Row
from hunchless.solvers.codes import Position


def position_after(level: CodeLevel, rows: Iterable[Row]) -> Position:
    """A row whose clue is withheld tells nothing, and is left out."""
    return Position(
        level,
        [
            (row.guess, (row.exact, row.misplaced))
            for row in rows
            if row.exact is not None and row.misplaced is not None
        ],
    )
