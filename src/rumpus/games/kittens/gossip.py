"""What the whole table has noticed about the top of the pile. Places are heights, as in marks."""

from typing import Final


class Gossip:
    """It never changes, so copies of a table share it."""

    def __init__(
        self, peeks: tuple[tuple[int, int], ...], dodged_at: int, hider: int | None, hidden_at: int
    ) -> None:
        self.peeks = peeks
        """Each seat that has peeked, with the lowest place that it saw."""
        self.dodged_at = dodged_at
        """The size of the pile when someone who had seen its top card got out of drawing it."""
        self.hider = hider
        self.hidden_at = hidden_at
        """The size of the pile just after `hider` put a kitten in."""

    def peeked_at_top(self, size: int) -> tuple[int, ...]:
        return tuple(sorted({seat for seat, lowest in self.peeks if lowest < size}))

    def after_peek(self, seat: int, lowest: int) -> "Gossip":
        return Gossip((*self.peeks, (seat, lowest)), self.dodged_at, self.hider, self.hidden_at)

    def after_escape(self, seat: int, size: int) -> "Gossip":
        for peeker, lowest in self.peeks:
            if peeker == seat and lowest < size:
                return Gossip(self.peeks, size, self.hider, self.hidden_at)
        return self

    def after_bottom_draw(self) -> "Gossip":
        peeks = tuple([(seat, lowest - 1) for seat, lowest in self.peeks])
        return Gossip(peeks, self.dodged_at - 1, self.hider, self.hidden_at - 1)

    def after_kitten(self) -> "Gossip":
        return Gossip(self.peeks, self.dodged_at, None, 0)


SILENCE: Final = Gossip((), -1, None, 0)
