"""Fills in what a seat does not know, leaning the way that the hints point."""

from collections import Counter
from math import floor

from rumpus.core.chance import Chance
from rumpus.games.kittens.actions import FUTURE_DEPTH
from rumpus.games.kittens.cards import DEFUSE, IMPLODING, KITTEN, KITTENS
from rumpus.games.kittens.clues import Clues
from rumpus.games.kittens.gossip import Gossip
from rumpus.games.kittens.hints import suspicion, unseen_defuses_in_hands
from rumpus.games.kittens.marks import Marks
from rumpus.games.kittens.plays import Play
from rumpus.games.kittens.seatsets import EVERYONE, bit, with_cards
from rumpus.games.kittens.setup import Setup
from rumpus.games.kittens.table import Table
from rumpus.games.kittens.view import KittensView


def imagine(setup: Setup, view: KittensView, chance: Chance) -> Table:
    for_hands, for_pile = _share_out(setup, view, chance)
    clues: list[Clues] = [()]
    hands: list[list[str]] = [[]]
    for seat, size in enumerate(view.hand_sizes, 1):
        known = view.hand if seat == view.seat else view.known_hands[seat - 1]
        hands.append(sorted([*known, *[for_hands.pop() for _ in range(size - len(known))]]))
        clues.append(_clues(view, seat))

    table = Table(setup, hands, _pile(view, for_pile, chance), clues, with_cards(hands))
    table.marks = _marks(view, table.pile)
    table.lay_discards(view.discard.copy())
    table.direction, table.face_up = view.direction, view.imploding == "up"
    table.hiding = view.hiding or KITTEN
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


def _share_out(setup: Setup, view: KittensView, chance: Chance) -> tuple[list[str], list[str]]:
    """The unseen cards that fill the hands, and those that are left for the pile."""
    unseen = _unseen_cards(setup, view, chance)
    gaps = sum(view.hand_sizes) - len(view.hand) - sum([len(hand) for hand in view.known_hands])
    if sum(view.hand_sizes) + view.pile_size + len(view.discard) not in setup.card_totals:
        # This is no usual deal, so nothing says where its Defuses have gone.
        return unseen[:gaps], unseen[gaps:]
    others = [card for card in unseen if card != DEFUSE]
    defuses = len(unseen) - len(others)
    held = min(defuses, floor(unseen_defuses_in_hands(setup, view) + chance.fraction()))
    cards = [DEFUSE] * held + others + [DEFUSE] * (defuses - held)
    return chance.shuffled(cards[:gaps]), cards[gaps:]


def _unseen_cards(setup: Setup, view: KittensView, chance: Chance) -> list[str]:
    """The safe cards that the seat cannot place, shuffled, and enough to fill every gap."""
    placed = [*view.hand, *view.discard, *(known.card for known in view.known_pile)]
    for hand in view.known_hands:
        placed += hand
    usual = setup.deck + [DEFUSE] * setup.seats
    unseen = list((Counter(usual) - Counter(placed)).elements())
    # A stacked deal may hold more cards than the box does.
    gaps = sum(view.hand_sizes) + view.pile_size - view.kittens + len(view.discard)
    gaps -= len(placed) - sum(known.card in KITTENS for known in view.known_pile)
    unseen += [chance.pick(usual) for _ in range(gaps - len(unseen))]
    return chance.shuffled(unseen)


def _pile(view: KittensView, unseen: list[str], chance: Chance) -> list[str]:
    placed = {known.slot: known.card for known in view.known_pile}
    kittens = view.kittens - sum([card in KITTENS for card in placed.values()])
    in_pile = view.imploding != "none" and view.hiding != IMPLODING
    imploding = bool(kittens) and in_pile and IMPLODING not in placed.values()
    if imploding and view.imploding == "up":
        # On top, it would show.
        free = [slot for slot in range(1, view.pile_size) if slot not in placed]
        placed[chance.pick(free)] = IMPLODING
        kittens, imploding = kittens - 1, False
    for slot in range(min(len(view.alive), view.pile_size) if kittens > imploding else 0):
        if slot not in placed and chance.fraction() < suspicion(view, slot):
            placed[slot] = KITTEN
            kittens -= 1
            break
    safe = unseen[: view.pile_size - len(placed) - kittens]
    cards = chance.shuffled(safe + [KITTEN] * (kittens - imploding) + [IMPLODING] * int(imploding))
    for slot in sorted(placed):
        cards.insert(slot, placed[slot])
    return cards


def _clues(view: KittensView, seat: int) -> Clues:
    """A Defuse is most likely the one that everybody saw dealt."""
    if seat == view.seat:
        return ((DEFUSE, EVERYONE),) if DEFUSE in view.hand else ()
    known = view.known_hands[seat - 1]
    return tuple([(card, EVERYONE if card == DEFUSE else bit(view.seat)) for card in known])


def _marks(view: KittensView, pile: list[str]) -> Marks:
    """The others, too, remember what they have peeked at or hidden."""
    seen = [(view.seat, known.slot) for known in view.known_pile]
    seen += [(seat, 0) for seat in view.peeked_by if seat != view.seat]
    if view.hidden_by not in (None, view.seat) and KITTEN in pile:
        seen.append((view.hidden_by, pile.index(KITTEN)))
    if view.asking == "arrange":
        seen += [(view.turn, slot) for slot in range(min(FUTURE_DEPTH, len(pile)))]
    marks: Marks = {}
    for knower, slot in seen:
        height = len(pile) - 1 - slot
        marks[height] = marks.get(height, 0) | bit(knower)
    return marks
