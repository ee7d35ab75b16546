"""The secrets of a finished game, and its awards."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final, cast

from rumpus.core.recap import Beat, Note, Recap, award
from rumpus.games.kittens import events
from rumpus.games.kittens.cards import DEFUSE, KITTEN, NOPE
from rumpus.games.kittens.table import Table
from rumpus.games.kittens.view import KnownCard

MOST_REVEALS: Final = 6
MOST_AWARDS: Final = 4

JUICE: Final = {
    "fatal_trap": 10,
    "own_trap": 9,
    "sat_on_nope": 8,
    "stole_defuse": 7,
    "gave_defuse": 7,
    "dodged": 6,
    "trap": 6,
    "let_rob": 5,
    "saw_kitten": 4,
    "foiled": 3,
    "stole": 2,
    "gave": 1,
}
"""How much a table wants to hear each kind of reveal."""
STALENESS: Final = 3
"""The juice that a reveal loses for each of its kind that is told already."""

ESCAPES: Final = {events.Attacked: "attack", events.Skipped: "skip", events.Shuffled: "shuffle"}
COUNTED: Final = (
    events.Defused,
    events.Noped,
    events.Took,
    events.Peeked,
    events.Attacked,
    events.Drew,
)

Found = tuple[int, Note]
"""A reveal, after the number of the beat that it belongs to."""


def recap(beats: Sequence[Beat]) -> Recap:
    found = list(_traps(beats))
    for when, beat in enumerate(beats):
        if beat.move != "draw":
            found += [(when, note) for note in (*_knowing(beat), *_idle_nopes(beat), *_loot(beat))]
    awards = _awards(beats, [note for _, note in found])
    return Recap(_juiciest(found), list(islice(awards, MOST_AWARDS)))


def _juiciest(found: list[Found]) -> list[Note]:
    """The best few, in order. Of two alike the later is better, being nearer the finish."""
    found = sorted(found, key=lambda reveal: reveal[0])
    told: Counter[str] = Counter()
    ranked = []
    for index, (_, note) in reversed(list(enumerate(found))):
        ranked.append((JUICE[note.key] - STALENESS * told[note.key], index))
        told[note.key] += 1
    best = sorted(index for _, index in sorted(ranked, reverse=True)[:MOST_REVEALS])
    return [found[index][1] for index in best]


def _traps(beats: Sequence[Beat]) -> Iterator[Found]:
    for when, beat in enumerate(beats):
        for fact in beat.facts:
            if isinstance(fact, events.Hid) and fact.slot is not None:
                yield from _fate_of_kitten(fact.seat, fact.slot, beats, when + 1)


def _fate_of_kitten(hider: int, slot: int, beats: Sequence[Beat], start: int) -> Iterator[Found]:
    """Follow a hidden kitten up the pile, until it is drawn or shuffled away."""
    depth = slot
    for when, beat in enumerate(beats[start:], start):
        for fact in beat.facts:
            match fact:
                case events.Shuffled(seat=seat):
                    if seat != hider:
                        yield when, Note("foiled", hider, {"other": seat, "depth": slot})
                    return
                case events.DrewKitten(seat=seat) if depth == 0:
                    fatal = any(isinstance(other, events.Exploded) for other in beat.facts)
                    key = "own_trap" if seat == hider else "fatal_trap" if fatal else "trap"
                    yield when, Note(key, hider, {"other": seat, "depth": slot})
                    return
                case events.Drew() | events.DrewKitten():
                    depth -= 1
                case events.Hid(slot=int(above)) if above <= depth:
                    depth += 1


def _knowing(beat: Beat) -> Iterator[Note]:
    """Who saw a kitten coming, and who got out of its way."""
    table = cast(Table, beat.before)
    for fact in beat.facts:
        match fact:
            case events.Peeked(seat=seat, cards=tuple(cards)) if KITTEN in cards:
                yield Note("saw_kitten", seat, {"depth": cards.index(KITTEN)})
            case events.Attacked() | events.Skipped() | events.Shuffled():
                if KnownCard(0, KITTEN) in table.view(fact.seat).known_pile:
                    yield Note("dodged", fact.seat, {"card": ESCAPES[type(fact)]})


def _idle_nopes(beat: Beat) -> Iterator[Note]:
    """Who let a window close with a Nope in hand, and was left a kitten or lost a Defuse."""
    table = cast(Table, beat.before)
    if table.asking != "nope" or beat.seat is not None:
        return
    idle = [seat for seat in table.asked if NOPE in table.hands[seat]]
    for fact in beat.facts:
        match fact:
            case events.TurnBegan(seat=seat) if seat in idle and table.pile[0] == KITTEN:
                yield Note("sat_on_nope", seat, {"other": table.turn})
            case events.Took(source=seat, card=card) if seat in idle and card == DEFUSE:
                yield Note("let_rob", seat, {"other": table.turn})


def _loot(beat: Beat) -> Iterator[Note]:
    """The cards that changed hands unseen. A triple names its card, so that is no secret."""
    for fact in beat.facts:
        if isinstance(fact, events.Took) and fact.card and fact.action != "triple":
            verb = "gave" if fact.action == "favor" else "stole"
            key = f"{verb}_defuse" if fact.card == DEFUSE else verb
            yield Note(key, fact.seat, {"other": fact.source, "card": fact.card})


def _awards(beats: Sequence[Beat], secrets: list[Note]) -> Iterator[Note]:
    """The rarest first."""
    counts: defaultdict[type, Counter[int]] = defaultdict(Counter)
    for beat in beats:
        for fact in beat.facts:
            if isinstance(fact, COUNTED):
                counts[type(fact)][fact.seat] += 1
    yield from award("trapper", Counter(n.seat for n in secrets if n.key in ("trap", "fatal_trap")))
    yield from award("nine_lives", counts[events.Defused], 2)
    yield from award("naysayer", counts[events.Noped], 2)
    yield from award("burglar", counts[events.Took], 2)
    yield from award("psychic", counts[events.Peeked], 2)
    yield from award("bully", counts[events.Attacked], 2)
    yield from award("lucky", counts[events.Drew], 3)
