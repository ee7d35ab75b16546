"""What the scramble of Happy Salmon hid, and who earned what."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from rumpus.core.recap import Beat, Note, Recap, award
from rumpus.games.salmon import events
from rumpus.games.salmon.cards import SWITCH
from rumpus.games.salmon.table import Table

MOST_MISSES = 3
MOST_RUNNERS_UP = 3


def recap(beats: Sequence[Beat]) -> Recap:
    # A deal can be a dead end before anyone has moved.
    if not beats:
        return Recap([], [])
    reveals = [*_last_misses(beats), *_runners_up(beats[-1])]
    names = _table(beats[-1]).style.names
    for note in reveals:
        note.values["names"] = names
    return Recap(reveals, _awards(beats))


def _table(beat: Beat) -> Table:
    assert isinstance(beat.before, Table)
    return beat.before


def _last_misses(beats: Sequence[Beat]) -> list[Note]:
    """The last miss of each of the last few seats to have one."""
    latest: dict[int, Note] = {}
    for beat in reversed(beats):
        if miss := _miss(beat):
            latest.setdefault(miss.seat, miss)
    return list(latest.values())[:MOST_MISSES][::-1]


def _miss(beat: Beat) -> Note | None:
    """A card buried while somebody else had the same one on top."""
    table, seat = _table(beat), beat.seat
    if seat is None or not beat.move.startswith("bury "):
        return None
    card = table.decks[seat][0]
    twins = [other for other in table.order if other != seat and table.decks[other][0] == card]
    callers = [offer.seat for offer in table.offers if offer.to in (None, seat)]
    if waiting := [other for other in twins if other in callers]:
        return Note("left_hanging", seat, {"card": card, "other": waiting[0]})
    return Note("missed", seat, {"card": card, "other": twins[0]}) if twins else None


def _runners_up(last: Beat) -> Iterator[Note]:
    """What those who came nearest still held, the nearest last."""
    decks = dict(enumerate(_table(last).decks[1:], 1))
    for fact in last.facts:
        if isinstance(fact, events.Matched):
            decks |= {seat: decks[seat][1:] for seat in fact.seats}
    fewest = min(map(len, decks.values()))
    losers = sorted((len(deck), seat) for seat, deck in decks.items() if len(deck) > fewest)
    for count, seat in reversed(losers[:MOST_RUNNERS_UP]):
        top, *below = decks[seat]
        if below:
            yield Note("underneath", seat, {"count": count, "card": top, "next": below[0]})
        else:
            yield Note("one_away", seat, {"card": top})


def _awards(beats: Sequence[Beat]) -> list[Note]:
    counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for fact in (fact for beat in beats for fact in beat.facts):
        match fact:
            case events.Buried(seat, _):
                counts["digger"][seat] += 1
            case events.Matched((caller, answerer), card):
                counts["caller"][caller] += 1
                counts["answerer"][answerer] += 1
                if card == SWITCH:
                    counts["wanderer"].update((caller, answerer))
    return [note for key, tally in counts.items() for note in award(key, tally, at_least=2)]
