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
def known_to_each(clues: Clues, owner: int, seats: int) -> tuple[tuple[str, ...], ...]:
    """What the public, and then each seat, is sure of. The owner has no need of clues."""
    known: list[tuple[str, ...]] = [()] * (seats + 1)
    for card, knowers in sorted(clues):
        for viewer in range(seats + 1):
            if knowers >> viewer & 1 and viewer != owner:
                known[viewer] += (card,)
    return tuple(known)
