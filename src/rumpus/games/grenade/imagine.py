"""Fills in what a seat does not know."""

from collections import Counter

from rumpus.core.chance import Chance
from rumpus.games.grenade.cards import SHIELD
from rumpus.games.grenade.table import Table
from rumpus.games.grenade.view import GrenadeView


def imagine(deck: list[str], view: GrenadeView, chance: Chance) -> Table:
    unseen = list((Counter(deck) - Counter(view.hand + view.discard)).elements())
    # A stacked deal may hold more cards than the deck does.
    gaps = sum(view.hand_sizes) - len(view.hand) + view.pile_size
    unseen = chance.shuffled(unseen + [chance.pick(deck) for _ in range(gaps - len(unseen))])
    hands: list[list[str]] = [[]]
    for seat, size in enumerate(view.hand_sizes, 1):
        hands.append(
            sorted(view.hand if seat == view.seat else [unseen.pop() for _ in range(size)])
        )

    table = Table(hands, unseen[: view.pile_size], [0, *view.lives])
    table.discard = view.discard.copy()
    table.turn, table.shot = view.turn, view.shot
    table.blocked, table.chain = tuple(view.blocked), tuple(view.chain)
    for seat in view.answered:
        table.answers[seat] = view.own_answer or (SHIELD if SHIELD in hands[seat] else "take")
    assert view.asking is not None
    table.ask(view.asking, _asked(view))
    return table


def _asked(view: GrenadeView) -> tuple[int, ...]:
    if view.chain:
        return tuple([seat for seat in view.alive if seat != view.chain[-1]])
    if view.shot is not None:
        return tuple(sorted(set(view.shot.targets).difference(view.answered)))
    return (view.turn,)
