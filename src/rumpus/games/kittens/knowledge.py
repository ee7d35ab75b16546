"""A table as one seat knows it, and as nobody does."""

from typing import TYPE_CHECKING, Any, Literal

from rumpus.games.kittens.cards import IMPLODING, KITTEN, KITTENS
from rumpus.games.kittens.clues import known_to
from rumpus.games.kittens.marks import known_cards
from rumpus.games.kittens.seatsets import bit
from rumpus.games.kittens.view import KittensView, KnownCard, PendingPlay

if TYPE_CHECKING:
    from rumpus.games.kittens.table import Table


def view_of(table: "Table", seat: int | None) -> KittensView:
    viewer, pile, play = bit(seat), table.pile, table.pending
    known_hands = [known_to(clues, viewer) for clues in table.clues[1:]]
    if seat is not None:
        known_hands[seat - 1] = ()
    known_pile = known_cards(table.marks, pile, viewer) if table.marks else []
    pile_size, kittens, gossip = len(pile), pile.count(KITTEN), table.gossip
    imploding: Literal["none", "down", "up"] = "none"
    if table.setup.imploding and IMPLODING not in table.discard:
        kittens += IMPLODING in pile
        imploding = "up" if table.face_up else "down"
        if (
            table.face_up
            and pile[:1] == [IMPLODING]
            and not (known_pile and known_pile[0].slot == 0)
        ):
            known_pile.insert(0, KnownCard(0, IMPLODING))
    risk = risk_at(0, known_pile, pile_size, kittens)
    if imploding == "up" and IMPLODING in pile and _knows_neither(known_pile):
        # It would show if it were on top, which leaves the other kittens and one place fewer.
        risk = risk_at(0, known_pile, pile_size - 1, kittens - 1)
    hand = [] if seat is None else table.hands[seat].copy()
    hand_sizes = list(map(len, table.hands[1:]))
    hiding = table.hiding if table.asking == "insert" else None
    peeked_by = gossip.peeked_at_top(pile_size) if gossip.peeks else ()
    dodged = gossip.dodged_at == pile_size
    drawn_since_hiding = None if gossip.hider is None else gossip.hidden_at - pile_size
    pending = None
    if play is not None:
        pending = PendingPlay(
            table.turn, play.action, play.cards, play.target, play.named, table.nopes
        )
    # By position: Python would build a dictionary for this many keywords, in every view.
    return KittensView(
        seat,
        table.asking,
        table.turn,
        table.owed,
        table.under_attack,
        table.direction,
        table.alive,
        hand,
        hand_sizes,
        known_hands,
        pile_size,
        kittens,
        imploding,
        hiding,
        known_pile,
        risk,
        peeked_by,
        dodged,
        gossip.hider,
        drawn_since_hiding,
        table.discard.copy(),
        pending,
        table.setup.any_combos,
        table.setup.five,
        table.setup.attacks_stack,
    )


def _knows_neither(known_pile: list[KnownCard]) -> bool:
    """Neither the top card, nor where the Imploding Kitten is."""
    return not any(known.slot == 0 or known.card == IMPLODING for known in known_pile)


def risk_at(slot: int, known_pile: list[KnownCard], pile_size: int, kittens: int) -> float:
    """The chance that a slot holds a kitten, if all that is unknown is equally likely."""
    for known in known_pile:
        if known.slot == slot:
            return float(known.card in KITTENS)
        if known.card in KITTENS:
            kittens -= 1
    unknown = pile_size - len(known_pile)
    return kittens / unknown if unknown else 0.0


def position_of(table: "Table") -> dict[str, Any]:
    return {
        "hands": {seat: table.hands[seat].copy() for seat in range(1, table.seats + 1)},
        "pile": table.pile.copy(),
        "discard": sorted(table.discard),
        "aside": [table.hiding] if table.asking == "insert" else [],
        "turn": table.turn,
        "owed": table.owed,
        "alive": list(table.alive),
    }
