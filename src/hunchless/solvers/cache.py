"""Where compiled kernels are kept. This imports neither NumPy nor Numba."""

import hashlib
import os
import platform
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Literal, get_args

from platformdirs import user_cache_path

Family = Literal["codes", "mines"]
"""A package of solvers. Each is compiled apart, so that neither waits for the other."""
FAMILIES: tuple[Family, ...] = get_args(Family)


@cache
def folder(family: Family) -> Path:
    # Numba checks only a kernel's own file, and would keep a callee that has changed in another.
    # It also keeps each installation and processor apart, so each has to compile for itself.
    here = Path(__file__).parent / family
    digest = hashlib.sha256(
        f"{here} {sys.version} {version('numba')} {platform.machine()}".encode()
    )
    for path in sorted(here.glob("kernels/*.py")):
        digest.update(b"%d %b" % (path.stat().st_mtime_ns, path.read_bytes()))
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("hunchless", False)
    return Path(root, "kernels", f"{family}-{digest.hexdigest()[:16]}")


def is_compiled(family: Family) -> bool:
    return os.path.exists(folder(family) / "complete")  # noqa: PTH110 - never raises


def mark_compiled(family: Family) -> None:
    with suppress(OSError):
        (folder(family) / "complete").touch()
