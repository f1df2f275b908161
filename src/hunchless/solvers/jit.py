"""Compiling kernels once, and keeping them on disk."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import numba
from numba.core import config

from hunchless.solvers import cache

P = ParamSpec("P")
R = TypeVar("R")


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a function at its first call. It releases the GIL, so threads run it side by side."""
    return _compiled(function)


def inner_kernel(function: Callable[P, R]) -> Callable[P, R]:
    """A kernel that allocates nothing, and so need not count references to its arrays."""
    return _compiled(function, _nrt=False)


def _compiled(function: Callable[P, R], **options: bool) -> Callable[P, R]:
    compiled = numba.njit(nogil=True, error_model="numpy", **options)(function)
    family = next(name for name in cache.FAMILIES if f".{name}." in function.__module__)
    theirs, config.CACHE_DIR = config.CACHE_DIR, str(cache.folder(family))
    try:
        compiled.enable_caching()
    except RuntimeError:
        pass  # Nowhere is writable, so every process compiles for itself.
    finally:
        config.CACHE_DIR = theirs
    return cast("Callable[P, R]", compiled)
