"""What anyone knows of a game of Happy Salmon. No seat knows more than the public does."""

from msgspec import Struct

from rumpus.core.view import View


class Offer(Struct, frozen=True, gc=False):
    """A seat's top card, held out to one seat or, with `None`, to anyone."""

    seat: int
    to: int | None


class SalmonView(View):
    """Lists by seat start with seat 1. `asking` is always `race`."""

    tops: list[str | None]
    counts: list[int]
    matched: list[list[str]]
    """The cards that each seat has got rid of."""
    buried: list[list[str]]
    """The bottom of each deck, as far as it was seen being buried. The last is the lowest."""
    order: list[int]
    """The seats as they now stand round the table."""
    offers: list[Offer]
    """Oldest first."""
    mode: str
    """`room` or `remote`."""
    silent: bool
    names: str
    """`current` or `2016`."""
