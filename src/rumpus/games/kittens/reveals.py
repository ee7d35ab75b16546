"""What each kind of fact gives away, to be told once the game is over."""

from collections.abc import Callable, Iterator
from typing import Any, Final

from rumpus.core.recap import Beat, Note
from rumpus.games.kittens import events
from rumpus.games.kittens.cards import DEFUSE, FERAL, KITTENS, NOPE
from rumpus.games.kittens.plays import Play, read_play
from rumpus.games.kittens.table import Table

_Dodge = (
    events.Attacked | events.Skipped | events.Reversed | events.ReachedForBottom | events.Shuffled
)


def _peek(fact: events.Peeked, beat: Beat[Table]) -> Iterator[Note]:
    if depths := [slot for slot, card in enumerate(fact.cards or ()) if card in KITTENS]:
        yield Note("saw_kitten", fact.seat, {"depth": depths[0]})


def _dodge(fact: _Dodge, beat: Beat[Table]) -> Iterator[Note]:
    """Who knew of a kitten on top, and got out of its way."""
    table = beat.before
    if table.pile[0] in KITTENS and any(k.slot == 0 for k in table.view(fact.seat).known_pile):
        yield Note("dodged", fact.seat, {"card": _play_of(beat).action})


def _attack(fact: events.Attacked, beat: Beat[Table]) -> Iterator[Note]:
    if fact.seat != fact.target:
        yield from _dodge(fact, beat)


def _reach(fact: events.ReachedForBottom, beat: Beat[Table]) -> Iterator[Note]:
    pile = beat.before.pile
    if pile[-1] not in KITTENS:
        yield from _dodge(fact, beat)
    elif pile[0] not in KITTENS:
        yield Note("dug_up", fact.seat, {"card": pile[0]})


def _new_turn(fact: events.TurnBegan, beat: Beat[Table]) -> Iterator[Note]:
    if _kept_a_nope(fact.seat, beat) and beat.before.pile[0] in KITTENS:
        yield Note("sat_on_nope", fact.seat, {"other": beat.before.turn})


def _loot(fact: events.Took, beat: Beat[Table]) -> Iterator[Note]:
    if fact.card == DEFUSE and _kept_a_nope(fact.source, beat):
        yield Note("let_rob", fact.source, {"other": beat.before.turn})
    # A triple names its card, so that is no secret.
    if fact.card and fact.action != "triple":
        verb = "gave" if fact.action == "favor" else "stole"
        key = f"{verb}_defuse" if fact.card == DEFUSE else verb
        if key == "stole" and FERAL in _play_of(beat).cards:
            key = "feral_stole"
        yield Note(key, fact.seat, {"other": fact.source, "card": fact.card})


def _kept_a_nope(seat: int, beat: Beat[Table]) -> bool:
    """Whether the seat let a window close with a Nope in hand."""
    table = beat.before
    closed = beat.seat is None and table.asking == "nope"
    return closed and seat in table.asked and NOPE in table.hands[seat]


def _play_of(beat: Beat[Table]) -> Play:
    """The play that takes effect in a beat. With nobody to Nope it, that is the move itself."""
    return beat.before.pending or read_play(beat.move)


REVEALS: Final[dict[type, Callable[[Any, Beat[Table]], Iterator[Note]]]] = {
    events.Peeked: _peek,
    events.Attacked: _attack,
    events.Skipped: _dodge,
    events.Reversed: _dodge,
    events.Shuffled: _dodge,
    events.ReachedForBottom: _reach,
    events.TurnBegan: _new_turn,
    events.Took: _loot,
}
