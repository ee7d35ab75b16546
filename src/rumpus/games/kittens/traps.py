"""Follows each kitten that a player placed, to learn what comes of it."""

from dataclasses import dataclass

from rumpus.core.recap import Beat, Note
from rumpus.games.kittens import events
from rumpus.games.kittens.cards import KITTENS
from rumpus.games.kittens.table import Table

SPRUNG = ("trap", "fatal_trap", "implosion", "rigged")
"""The reveals of a trap that caught somebody else."""

_Fate = events.Shuffled | events.Arranged | events.DrewKitten | events.DrewImploding


@dataclass(slots=True)
class Trap:
    setter: int
    slot: int
    """Where the kitten was put."""
    depth: int
    """Where it is now."""
    rigged: bool = False
    """Moved there by altering the future, not hidden."""

    def fate_in(self, beat: Beat[Table]) -> _Fate | None:
        """What takes the kitten from its place. Until then, its depth is kept up to date."""
        pile, drawn_from = beat.before.pile, 0
        for fact in beat.facts:
            match fact:
                case events.Played() | events.Noped() | events.TurnBegan():
                    pass  # The commonest are spared the other patterns.
                case events.DrewKitten() | events.DrewImploding() if self.depth == drawn_from:
                    return fact
                case events.Drew() | events.DrewKitten() | events.DrewImploding():
                    self.depth -= drawn_from < self.depth
                case events.ReachedForBottom():
                    drawn_from = len(pile) - 1
                case events.Hid(slot=int(above)):
                    self.depth += above <= self.depth
                case events.Shuffled():
                    return fact
                case events.Arranged(cards=tuple(cards)) if _is_moved(self.depth, pile, cards):
                    return fact
        return None

    def reveal(self, fate: _Fate, beat: Beat[Table]) -> Note | None:
        own = fate.seat == self.setter
        if isinstance(fate, events.Shuffled | events.Arranged):
            if own or self.rigged:
                return None
            key = "foiled" if isinstance(fate, events.Shuffled) else "rearranged"
        elif self.rigged:
            if own:
                return None
            key = "rigged"
        elif own:
            key = "own_trap"
        elif isinstance(fate, events.DrewImploding):
            key = "implosion"
        else:
            fatal = any(isinstance(fact, events.Exploded) for fact in beat.facts)
            key = "fatal_trap" if fatal else "trap"
        return Note(key, self.setter, {"other": fate.seat, "depth": self.slot})


def traps_set_by(fact: events.Hid | events.Arranged, pile: list[str]) -> list[Trap]:
    """`pile` is as it was before."""
    if isinstance(fact, events.Hid):
        return [] if fact.slot is None else [Trap(fact.seat, fact.slot, fact.slot)]
    return [
        Trap(fact.seat, slot, slot, rigged=True)
        for slot, card in enumerate(fact.cards or ())
        if card in KITTENS and card != pile[slot]
    ]


def _is_moved(depth: int, pile: list[str], cards: tuple[str, ...]) -> bool:
    return depth < len(cards) and cards[depth] != pile[depth]
