"""Fills in the cards that nobody has seen."""

from collections import Counter

from rumpus.core.chance import Chance
from rumpus.games.salmon.table import Style, Table
from rumpus.games.salmon.view import SalmonView


def imagine(deck: list[str], view: SalmonView, chance: Chance) -> Table:
    decks: list[list[str]] = [[]]
    for top, count, matched, buried in zip(
        view.tops, view.counts, view.matched, view.buried, strict=True
    ):
        assert top is not None
        gaps = count - 1 - len(buried)
        unseen = list((Counter(deck) - Counter([top, *matched, *buried])).elements())
        # A stacked deck may be longer than the usual one.
        unseen += [chance.pick(deck) for _ in range(gaps - len(unseen))]
        decks.append([top, *chance.shuffled(unseen)[:gaps], *buried])

    table = Table(decks, Style(view.mode, view.silent, view.names))
    table.matched = [[], *(cards.copy() for cards in view.matched)]
    table.buried = [0, *map(len, view.buried)]
    table.order, table.offers = view.order.copy(), view.offers.copy()
    table.ask("race", tuple(sorted(view.order)))
    return table
