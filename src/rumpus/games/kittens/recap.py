"""The secrets of a finished game, and its awards."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final, cast

from rumpus.core.recap import Beat, Note, Recap, award
from rumpus.games.kittens import events
from rumpus.games.kittens.cards import DEFUSE, FERAL, KITTENS, NOPE
from rumpus.games.kittens.plays import Play, read_play
from rumpus.games.kittens.table import Table
from rumpus.games.kittens.traps import SPRUNG, Found, traps

MOST_REVEALS: Final = 6
MOST_AWARDS: Final = 4

JUICE: Final = {
    "fatal_trap": 10,
    "implosion": 10,
    "own_trap": 9,
    "rigged": 8,
    "sat_on_nope": 8,
    "stole_defuse": 7,
    "gave_defuse": 7,
    "dodged": 6,
    "trap": 6,
    "dug_up": 6,
    "let_rob": 5,
    "saw_kitten": 4,
    "foiled": 3,
    "rearranged": 3,
    "feral_stole": 3,
    "stole": 2,
    "gave": 1,
}
"""How much a table wants to hear each kind of reveal."""
STALENESS: Final = 3
"""The juice that a reveal loses for each of its kind that is told already."""

DODGES: Final = (
    events.Attacked,
    events.Skipped,
    events.Reversed,
    events.ReachedForBottom,
    events.Shuffled,
)
COUNTED: Final = (
    events.Defused,
    events.Noped,
    events.Took,
    events.Peeked,
    events.Attacked,
    events.Drew,
)


def recap(beats: Sequence[Beat]) -> Recap:
    found = list(traps(beats))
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


def _knowing(beat: Beat) -> Iterator[Note]:
    """Who saw a kitten coming, and who got out of its way or dug one up for nothing."""
    table = cast(Table, beat.before)
    for fact in beat.facts:
        match fact:
            case events.Peeked(seat=seat, cards=tuple(cards)):
                if depths := [slot for slot, card in enumerate(cards) if card in KITTENS]:
                    yield Note("saw_kitten", seat, {"depth": depths[0]})
            case events.Attacked(seat=seat, target=target) if seat == target:
                pass
            case events.ReachedForBottom(seat=seat) if table.pile[-1] in KITTENS:
                if table.pile[0] not in KITTENS:
                    yield Note("dug_up", seat, {"card": table.pile[0]})
            case _ if isinstance(fact, DODGES) and _knows_of_kitten_on_top(table, fact.seat):
                yield Note("dodged", fact.seat, {"card": _play_of(beat).action})


def _knows_of_kitten_on_top(table: Table, seat: int) -> bool:
    return any(known.slot == 0 and known.card in KITTENS for known in table.view(seat).known_pile)


def _play_of(beat: Beat) -> Play:
    """The play that takes effect in a beat. With nobody to Nope it, that is the move itself."""
    return cast(Table, beat.before).pending or read_play(beat.move)


def _idle_nopes(beat: Beat) -> Iterator[Note]:
    """Who let a window close with a Nope in hand, and was left a kitten or lost a Defuse."""
    table = cast(Table, beat.before)
    if table.asking != "nope" or beat.seat is not None:
        return
    idle = [seat for seat in table.asked if NOPE in table.hands[seat]]
    for fact in beat.facts:
        match fact:
            case events.TurnBegan(seat=seat) if seat in idle and table.pile[0] in KITTENS:
                yield Note("sat_on_nope", seat, {"other": table.turn})
            case events.Took(source=seat, card=card) if seat in idle and card == DEFUSE:
                yield Note("let_rob", seat, {"other": table.turn})


def _loot(beat: Beat) -> Iterator[Note]:
    """The cards that changed hands unseen. A triple names its card, so that is no secret."""
    for fact in beat.facts:
        if isinstance(fact, events.Took) and fact.card and fact.action != "triple":
            verb = "gave" if fact.action == "favor" else "stole"
            key = f"{verb}_defuse" if fact.card == DEFUSE else verb
            if key == "stole" and FERAL in _play_of(beat).cards:
                key = "feral_stole"
            yield Note(key, fact.seat, {"other": fact.source, "card": fact.card})


def _awards(beats: Sequence[Beat], secrets: list[Note]) -> Iterator[Note]:
    """The rarest first."""
    counts: defaultdict[type, Counter[int]] = defaultdict(Counter)
    for beat in beats:
        for fact in beat.facts:
            if isinstance(fact, COUNTED):
                counts[type(fact)][fact.seat] += 1
    yield from award("trapper", Counter(n.seat for n in secrets if n.key in SPRUNG))
    yield from award("nine_lives", counts[events.Defused], 2)
    yield from award("naysayer", counts[events.Noped], 2)
    yield from award("burglar", counts[events.Took], 2)
    yield from award("psychic", counts[events.Peeked], 2)
    yield from award("bully", counts[events.Attacked], 2)
    yield from award("lucky", counts[events.Drew], 3)
