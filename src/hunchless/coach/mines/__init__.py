"""The Minesweeper coach."""
