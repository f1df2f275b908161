"""Which games have a coach or a bot. A new one is registered here, and nowhere else.

Nothing here imports the solvers until it is put to work: a server that only hosts games never
pays for NumPy and Numba.
"""

from collections.abc import Mapping
from random import Random
from typing import Any, Protocol

from hunchless.coach import retries
from hunchless.coach.facts import Hint, Question, ReviewedSide
from hunchless.coach.retries import Retry
from hunchless.rules import Game, Status
from hunchless.rules.codebreaker import Codebreaker, CodeView
from hunchless.rules.logik import Logik, LogikView


class Coach(Protocol):
    """Each method takes one seat's view. `hint` and `review` are work for the `Workshop`."""

    def hint(self, view: Any, question: Question) -> Hint: ...

    def review(self, view: Any, side: str, *, own: bool) -> ReviewedSide: ...

    def retry(self, game: str, view: Any, row: int) -> Retry: ...


class Bot(Protocol):
    """Each method takes the view of the bot's own seat. `move` is work for the `Workshop`."""

    def is_due(self, view: Any) -> bool: ...

    def needs_kernels(self, view: Any) -> bool: ...

    def move(self, view: Any, strength: str, rng: Random) -> str: ...


class CodeCoach:
    def hint(self, view: CodeView, question: Question) -> Hint:
        from hunchless.coach import hints

        return hints.hint(view, question)

    def review(self, view: CodeView, side: str, *, own: bool) -> ReviewedSide:
        from hunchless.coach import reviews

        return reviews.review(view, side, own=own)

    def retry(self, game: str, view: CodeView, row: int) -> Retry:
        return retries.retry(game, view, row)


class LogikBot:
    def is_due(self, view: LogikView) -> bool:
        return view.turn == view.side or (view.status is Status.WAITING and not view.own_secret)

    def needs_kernels(self, view: LogikView) -> bool:
        return view.own_secret is not None

    def move(self, view: LogikView, strength: str, rng: Random) -> str:
        from hunchless.coach import bots

        return bots.move(view, strength, rng)


COACHES: Mapping[type[Game], Coach] = {Codebreaker: CodeCoach(), Logik: CodeCoach()}
BOTS: Mapping[type[Game], Bot] = {Logik: LogikBot()}
