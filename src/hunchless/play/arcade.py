"""Everything a player can ask for. Each change is one transaction."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import Random
from typing import Any, TypeVar

from hunchless.coach import catalogue
from hunchless.coach.catalogue import AnyHint, AnyReview, Deal
from hunchless.coach.facts import Question
from hunchless.coach.workshop import Workshop
from hunchless.play import clocks, coaching, moves, players, seating, statistics
from hunchless.play.bots import Bots
from hunchless.play.match import Match
from hunchless.play.players import Player, Settings
from hunchless.play.seating import Seating
from hunchless.play.statistics import Statistics
from hunchless.play.views import GameView, Invitation
from hunchless.rules.game import SYSTEM_RANDOM, Options
from hunchless.rules.minesweeper import UndealtError
from hunchless.store import Database, DatabaseUnavailableError, Transaction, games

GAMES_TO_RESUME = 40

T = TypeVar("T")
log = logging.getLogger(__name__)


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


class Arcade:
    def __init__(
        self, database: Database, now: Callable[[], int] = wall_clock, rng: Random = SYSTEM_RANDOM
    ) -> None:
        self._database = database
        self._now = now
        self._rng = rng
        self.name = database.name
        self.workshop = Workshop()
        self._bots = Bots(database, self.workshop, now, rng)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        """Do, while serving, all that nobody asks for: clocks, bots and compiling."""
        await self.forgive_downtime()
        chores = [self.keep_time(), self._bots.run(), self.workshop.get_ready()]
        running = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in running:
                task.cancel()
            await asyncio.wait(running)
            await self.workshop.close()

    async def identify(self, token: str | None) -> Player:
        """The player whom a token belongs to, or a newcomer."""
        if not token:
            return Player.newcomer()
        known = await self._database.read(lambda tx: players.recognise(tx, token))
        return known or Player.newcomer()

    async def enrol(self, player: Player) -> None:
        if player.new_token:
            await self._write_as(player, lambda tx, now: None)

    async def change_settings(self, player: Player, changes: dict[str, Any]) -> Settings:
        return await self._write_as(
            player, lambda tx, _: players.change_settings(tx, player, changes)
        )

    async def statistics(self, player: Player) -> Statistics:
        return await self._database.read(lambda tx: statistics.report(tx, player.id))

    async def create(self, player: Player, options: Options, wishes: Seating) -> GameView:
        def work(tx: Transaction, now: int) -> GameView:
            return seating.create(tx, player.id, options, wishes, now, self._rng).view(
                player.id, now
            )

        return self._waking_bots(await self._write_as(player, work))

    async def join(self, player: Player, game_id: str) -> GameView:
        return await self._change(
            player, game_id, lambda tx, match, now: seating.join(tx, match, player.id, now)
        )

    async def move(
        self, player: Player, game_id: str, n: int, move: str, deal: Deal | None = None
    ) -> GameView:
        def work(tx: Transaction, match: Match, now: int) -> Match:
            match = clocks.caught_up(tx, match, now)
            return moves.play(tx, match, player.id, n, move, now, self._rng, deal)

        try:
            return await self._change(player, game_id, work)
        except UndealtError as undealt:
            # Outside the transaction, so that nobody else's move waits for the solver.
            dealing = partial(catalogue.deal, undealt, self._rng)
        deal = await self.workshop.ask(player.id, "mines", dealing)
        return await self.move(player, game_id, n, move, deal)

    async def rematch(self, player: Player, game_id: str) -> GameView:
        def work(tx: Transaction, match: Match, now: int) -> Match:
            return seating.rematch(tx, match, player.id, now, self._rng)

        return await self._change(player, game_id, work)

    async def hint(self, player: Player, game_id: str, question: Question) -> tuple[int, AnyHint]:
        """The game's version, once it is marked as assisted, and a hint for that version."""
        match = await self._load(game_id)
        work = coaching.hint_work(match, player.id, question, self._now())
        hint = await self.workshop.ask(player.id, coaching.coach_of(match).family, work)
        marked = await self._database.write(
            lambda tx: coaching.mark_assisted(tx, match, self._now())
        )
        if marked is None:
            return await self.hint(player, game_id, question)
        return marked.stored.version, hint

    async def review(self, player: Player, game_id: str) -> AnyReview:
        over = await self._finished(player, game_id)
        work = partial(over.coach.review, over.sides)
        return await self.workshop.ask(player.id, over.coach.family, work)

    async def retry(self, player: Player, game_id: str, points: Mapping[str, int]) -> GameView:
        """`points` says where to start from: a row, or a move."""
        over = await self._finished(player, game_id)
        replay = await asyncio.to_thread(coaching.replayed, over, points, self._now(), self._rng)

        def work(tx: Transaction, now: int) -> GameView:
            return coaching.retry(tx, player.id, replay, now, self._rng).view(player.id, now)

        return await self._write_as(player, work)

    async def view(self, player: Player, game_id: str) -> GameView:
        return (await self._load(game_id)).view(player.id, self._now())

    async def invitation(self, game_id: str) -> Invitation:
        return seating.invitation(await self._load(game_id))

    async def unfinished(self, player: Player) -> list[GameView]:
        def work(tx: Transaction) -> list[GameView]:
            ids = games.unfinished(tx, player.id, GAMES_TO_RESUME)
            return [Match.load(tx, game_id).view(player.id, self._now()) for game_id in ids]

        return await self._database.read(work)

    async def watch(
        self, player: Player, game_id: str, quiet_s: float
    ) -> AsyncGenerator[GameView | None, None]:
        """The view now and after each change; None after each quiet spell."""
        changes, shown = self._database.changes, 0
        # Subscribing before reading leaves no moment in which a change could go unseen.
        with changes.subscribe(game_id) as changed:
            while not changes.closed:
                woken = changed.is_set()
                changed.clear()
                view = await self.view(player, game_id)
                if view.version > shown:
                    shown = view.version
                    yield view
                elif not woken:
                    yield None
                await _wait(changed, quiet_s)

    def stop_watching(self) -> None:
        """End every `watch`, so that the server can shut down."""
        self._database.changes.close()

    async def forgive_downtime(self) -> None:
        """Call before serving: all the time since a server last ran was an outage."""
        await self._database.write(lambda tx: clocks.beat(tx, self._now(), shortest_outage=0))

    async def keep_time(self) -> None:
        """Run for as long as the server does."""
        while True:
            await asyncio.sleep(clocks.BEAT_MS / 1000)
            try:
                await self._database.write(lambda tx: clocks.beat(tx, self._now()))
            except DatabaseUnavailableError as error:
                log.warning("The database is unavailable: %s", error)

    async def _write_as(self, player: Player, work: Callable[[Transaction, int], T]) -> T:
        def enrol_and_work(tx: Transaction) -> T:
            now = self._now()
            players.enrol(tx, player, now)
            return work(tx, now)

        return await self._database.write(enrol_and_work)

    async def _change(
        self, player: Player, game_id: str, change: Callable[[Transaction, Match, int], Match]
    ) -> GameView:
        def work(tx: Transaction, now: int) -> GameView:
            return change(tx, Match.load(tx, game_id, lock=True), now).view(player.id, now)

        return self._waking_bots(await self._write_as(player, work))

    async def _load(self, game_id: str) -> Match:
        return await self._database.read(lambda tx: Match.load(tx, game_id))

    async def _finished(self, player: Player, game_id: str) -> coaching.Finished:
        return await self._database.read(
            lambda tx: coaching.finished(tx, game_id, player.id, self._now())
        )

    def _waking_bots(self, view: GameView) -> GameView:
        if view.duel and view.duel.thinking:
            self._bots.wake()
        return view


async def _wait(event: asyncio.Event, longest_s: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(longest_s):
            await event.wait()
