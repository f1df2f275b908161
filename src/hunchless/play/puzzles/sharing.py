"""Sending a finished game to others, to watch or to beat."""

from dataclasses import dataclass

from hunchless.coach.catalogue import AnyReplay
from hunchless.play import coaching
from hunchless.play.errors import ConflictError, NotFoundError
from hunchless.play.ids import could_be_id
from hunchless.play.match import Match
from hunchless.play.puzzles import posing, trying
from hunchless.play.puzzles.views import Outcome
from hunchless.play.venue import Venue
from hunchless.rules import IllegalError
from hunchless.rules.errors import N_
from hunchless.rules.game import Measure
from hunchless.store import Transaction, belongings, puzzles, replays, tries
from hunchless.store.puzzles import StoredPuzzle


@dataclass(frozen=True, slots=True)
class ReplayedSide(Outcome):
    side: str
    name: str | None
    bot: str | None


@dataclass(frozen=True, slots=True)
class Replay:
    id: str
    game: str
    level: str | None
    measure: Measure
    yours: bool
    sides: list[ReplayedSide]
    board: AnyReplay


class TryFirstError(ConflictError):
    """A replay would give away a puzzle that the caller has yet to finish."""

    def __init__(self, puzzle_id: str) -> None:
        super().__init__("try-first", N_("This game would give the puzzle away. Play it first."))
        self.puzzle_id = puzzle_id


def as_puzzle(
    transaction: Transaction, venue: Venue, game_id: str, player_id: str, now: int
) -> StoredPuzzle:
    """A game that came from a puzzle leads back to that one, so a daily stays one try each."""
    match = _finished(transaction, game_id, player_id)
    if known := _puzzle_of(transaction, match):
        return known
    posed = posing.pose(match.stored.game, match.game, venue.rng)
    puzzle = posing.add(transaction, venue, player_id, posed, None, now)
    trying.enter(transaction, puzzle, match, player_id, None, practice=not match.game.counts_as)
    belongings.touch(transaction, [game_id])
    return puzzle


def as_replay(transaction: Transaction, game_id: str, player_id: str) -> str:
    coaching.coach_of(_finished(transaction, game_id, player_id))
    return trying.replay_id(transaction, game_id, player_id)


def replay(transaction: Transaction, replay_id: str, player_id: str, now: int) -> Replay:
    found = replays.find(transaction, replay_id) if could_be_id(replay_id) else None
    if found is None:
        raise NotFoundError("replay-not-found", N_("There is no such replay."))
    game_id, sender_id = found
    match = Match.load(transaction, game_id)
    _require_no_spoiler(transaction, match, player_id, now)
    over, game = coaching.finished(transaction, game_id, sender_id, now), match.game
    entry = tries.of_game(transaction, game_id)
    given = entry.name if entry else None
    sides = [
        ReplayedSide(
            game.result(number),
            game.cost,
            match.stored.assisted,
            side,
            seat.name or given,
            seat.bot,
        )
        for number, (side, seat) in enumerate(zip(game.sides, match.seats, strict=True))
    ]
    board = over.coach.replay(sorted(over.sides, key=lambda side: game.sides.index(side.name)))
    level, yours = game.view().level, sender_id == player_id
    return Replay(replay_id, match.stored.game, level, game.measure, yours, sides, board)


def _require_no_spoiler(transaction: Transaction, match: Match, player_id: str, now: int) -> None:
    puzzle = match.origin and puzzles.find(transaction, match.origin.id)
    if not puzzle:
        return
    own = tries.find(transaction, puzzle.id, player_id)
    to_come = own.result is None if own else trying.is_open(puzzle, now)
    if to_come and puzzle.maker_id != player_id:
        raise TryFirstError(puzzle.id)


def _finished(transaction: Transaction, game_id: str, player_id: str) -> Match:
    match = Match.load(transaction, game_id, lock=True)
    match.seat_of(player_id)
    match.require_over()
    if not match.game.begun:
        raise IllegalError("not-begun", N_("This game ended before its first move."))
    return match


def _puzzle_of(transaction: Transaction, match: Match) -> StoredPuzzle | None:
    # Older databases marked no origin on the game that a puzzle was made from.
    if entry := tries.of_game(transaction, match.stored.id):
        return puzzles.find(transaction, entry.puzzle_id)
    return puzzles.find(transaction, match.origin.id) if match.origin else None
