"""What players can remember of the pile.

Marks never change, so copies of a table share them. Each is the set of seats sure of one card, by
that card's height: the number of cards below it, which a draw from the top leaves as it is.
"""

from rumpus.games.kittens.view import KnownCard

Marks = dict[int, int]


def after_peeking(marks: Marks, size: int, count: int, viewer: int) -> Marks:
    seen = marks.copy()
    for height in range(max(0, size - count), size):
        seen[height] = seen.get(height, 0) | viewer
    return seen


def after_hiding(marks: Marks, size: int, slot: int, hider: int) -> Marks:
    """A card went unseen into a pile of `size`, so nobody else can be sure of any place."""
    put = size - slot
    kept = {put: hider}
    for height, knowers in marks.items():
        if knowers & hider and height < size:
            kept[height + (height >= put)] = hider
    return kept


def knowers_of(marks: Marks, size: int) -> int:
    """The set of seats that are sure of any card still in the pile."""
    seats = 0
    for height, knowers in marks.items():
        if height < size:
            seats |= knowers
    return seats


def known_cards(marks: Marks, pile: list[str], viewer: int) -> list[KnownCard]:
    """Top first. Marks above the top are of cards that have been drawn."""
    top = len(pile) - 1
    return [
        KnownCard(top - height, pile[top - height])
        for height in sorted(marks, reverse=True)
        if height <= top and marks[height] & viewer
    ]
