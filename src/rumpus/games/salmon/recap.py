"""What the scramble of Happy Salmon hid, and who earned what."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rumpus.core.recap import Beat, Chronicle, Note, Recap, awards
from rumpus.games.salmon import events
from rumpus.games.salmon.cards import SWITCH
from rumpus.games.salmon.table import Table

MOST_MISSES = 3
MOST_RUNNERS_UP = 3


class SalmonChronicle(Chronicle):
    def __init__(self) -> None:
        self._last: Beat[Table] | None = None
        self._misses: dict[int, Note] = {}
        """Each seat's last one, the oldest first."""
        self._counts: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def note(self, beat: Beat[Table]) -> None:
        self._last = beat
        if miss := _miss(beat):
            self._misses.pop(miss.seat, None)
            self._misses[miss.seat] = miss
        for fact in beat.facts:
            match fact:
                case events.Buried(seat, _):
                    self._counts["digger"][seat] += 1
                case events.Matched((caller, answerer), card):
                    self._counts["caller"][caller] += 1
                    self._counts["answerer"][answerer] += 1
                    if card == SWITCH:
                        self._counts["wanderer"].update((caller, answerer))

    def recap(self) -> Recap:
        # A deal can be a dead end before anyone has moved.
        if self._last is None:
            return Recap([], [])
        reveals = [*list(self._misses.values())[-MOST_MISSES:], *_runners_up(self._last)]
        for note in reveals:
            note.values["names"] = self._last.before.style.names
        return Recap(reveals, awards(self._counts, at_least=2))


def _miss(beat: Beat[Table]) -> Note | None:
    """A card buried while somebody else had the same one on top."""
    table, seat = beat.before, beat.seat
    if seat is None or not beat.move.startswith("bury "):
        return None
    card = table.decks[seat][0]
    twins = [other for other in table.order if other != seat and table.decks[other][0] == card]
    callers = [offer.seat for offer in table.offers if offer.to in (None, seat)]
    if waiting := [other for other in twins if other in callers]:
        return Note("left_hanging", seat, {"card": card, "other": waiting[0]})
    return Note("missed", seat, {"card": card, "other": twins[0]}) if twins else None


def _runners_up(last: Beat[Table]) -> Iterator[Note]:
    """What those who came nearest still held, the nearest last."""
    decks = dict(enumerate(last.before.decks[1:], 1))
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
