"""What players can remember of one hand.

Clues never change, so copies of a table share them. Each is a card that is in the hand, with the
set of seats that are sure of it.
"""

from functools import lru_cache

from rumpus.games.kittens.seatsets import EVERYONE

Clues = tuple[tuple[str, int], ...]


def after_losing(clues: Clues, card: str, witnesses: int) -> Clues:
    """Each witness stops counting one copy."""
    left: Clues = ()
    for known, knowers in clues:
        if known != card:
            left += ((known, knowers),)
            continue
        if knowers & ~witnesses:
            left += ((known, knowers & ~witnesses),)
        witnesses &= ~knowers
    return left


@lru_cache(maxsize=4096)
def after_playing(clues: Clues, cards: tuple[str, ...]) -> Clues:
    for card in cards:
        clues = after_losing(clues, card, EVERYONE)
    return clues


@lru_cache(maxsize=4096)
def after_passing(clues: Clues, card: str, witnesses: int) -> Clues:
    """A card went to another hand. For all but the witnesses it could have been any of them."""
    for known in dict(clues):
        clues = after_losing(clues, known, EVERYONE if known == card else ~witnesses)
    return clues


@lru_cache(maxsize=4096)
def known_hands(by_seat: tuple[Clues, ...]) -> list[list[tuple[str, ...]]]:
    """For the public and then each seat, the cards that it is sure of in each other hand."""
    seats = len(by_seat) - 1
    by_hand = [_known_to_each(by_seat[owner], owner, seats) for owner in range(1, seats + 1)]
    return list(map(list, zip(*by_hand, strict=True)))


@lru_cache(maxsize=4096)
def _known_to_each(clues: Clues, owner: int, seats: int) -> tuple[tuple[str, ...], ...]:
    known: list[tuple[str, ...]] = [()] * (seats + 1)
    for card, knowers in sorted(clues):
        for viewer in range(seats + 1):
            if knowers >> viewer & 1 and viewer != owner:
                known[viewer] += (card,)
    return tuple(known)
