"""Fills in what a seat does not know."""

from collections import Counter

from rumpus.core.chance import Chance
from rumpus.games.kittens.cards import DEFUSE, KITTEN
from rumpus.games.kittens.clues import Clues
from rumpus.games.kittens.gossip import Gossip
from rumpus.games.kittens.plays import Play
from rumpus.games.kittens.seatsets import bit, with_cards
from rumpus.games.kittens.setup import Setup
from rumpus.games.kittens.table import Table
from rumpus.games.kittens.view import KittensView


def imagine(setup: Setup, view: KittensView, chance: Chance) -> Table:
    unseen = _unseen_cards(setup, view, chance)
    viewer = bit(view.seat)
    clues: list[Clues] = [()]
    hands: list[list[str]] = [[]]
    for seat, size in enumerate(view.hand_sizes, 1):
        known = view.hand if seat == view.seat else view.known_hands[seat - 1]
        hands.append(sorted([*known, *[unseen.pop() for _ in range(size - len(known))]]))
        clues.append(tuple([(card, viewer) for card in view.known_hands[seat - 1]]))

    table = Table(setup, hands, _pile(view, unseen, chance), clues, with_cards(hands))
    table.marks = {view.pile_size - 1 - known.slot: viewer for known in view.known_pile}
    table.lay_discards(view.discard.copy())
    table.seat_the_living(view.alive)
    table.gossip = Gossip(
        tuple([(seat, view.pile_size - 1) for seat in view.peeked_by]),
        view.pile_size if view.dodged else -1,
        view.hidden_by,
        view.pile_size + (view.drawn_since_hiding or 0),
    )
    table.turn, table.owed, table.under_attack = view.turn, view.owed, view.under_attack
    asked: tuple[int, ...] = (view.turn,)
    if (pending := view.pending) is not None:
        table.pending = Play(pending.action, pending.cards, pending.target, pending.named)
        table.nopes = pending.nopes
        if view.asking == "nope":
            asked = table.others_with_cards((view.turn, *pending.nopes)[-1])
        elif view.asking == "give" and pending.target is not None:
            asked = (pending.target,)
    assert view.asking is not None
    table.ask(view.asking, asked)
    return table


def _unseen_cards(setup: Setup, view: KittensView, chance: Chance) -> list[str]:
    """The safe cards that the seat cannot place, shuffled, and enough to fill every gap."""
    placed = [*view.hand, *view.discard, *(known.card for known in view.known_pile)]
    for hand in view.known_hands:
        placed += hand
    usual = setup.deck + [DEFUSE] * setup.seats
    unseen = list((Counter(usual) - Counter(placed)).elements())
    # A stacked deal may hold more cards than the box does.
    gaps = sum(view.hand_sizes) + view.pile_size - view.kittens + len(view.discard)
    gaps -= len(placed) - sum(known.card == KITTEN for known in view.known_pile)
    unseen += [chance.pick(usual) for _ in range(gaps - len(unseen))]
    return chance.shuffled(unseen)


def _pile(view: KittensView, unseen: list[str], chance: Chance) -> list[str]:
    kittens = view.kittens - sum(known.card == KITTEN for known in view.known_pile)
    safe = view.pile_size - len(view.known_pile) - kittens
    cards = chance.shuffled(unseen[:safe] + [KITTEN] * kittens)
    for known in view.known_pile:
        cards.insert(known.slot, known.card)
    return cards
