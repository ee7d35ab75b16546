"""What can happen in Happy Salmon. All of it is public."""

from rumpus.core.events import Fact, Won


class Revealed(Fact, tag="revealed"):
    """A card came to the top of a deck: at the start, and after each match or burial."""

    seat: int
    card: str


class Offered(Fact, tag="offered"):
    seat: int
    card: str
    to: int | None = None


class Withdrew(Fact, tag="withdrew"):
    seat: int


class Buried(Fact, tag="buried"):
    seat: int
    card: str


class Matched(Fact, tag="matched"):
    """Of the two `seats`, the earlier offer comes first. A `switch` trades their places."""

    seats: tuple[int, ...]
    card: str


class DeadEnd(Fact, tag="dead_end"):
    """No two decks have an action in common, so the fewest cards win."""


class TimeUp(Fact, tag="time_up"):
    """The round's clock ran out, so the fewest cards win."""


SalmonEvent = Revealed | Offered | Withdrew | Buried | Matched | DeadEnd | TimeUp | Won
