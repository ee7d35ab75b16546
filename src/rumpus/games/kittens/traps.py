"""Follows each kitten that a player placed, through a finished game, to learn what came of it."""

from collections.abc import Iterator, Sequence
from typing import cast

from rumpus.core.recap import Beat, Note
from rumpus.games.kittens import events
from rumpus.games.kittens.cards import KITTENS
from rumpus.games.kittens.table import Table

SPRUNG = ("trap", "fatal_trap", "implosion", "rigged")
"""The reveals of a trap that caught somebody else."""

Found = tuple[int, Note]
"""A reveal, after the number of the beat that it belongs to."""


def traps(beats: Sequence[Beat]) -> Iterator[Found]:
    for when, beat in enumerate(beats):
        for fact in beat.facts:
            match fact:
                case events.Hid(seat=seat, slot=int(slot)):
                    yield from _hidden(seat, slot, beats, when + 1)
                case events.Arranged(seat=seat, cards=tuple(cards)):
                    for slot in _moved_kittens(cast(Table, beat.before).pile, cards):
                        yield from _rigged(seat, slot, beats, when + 1)


def _hidden(hider: int, slot: int, beats: Sequence[Beat], start: int) -> Iterator[Found]:
    for when, fact in _fate(slot, beats, start):
        if isinstance(fact, events.Shuffled | events.Arranged):
            if fact.seat == hider:
                return
            key = "foiled" if isinstance(fact, events.Shuffled) else "rearranged"
        elif fact.seat == hider:
            key = "own_trap"
        elif isinstance(fact, events.DrewImploding):
            key = "implosion"
        else:
            fatal = any(isinstance(other, events.Exploded) for other in beats[when].facts)
            key = "fatal_trap" if fatal else "trap"
        yield when, Note(key, hider, {"other": fact.seat, "depth": slot})


def _rigged(arranger: int, slot: int, beats: Sequence[Beat], start: int) -> Iterator[Found]:
    for when, fact in _fate(slot, beats, start):
        if isinstance(fact, events.DrewKitten | events.DrewImploding) and fact.seat != arranger:
            yield when, Note("rigged", arranger, {"other": fact.seat, "depth": slot})


_Fate = events.Shuffled | events.Arranged | events.DrewKitten | events.DrewImploding


def _fate(depth: int, beats: Sequence[Beat], start: int) -> Iterator[tuple[int, _Fate]]:
    """What took the kitten at `depth` from its place, and when. Nothing, if it stayed."""
    for when, beat in enumerate(beats[start:], start):
        pile = cast(Table, beat.before).pile
        drawn_from = 0
        for fact in beat.facts:
            match fact:
                case events.ReachedForBottom():
                    drawn_from = len(pile) - 1
                case events.DrewKitten() | events.DrewImploding() if depth == drawn_from:
                    yield when, fact
                    return
                case events.Drew() | events.DrewKitten() | events.DrewImploding():
                    depth -= drawn_from < depth
                case events.Hid(slot=int(above)):
                    depth += above <= depth
                case events.Shuffled():
                    yield when, fact
                    return
                case events.Arranged(cards=tuple(cards)) if _is_moved(depth, pile, cards):
                    yield when, fact
                    return


def _moved_kittens(pile: list[str], cards: tuple[str, ...]) -> list[int]:
    return [slot for slot, card in enumerate(cards) if card in KITTENS and card != pile[slot]]


def _is_moved(depth: int, pile: list[str], cards: tuple[str, ...]) -> bool:
    return depth < len(cards) and cards[depth] != pile[depth]
