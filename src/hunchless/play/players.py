"""Guests and their settings."""

import hashlib
import secrets
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from hunchless.play.ids import new_id
from hunchless.store import Transaction, players

Theme = Literal["system", "light", "dark"]
ClueStyle = Literal["black-white", "green-amber", "numerals"]
LONG_PRESS_LIMITS = range(200, 1001)


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = "auto"
    theme: Theme = "system"
    clue_style: ClueStyle = "black-white"
    long_press_ms: int = 350
    sound: bool = False


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    settings: Settings = field(default_factory=Settings)
    new_token: str | None = None
    """Set for a newcomer, who is stored only once a request of theirs succeeds."""

    @classmethod
    def newcomer(cls) -> "Player":
        return cls(new_id(), new_token=secrets.token_urlsafe(32))


def recognise(transaction: Transaction, token: str) -> Player | None:
    found = players.find(transaction, _hashed(token))
    return Player(found[0], Settings(**found[1])) if found else None


def enrol(transaction: Transaction, player: Player, now: int) -> None:
    if player.new_token:
        players.add(transaction, player.id, _hashed(player.new_token), now)


def change_settings(transaction: Transaction, player: Player, changes: dict[str, Any]) -> Settings:
    settings = Settings(**players.lock(transaction, player.id) | changes)
    players.save_settings(transaction, player.id, asdict(settings))
    return settings


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
