"""A question of probability that a game can put to its own rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from rumpus.core.chance import Chance

StateT = TypeVar("StateT")


@dataclass
class Odds(Generic[StateT]):
    key: str
    description: str
    exact: float | None
    """`None` where only a simulation can say."""
    happens: Callable[[StateT, Chance], bool]
    """One trial, on a freshly dealt state that it may play on."""
