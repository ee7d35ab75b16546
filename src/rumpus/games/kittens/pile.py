"""The draw pile, and who knows which of its cards."""

from rumpus.core.chance import Chance
from rumpus.games.kittens.seatsets import bit
from rumpus.games.kittens.view import KnownCard


class Pile:
    """Slot 0 is the top. `knowers` holds, for each slot, the set of seats sure of its card."""

    def __init__(self, cards: list[str], knowers: list[int]) -> None:
        self.cards = cards
        self.knowers = knowers

    def copy(self) -> "Pile":
        return Pile(self.cards.copy(), self.knowers.copy())

    def take(self, slot: int) -> tuple[str, int]:
        """Remove a card, and give it with those who knew it."""
        return self.cards.pop(slot), self.knowers.pop(slot)

    def peek(self, seat: int, count: int) -> tuple[str, ...]:
        cards = tuple(self.cards[:count])
        for slot in range(len(cards)):
            self.knowers[slot] |= bit(seat)
        return cards

    def hide(self, seat: int, card: str, slot: int) -> None:
        """Put a card in unseen, after which nobody else can be sure of any slot."""
        hider = bit(seat)
        self.knowers = [knowers & hider for knowers in self.knowers]
        self.cards.insert(slot, card)
        self.knowers.insert(slot, hider)

    def shuffle(self, chance: Chance) -> None:
        self.cards = chance.shuffled(self.cards)
        self.knowers = [0] * len(self.cards)

    def known_to(self, seat: int | None) -> list[KnownCard]:
        viewer = bit(seat)
        return [
            KnownCard(slot, self.cards[slot])
            for slot, knowers in enumerate(self.knowers)
            if knowers & viewer
        ]
