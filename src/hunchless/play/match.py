"""A game together with who sits at it, and the one way to change it."""

from dataclasses import dataclass, replace

from hunchless.coach.catalogue import BOTS, COACHES
from hunchless.play.errors import ConflictError, NotFoundError, NotYoursError
from hunchless.play.ids import could_be_id
from hunchless.play.views import Duel, GameView, Opponent, Score
from hunchless.rules import Game, Result, Status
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
            bot_due=self.bot_to_move is not None,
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
    def joined(self) -> bool:
        return not any(seat.free for seat in self.seats)

    @property
    def strength(self) -> str | None:
        """The bot's, if one plays."""
        return next((seat.bot for seat in self.seats if seat.bot), None)

    @property
    def bot_to_move(self) -> int | None:
        """The seat of a bot whose move is due."""
        for number, seat in enumerate(self.seats):
            if seat.bot and BOTS[type(self.game)].is_due(self.game.view(number)):
                return number
        return None

    @property
    def counts_as(self) -> str | None:
        if self.on_one_device:
            return None
        return bot_level(self.strength) if self.strength else self.game.counts_as

    @property
    def between_people(self) -> bool:
        return self.is_duel and self.strength is None

    @property
    def coached(self) -> bool:
        return type(self.game) in COACHES

    @property
    def allows_hints(self) -> bool:
        return self.coached and not self.between_people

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

    def require_over(self) -> None:
        if self.game.status is not Status.OVER:
            raise ConflictError("game-unfinished", N_("The game is not over yet."))

    def view(self, player_id: str, now: int) -> GameView:
        seat = self.seat_of(player_id)
        return GameView(
            id=self.stored.id,
            game=self.stored.game,
            n=self.seats[seat].n,
            version=self.stored.version,
            practice=self.game.counts_as is None,
            begun=self.game.begun,
            counts_as=self.counts_as,
            coached=self.coached,
            hints=self.allows_hints,
            assisted=self.stored.assisted,
            duel=self._duel(seat) if self.is_duel else None,
            seen=self.game.view(seat, now),
        )

    def _duel(self, seat: int) -> Duel:
        *wins, drawn = self.series
        person: Opponent = "same-device" if self.on_one_device else "link"
        return Duel(
            opponent="bot" if self.strength else person,
            strength=self.strength,
            joined=self.joined,
            thinking=self.stored.bot_due,
            score=Score(won=wins[seat], lost=wins[1 - seat], drawn=drawn),
            rematch=self.stored.rematch_id,
        )


def bot_level(strength: str) -> str:
    """Where duels against a bot count in a player's statistics."""
    return f"bot/{strength}"


def not_yours() -> NotYoursError:
    return NotYoursError("not-your-game", N_("This game belongs to someone else."))
