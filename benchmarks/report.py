"""What the benchmarks share: percentiles and a line of results."""

import math
from collections.abc import Iterable


def percentile(samples: Iterable[float], percent: float) -> float:
    ordered = sorted(samples)
    return ordered[math.ceil(len(ordered) * percent / 100) - 1]


def show(what: str, value: float, unit: str, *, under: float | None = None, note: str = "") -> None:
    verdict = "" if under is None else f"{'meets' if value < under else 'MISSES'} {under:g} {unit}"
    print(f"{what:<52}{value:>10.2f} {unit:<3} {verdict:<16} {note}".rstrip(), flush=True)
