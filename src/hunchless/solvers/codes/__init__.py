"""Solving the code games. Only the names in `__all__` are public."""

from hunchless.solvers.codes.evaluation import Evaluation, evaluate
from hunchless.solvers.codes.evidence import Certainty, certainties, corrections
from hunchless.solvers.codes.position import Position
from hunchless.solvers.codes.strategies import STRATEGIES, Basis, Suggestion, suggest

__all__ = [
    "STRATEGIES",
    "Basis",
    "Certainty",
    "Evaluation",
    "Position",
    "Suggestion",
    "certainties",
    "corrections",
    "evaluate",
    "suggest",
]
