"""A table as one seat knows it, and as nobody does."""

from typing import TYPE_CHECKING, Any

from rumpus.games.kittens.cards import KITTEN
from rumpus.games.kittens.view import KittensView, KnownCard, PendingPlay

if TYPE_CHECKING:
    from rumpus.games.kittens.table import Table


def view_of(table: "Table", seat: int | None) -> KittensView:
    seats = range(1, table.seats + 1)
    known_pile = table.pile.known_to(seat)
    pile_size = len(table.pile.cards)
    kittens = table.pile.cards.count(KITTEN)
    return KittensView(
        seat=seat,
        asking=table.asking,
        turn=table.turn,
        owed=table.owed,
        under_attack=table.under_attack,
        alive=list(table.alive),
        hand=[] if seat is None else table.hands[seat].copy(),
        hand_sizes=[len(table.hands[other]) for other in seats],
        known_hands=[[] if other == seat else table.clues.known_to(seat, other) for other in seats],
        pile_size=pile_size,
        kittens=kittens,
        known_pile=known_pile,
        risk=risk_at(0, known_pile, pile_size, kittens),
        discard=table.discard.copy(),
        pending=_pending(table),
        combos=table.setup.any_combos,
    )


def risk_at(slot: int, known_pile: list[KnownCard], pile_size: int, kittens: int) -> float:
    """The chance that a slot holds a kitten, if all that is unknown is equally likely."""
    for known in known_pile:
        if known.slot == slot:
            return float(known.card == KITTEN)
        if known.card == KITTEN:
            kittens -= 1
    unknown = pile_size - len(known_pile)
    return kittens / unknown if unknown else 0.0


def _pending(table: "Table") -> PendingPlay | None:
    play = table.pending
    if play is None:
        return None
    return PendingPlay(table.turn, play.action, play.cards, play.target, play.named, table.nopes)


def position_of(table: "Table") -> dict[str, Any]:
    return {
        "hands": {seat: table.hands[seat].copy() for seat in range(1, table.seats + 1)},
        "pile": table.pile.cards.copy(),
        "discard": sorted(table.discard),
        "aside": [KITTEN] if table.asking == "insert" else [],
        "turn": table.turn,
        "owed": table.owed,
        "alive": list(table.alive),
    }
