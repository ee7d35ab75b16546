"""A table as one seat knows it, and as nobody does."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from rumpus.games.kittens.cards import IMPLODING, KITTEN, KITTENS
from rumpus.games.kittens.clues import known_hands
from rumpus.games.kittens.marks import knowers_of, known_cards
from rumpus.games.kittens.view import KittensView, KnownCard, PendingPlay

if TYPE_CHECKING:
    from rumpus.games.kittens.table import Table


def views_of(table: "Table", seats: Sequence[int | None]) -> list[KittensView]:
    """All that is public is worked out once."""
    pile, play, gossip, setup = table.pile, table.pending, table.gossip, table.setup
    pile_size, kittens = len(pile), pile.count(KITTEN)
    imploding: Literal["none", "down", "up"] = "none"
    if setup.imploding and IMPLODING not in table.discard:
        kittens += IMPLODING in pile
        imploding = "up" if table.face_up else "down"
    hand_sizes = list(map(len, table.hands[1:]))
    hands_known_to = known_hands(tuple(table.clues))
    knowers = knowers_of(table.marks, pile_size) if table.marks else 0
    blind_risk = risk_at(0, [], pile_size, kittens)
    hiding = table.hiding if table.asking == "insert" else None
    peeked_by = gossip.peeked_at_top(pile_size) if gossip.peeks else ()
    dodged = gossip.dodged_at == pile_size
    drawn_since_hiding = None if gossip.hider is None else gossip.hidden_at - pile_size
    discard, pending = table.discard.copy(), None
    if play is not None:
        pending = PendingPlay(
            table.turn, play.action, play.cards, play.target, play.named, table.nopes
        )
    views = []
    for seat in seats:
        viewer = seat or 0
        known_pile: list[KnownCard] = []
        risk = blind_risk
        if knowers >> viewer & 1 or imploding == "up":
            known_pile = _known_pile(table, viewer, imploding == "up")
            risk = _risk(known_pile, pile, kittens, imploding == "up")
        # By position: Python would build a dictionary for this many keywords, in every view.
        view = KittensView(
            seat,
            table.asking,
            table.turn,
            table.owed,
            table.under_attack,
            table.direction,
            table.alive,
            table.hands[seat].copy() if seat else [],
            hand_sizes,
            hands_known_to[viewer].copy(),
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
            discard,
            pending,
            setup.any_combos,
            setup.five,
            setup.attacks_stack,
        )
        views.append(view)
    return views


def _known_pile(table: "Table", viewer: int, face_up: bool) -> list[KnownCard]:
    known = known_cards(table.marks, table.pile, 1 << viewer)
    if face_up and table.pile[:1] == [IMPLODING] and not (known and known[0].slot == 0):
        known.insert(0, KnownCard(0, IMPLODING))
    return known


def _risk(known_pile: list[KnownCard], pile: list[str], kittens: int, face_up: bool) -> float:
    if face_up and IMPLODING in pile and _knows_neither(known_pile):
        # It would show if it were on top, which leaves the other kittens and one place fewer.
        return risk_at(0, known_pile, len(pile) - 1, kittens - 1)
    return risk_at(0, known_pile, len(pile), kittens)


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
