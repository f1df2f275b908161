"""Keeping downtime off the players' clocks.

While any clock runs, the server notes each second that it is alive. A gap in those notes is an
outage: a stop, a crash or a sleeping laptop. Each running game is paused for the length of it.
"""

from hunchless.play import moves
from hunchless.play.match import Match
from hunchless.rules.game import PAUSE, RESUME
from hunchless.store import Transaction, games

BEAT_MS = 1000
OUTAGE_MS = 5000


def caught_up(transaction: Transaction, match: Match, now: int) -> Match:
    """Call before a move, which may be the first thing to run after an outage."""
    if not match.game.ticking or now - match.stored.changed_at <= OUTAGE_MS:
        return match
    beat(transaction, now)
    return Match.load(transaction, match.stored.id, lock=True)


def beat(transaction: Transaction, now: int, shortest_outage: int = OUTAGE_MS) -> None:
    if not games.ticking(transaction, most=1):
        return
    last_beat = games.note_clocks_ran(transaction, now)
    if now - last_beat <= shortest_outage:
        return
    for game_id in games.ticking(transaction):
        match = Match.load(transaction, game_id, lock=True)
        last_alive = max(last_beat, match.stored.changed_at)
        if now - last_alive > shortest_outage:
            paused = moves.apply(transaction, match, 0, PAUSE, last_alive)
            moves.apply(transaction, paused, 0, RESUME, now)
