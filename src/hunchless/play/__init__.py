"""A game's life: seats, moves, clocks and statistics. Only views leave this package."""
