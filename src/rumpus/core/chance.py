"""The only source of randomness that a game has."""

import random
import secrets
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Random outcomes. Rules use `shuffled` and `pick`, which a record can spell out."""

    def below(self, bound: int) -> int:
        raise NotImplementedError

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def fraction(self) -> float:
        """A number from 0 up to 1, for bots."""
        return self.below(1 << 30) / (1 << 30)


class SecretChance(Chance):
    """For live games: nobody can predict it."""

    def below(self, bound: int) -> int:
        return secrets.randbelow(bound)


class SeededChance(Chance):
    """For simulations and typed records: a seed gives the same outcomes in every release."""

    def __init__(self, seed: int | str) -> None:
        # Of all that `random` offers, Python promises only `random()` never to change.
        self._random = random.Random(seed).random

    def below(self, bound: int) -> int:
        return int(self._random() * bound)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        draw = self._random
        return sorted(items, key=lambda _: draw())

    def fraction(self) -> float:
        return self._random()
