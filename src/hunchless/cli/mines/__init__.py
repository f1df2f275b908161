"""`hunchless mines`. The solver is imported only once a command needs it."""

import typer

from hunchless.cli.mines.generate import generate
from hunchless.cli.mines.simulate import simulate
from hunchless.cli.mines.solve import solve

app = typer.Typer(help="Solve Minesweeper positions, deal boards, and measure the solver’s play.")
app.command()(solve)
app.command()(generate)
app.command()(simulate)
