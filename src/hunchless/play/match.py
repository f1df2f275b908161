"""A game together with who sits at it, and the one way to change it."""

from dataclasses import dataclass, replace

from hunchless.play.errors import NotFoundError, NotYoursError
from hunchless.play.ids import could_be_id
from hunchless.play.views import Duel, GameView, Score
from hunchless.rules import Game, Result
from hunchless.rules.catalogue import GAMES
from hunchless.rules.errors import N_
from hunchless.store import Transaction, games
from hunchless.store.games import Seat, StoredGame


@dataclass(frozen=True, slots=True)
class Match:
    stored: StoredGame
    seats: tuple[Seat, ...]
    game: Game

    @classmethod
    def load(cls, transaction: Transaction, game_id: str, *, lock: bool = False) -> "Match":
        found = games.find(transaction, game_id, lock=lock) if could_be_id(game_id) else None
        if found is None:
            raise NotFoundError("game-not-found", N_("There is no such game."))
        stored, seats = found
        return cls(stored, seats, GAMES[stored.game].rules.restore(stored.snapshot))

    def saved(self, transaction: Transaction, now: int) -> "Match":
        """Store this as the game's next version."""
        stored = replace(
            self.stored,
            snapshot=self.game.snapshot(),
            ticking=self.game.ticking,
            version=self.stored.version + 1,
            changed_at=now,
        )
        games.save(transaction, stored)
        return replace(self, stored=stored)

    @property
    def players(self) -> tuple[str | None, ...]:
        return tuple(seat.player_id for seat in self.seats)

    @property
    def is_duel(self) -> bool:
        return len(self.seats) > 1

    @property
    def on_one_device(self) -> bool:
        return len(set(self.players)) < len(self.players)

    @property
    def series(self) -> list[int]:
        """Each seat's wins and then the draws, over a duel and the rematches before it."""
        results = [self.game.result(seat) for seat in range(len(self.seats))]
        gains = [result is Result.WON for result in results] + [Result.DRAWN in results]
        return [before + gain for before, gain in zip(self.stored.series, gains, strict=True)]

    def seat_of(self, player_id: str) -> int:
        if player_id not in self.players:
            raise not_yours()
        return self.game.to_move if self.on_one_device else self.players.index(player_id)

    def view(self, player_id: str, now: int) -> GameView:
        seat = self.seat_of(player_id)
        return GameView(
            id=self.stored.id,
            game=self.stored.game,
            n=self.seats[seat].n,
            version=self.stored.version,
            practice=self.game.counts_as is None,
            begun=self.game.begun,
            counts_as=None if self.on_one_device else self.game.counts_as,
            duel=self._duel(seat) if self.is_duel else None,
            seen=self.game.view(seat, now),
        )

    def _duel(self, seat: int) -> Duel:
        *wins, drawn = self.series
        return Duel(
            opponent="same-device" if self.on_one_device else "link",
            joined=None not in self.players,
            score=Score(won=wins[seat], lost=wins[1 - seat], drawn=drawn),
            rematch=self.stored.rematch_id,
        )


def not_yours() -> NotYoursError:
    return NotYoursError("not-your-game", N_("This game belongs to someone else."))
