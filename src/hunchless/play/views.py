"""What a player is told about a game."""

from dataclasses import dataclass
from typing import Literal

from hunchless.rules.game import View

Opponent = Literal["link", "same-device", "bot"]


@dataclass(frozen=True, slots=True)
class Score:
    """A duel and the rematches before it, from one seat."""

    won: int
    lost: int
    drawn: int


@dataclass(frozen=True, slots=True)
class Duel:
    opponent: Opponent
    strength: str | None
    joined: bool
    thinking: bool
    """Whether a bot's move is due."""
    score: Score
    rematch: str | None


@dataclass(frozen=True, slots=True)
class GameView:
    id: str
    game: str
    n: int
    version: int
    practice: bool
    begun: bool
    counts_as: str | None
    coached: bool
    hints: bool
    assisted: bool
    duel: Duel | None
    seen: View


@dataclass(frozen=True, slots=True)
class Invitation:
    """What anyone who holds the link to a duel with a free seat may know."""

    id: str
    game: str
    side: str
