"""Measuring a guess by how it splits the remaining secrets."""

from collections.abc import Mapping

import numpy as np

from hunchless.coach.facts import Split
from hunchless.rules import Clue
from hunchless.rules.codes import BLANK
from hunchless.solvers.codes import Position
from hunchless.solvers.codes.kernels.ranking import rank
from hunchless.solvers.codes.numbering import unpack
from hunchless.solvers.codes.scales import SCALES

Groups = Mapping[Clue, int]
"""How many secrets would give each clue."""

_MOST_COMPARED = 6_000


def describe(groups: Groups) -> Split:
    sizes = groups.values()
    return Split(len(sizes), max(sizes), round(sum(size**2 for size in sizes) / sum(sizes), 2))


def is_possible(code: str, groups: Groups) -> bool:
    """Whether some secret has all the code's pegs, whatever it has in place of the blanks."""
    return Clue(len(code) - code.count(BLANK), 0) in groups


def best_possible(position: Position) -> str:
    """The secret that leaves the fewest on average; of very many, the best of a sample."""
    level, secrets = position.level, position._secrets
    if len(secrets) > _MOST_COMPARED:
        secrets = np.random.default_rng(len(secrets)).choice(secrets, _MOST_COMPARED)
    scale = SCALES["expected-size"](len(secrets))
    best, *_ = rank(secrets, secrets, level.pegs, level.colours, scale, np.inf, 1)
    return unpack(best[0], level.pegs)
