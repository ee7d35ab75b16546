"""What is told once a game is over: the secrets, and who earned what."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct

from rumpus.core.events import Fact
from rumpus.core.state import State

StateT = TypeVar("StateT", bound=State[Any])


class Note(Struct, gc=False):
    """Something true of a seat. A client words it from its `key` and `values`."""

    key: str
    seat: int
    values: dict[str, str | int] = {}


class Recap(Struct, gc=False):
    reveals: list[Note]
    """What nobody could see at the time, in the order that it happened."""
    awards: list[Note]


class Beat(Struct, Generic[StateT], gc=False):
    """One step of a game. With no `seat`, a clock ran out."""

    before: StateT
    seat: int | None
    move: str
    facts: list[Fact]
    """With every secret told."""


class Chronicle:
    """Follows one game as it is played, for what is told at its end. This one tells nothing."""

    def note(self, beat: Beat[Any]) -> None:
        return

    def recap(self) -> Recap:
        """Only once the game is over."""
        return Recap([], [])


def award(key: str, counts: Counter[int], at_least: int = 1) -> Iterator[Note]:
    """The award for the highest count, if one seat has it alone."""
    (seat, most), (_, second) = [*counts.most_common(2), (0, 0), (0, 0)][:2]
    if most >= at_least and most > second:
        yield Note(key, seat, {"count": most})


def awards(tallies: Mapping[str, Counter[int]], at_least: int) -> list[Note]:
    return [note for key, counts in tallies.items() for note in award(key, counts, at_least)]
