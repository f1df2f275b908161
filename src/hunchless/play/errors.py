"""Refusals that depend on who is asking, not on the rules."""

from hunchless.rules import RefusedError


class NotFoundError(RefusedError):
    """There is no such thing."""


class NotYoursError(RefusedError):
    """It belongs to someone else."""


class ConflictError(RefusedError):
    """The caller acted on an old state of the game."""


class TooManyError(RefusedError):
    """A limit is reached. The same request may succeed later."""
