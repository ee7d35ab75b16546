"""How sure a measured rate is."""

from math import sqrt
from typing import NamedTuple

Z_95 = 1.959964


class Rate(NamedTuple):
    """A share, with its 95% confidence interval."""

    value: float
    low: float
    high: float


def wilson(successes: float, trials: int) -> Rate:
    """Wilson's score interval, which stays honest near 0 and 1."""
    if not trials:
        return Rate(0.0, 0.0, 1.0)
    share, spread = successes / trials, Z_95**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    margin = sqrt(spread * max(0.0, share * (1 - share)) + spread**2 / 4) / (1 + spread)
    return Rate(share, max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin)))
