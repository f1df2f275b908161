"""Minesweeper: open every safe cell, against the clock."""

import re
from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import ClassVar, Self

from hunchless.rules.errors import N_, MalformedError, OutOfTurnError, quoted
from hunchless.rules.game import (
    CLOCK_MOVES,
    PAUSE,
    RESIGN,
    SYSTEM_RANDOM,
    Measure,
    Options,
    Result,
    Snapshot,
    Status,
    View,
    require_unfinished,
)
from hunchless.rules.minefield import FLAG, HIDDEN, MINE, ZERO, MineLevel, read_layout
from hunchless.rules.stopwatch import Stopwatch

_TAP = re.compile(r"(open|flag) ([0-9]{1,6}),([0-9]{1,6})")


@dataclass(frozen=True, slots=True)
class MineView(View):
    size: tuple[int, int]
    mines: int
    board: tuple[str, ...] | None
    mines_left: int
    elapsed_ms: int
    start: tuple[int, int] | None
    exploded: tuple[tuple[int, int], ...]
    layout: tuple[str, ...] | None


@dataclass(frozen=True, slots=True)
class Minesweeper:
    level_name: str
    level: MineLevel
    board: str
    """What the player has done: a digit where open, H, F, or * where a mine was opened."""
    layout: str | None = None
    """None until the first tap lays the mines."""
    practice: bool = False
    first_tap: int | None = None
    clock: Stopwatch = field(default_factory=Stopwatch)
    paused: bool = False
    resigned: bool = False

    sides: ClassVar[tuple[str, ...]] = ("player",)
    measure: ClassVar[Measure] = "time"
    view_type: ClassVar[type[View]] = MineView
    to_move: ClassVar[int] = 0

    @classmethod
    def start(cls, options: Options, rng: Random) -> Self:
        if options.layout is None:
            options.allow_only("level")
            name = options.required_level()
            level = MineLevel.parse(name)
            return cls(name if name.isalpha() else level.notation, level, HIDDEN * level.cells)
        options.allow_only("layout", "start")
        level, layout = read_layout(options.layout)
        suggested = level.index(*options.start) if options.start else None
        board = HIDDEN * level.cells
        return cls(level.name, level, board, layout, practice=True, first_tap=suggested)

    def apply(self, move: str, *, seat: int = 0, now: int = 0, rng: Random = SYSTEM_RANDOM) -> Self:
        require_unfinished(self)
        if move == RESIGN:
            after = replace(self, resigned=True, paused=False)
        elif move in CLOCK_MOVES:
            after = replace(self, paused=move == PAUSE)
        elif self.paused:
            raise OutOfTurnError("paused", N_("The game is paused."))
        else:
            after = self._tap(move, rng)
        if after.ticking == self.ticking:
            return after
        clock = self.clock.running(now) if after.ticking else self.clock.stopped(now)
        return replace(after, clock=clock)

    def _tap(self, move: str, rng: Random) -> Self:
        if not (match := _TAP.fullmatch(move)):
            raise MalformedError(
                "move-malformed",
                N_("“%(move)s” is not a move. Write “open 4,3” or “flag 4,3”."),
                move=quoted(move),
            )
        cell = self.level.index(int(match[2]), int(match[3]))
        if match[1] == "flag":
            return self._flag(cell)
        if not self.begun:
            layout = self.layout or self.level.lay_mines(cell, rng)
            return replace(self, layout=layout, first_tap=cell)._open([cell])
        if self.board[cell].isdigit():
            return self._chord(cell)
        return self._open([cell]) if self.board[cell] == HIDDEN else self

    def _flag(self, cell: int) -> Self:
        toggled = {HIDDEN: FLAG, FLAG: HIDDEN}.get(self.board[cell])
        if toggled is None or not self.begun:
            return self
        return replace(self, board=self.board[:cell] + toggled + self.board[cell + 1 :])

    def _chord(self, cell: int) -> Self:
        around = self.level.neighbours(cell)
        if sum(self.board[other] == FLAG for other in around) != int(self.board[cell]):
            return self
        return self._open([other for other in around if self.board[other] == HIDDEN])

    def _open(self, cells: list[int]) -> Self:
        layout = self.layout
        assert layout is not None
        board = list(self.board)
        while cells:
            cell = cells.pop()
            if board[cell] not in (HIDDEN, FLAG):
                continue
            if layout[cell] == MINE:
                board[cell] = MINE
                continue
            around = self.level.neighbours(cell)
            board[cell] = str([layout[other] for other in around].count(MINE))
            if board[cell] == ZERO:
                cells += around
        return replace(self, board="".join(board))

    def view(self, seat: int = 0, now: int = 0) -> MineView:
        level, status = self.level, self.status
        layout = self.layout if status is Status.OVER else None
        board = self.board if layout is None else _with_mines_shown(self.board, layout)
        return MineView(
            level=self.level_name,
            status=status,
            result=self.result(),
            size=(level.columns, level.rows),
            mines=level.mines,
            board=None if self.paused else level.split(board),
            mines_left=level.mines - self.board.count(FLAG),
            elapsed_ms=self.clock.read(now),
            start=None if self.first_tap is None else level.place(self.first_tap),
            exploded=tuple(level.place(m.start()) for m in re.finditer(r"\*", self.board)),
            layout=None if layout is None else level.split(layout),
        )

    def result(self, seat: int = 0) -> Result | None:
        if self.resigned or MINE in self.board:
            return Result.LOST
        unopened = self.board.count(HIDDEN) + self.board.count(FLAG)
        return Result.WON if unopened == self.level.mines else None

    def snapshot(self) -> Snapshot:
        return asdict(self)

    @classmethod
    def restore(cls, snapshot: Snapshot) -> Self:
        typed: Snapshot = {
            "level": MineLevel(**snapshot["level"]),
            "clock": Stopwatch(**snapshot["clock"]),
        }
        return cls(**snapshot | typed)

    @property
    def status(self) -> Status:
        if self.result():
            return Status.OVER
        return Status.PAUSED if self.paused else Status.PLAYING

    @property
    def begun(self) -> bool:
        return self.first_tap is not None and self.board[self.first_tap] != HIDDEN

    @property
    def ticking(self) -> bool:
        return self.begun and self.status is Status.PLAYING

    @property
    def cost(self) -> int:
        return self.clock.banked_ms

    @property
    def counts_as(self) -> str | None:
        return None if self.practice else self.level.name


def _with_mines_shown(board: str, layout: str) -> str:
    return "".join(
        MINE if (seen, truth) == (HIDDEN, MINE) else seen
        for seen, truth in zip(board, layout, strict=True)
    )
