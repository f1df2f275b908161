"""The mathematics of the games, on NumPy and Numba."""
