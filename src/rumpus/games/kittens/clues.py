"""What players can remember of each other's hands."""

from rumpus.games.kittens.seatsets import EVERYONE, bit


class Clues:
    """For each holder and card, one mask for each copy: the seats sure that it is there."""

    def __init__(self, by_holder: list[dict[str, tuple[int, ...]]]) -> None:
        self.by_holder = by_holder

    def copy(self) -> "Clues":
        return Clues([clues.copy() for clues in self.by_holder])

    def gained(self, holder: int, card: str, witnesses: int) -> None:
        clues = self.by_holder[holder]
        clues[card] = (*clues.get(card, ()), witnesses)

    def lost(self, holder: int, card: str, witnesses: int) -> None:
        """Each witness stops counting one copy."""
        clues = self.by_holder[holder]
        left = []
        for knowers in clues.pop(card, ()):
            if knowers & ~witnesses:
                left.append(knowers & ~witnesses)
            witnesses &= ~knowers
        if left:
            clues[card] = tuple(left)

    def passed(self, source: int, taker: int, card: str, witnesses: int) -> None:
        """A card changed hands. For all but the witnesses it could have been any of them."""
        for known in list(self.by_holder[source]):
            self.lost(source, known, EVERYONE if known == card else ~witnesses)
        self.gained(taker, card, witnesses)

    def known_to(self, seat: int | None, holder: int) -> list[str]:
        viewer = bit(seat)
        clues = self.by_holder[holder]
        return sorted([card for card in clues for knowers in clues[card] if knowers & viewer])
