"""What a bot is."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from rumpus.core.chance import Chance
from rumpus.core.view import View

ViewT_contra = TypeVar("ViewT_contra", bound=View, contravariant=True)


class Bot(ABC, Generic[ViewT_contra]):
    """Chooses from a view and the legal moves. It never sees the state."""

    @abstractmethod
    def choose(self, view: ViewT_contra, moves: list[str], chance: Chance) -> str | None:
        """One of `moves`, which is never empty, or `None` to let a window pass."""
