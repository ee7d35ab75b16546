"""What a bot is."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from mypy_extensions import mypyc_attr

from rumpus.core.chance import Chance
from rumpus.core.view import View

ViewT_contra = TypeVar("ViewT_contra", bound=View, contravariant=True)


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot(ABC, Generic[ViewT_contra]):
    """Chooses from a view and the legal moves. It never sees the state."""

    thinks: ClassVar[bool] = False
    """Whether a choice can take long enough that a room must make it in another process."""
    picks_blindly: ClassVar[bool] = False
    """Whether every answer is equally likely, so that a simulation need not ask."""

    @abstractmethod
    def choose(self, view: ViewT_contra, moves: list[str], chance: Chance) -> str | None:
        """One of `moves`, which is never empty, or `None` to let a window pass."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Guide(Bot[ViewT_contra]):
    """A rule-of-thumb player that knows where it may be wrong, so that a search can check it."""

    @abstractmethod
    def alternatives(self, view: ViewT_contra, moves: list[str]) -> list[str | None]:
        """The few answers that could be better than its own. With none, there is no search."""
