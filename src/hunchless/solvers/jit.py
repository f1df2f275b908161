"""Compiling kernels once, and keeping them on disk."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

import numba
from numba.core import config
from platformdirs import user_cache_path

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
    theirs, config.CACHE_DIR = config.CACHE_DIR, str(_cache_folder())
    try:
        compiled.enable_caching()
    except RuntimeError:
        pass  # Nowhere is writable, so every process compiles for itself.
    finally:
        config.CACHE_DIR = theirs
    return cast("Callable[P, R]", compiled)


@cache
def _cache_folder() -> Path:
    # Numba checks only a kernel's own file, and would keep a callee that has changed in another.
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.glob("*/kernels/*.py")):
        digest.update(path.read_bytes())
    root = Path(config.CACHE_DIR) if config.CACHE_DIR else user_cache_path("hunchless", False)
    return root / "kernels" / digest.hexdigest()[:16]
