"""Sets of seats as bit masks, which a search can copy and combine cheaply. Bit 0 is the public."""

from functools import cache
from typing import Final

MOST_SEATS: Final = 10
EVERYONE: Final = -1

SEATS_IN: Final = [
    tuple([seat for seat in range(1, MOST_SEATS + 1) if mask >> seat & 1])
    for mask in range(2 << MOST_SEATS)
]
ALONE: Final[list[tuple[int, ...]]] = [(seat,) for seat in range(MOST_SEATS + 1)]
ALL_BUT: Final = [len(SEATS_IN) - 1 - (1 << seat) for seat in range(MOST_SEATS + 1)]


def bit(seat: int | None) -> int:
    return 1 if seat is None else 1 << seat


def with_card(hands: list[list[str]], card: str) -> int:
    seats = 0
    for seat, hand in enumerate(hands):
        if card in hand:
            seats |= 1 << seat
    return seats


def with_cards(hands: list[list[str]]) -> int:
    seats = 0
    for seat, hand in enumerate(hands):
        if hand:
            seats |= 1 << seat
    return seats


@cache
def following(alive: tuple[int, ...], direction: int) -> list[int]:
    """By seat, the living seat that plays next."""
    order = alive[::direction]
    return [
        next((other for other in order if (other - seat) * direction > 0), order[0])
        for seat in range(MOST_SEATS + 1)
    ]
