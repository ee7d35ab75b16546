"""The only source of randomness that a game has."""

import random
from collections.abc import Callable, Sequence
from math import floor
from typing import TypeVar

from mypy_extensions import mypyc_attr

T = TypeVar("T")


@mypyc_attr(allow_interpreted_subclasses=True)
class Chance:
    """Random outcomes. Rules use only `pick` and `shuffled`, which a record can spell out."""

    def __init__(self, fraction: Callable[[], float]) -> None:
        self.fraction = fraction
        """Gives a number from 0 up to 1."""

    def below(self, bound: int) -> int:
        return floor(self.fraction() * bound)

    def pick(self, items: Sequence[T]) -> T:
        return items[floor(self.fraction() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        order, fraction = list(items), self.fraction
        for place in range(1, len(order)):
            other = floor(fraction() * (place + 1))
            order[place], order[other] = order[other], order[place]
        return order


class SecretChance(Chance):
    """For live games: drawn from the operating system, so that nobody can predict it."""

    def __init__(self) -> None:
        super().__init__(random.SystemRandom().random)


class SeededChance(Chance):
    """For simulations and typed records: a seed gives the same outcomes in every release."""

    def __init__(self, seed: int | str) -> None:
        # Of all that `random` offers, Python promises only `random()` never to change.
        super().__init__(random.Random(seed).random)
