"""A game's events in sentences."""

from collections.abc import Iterable, Iterator

from rumpus.core.errors import listed
from rumpus.core.events import Event, TimedOut, Won, in_full
from rumpus.core.record.model import Record


def tell(record: Record, events: Iterable[Event]) -> Iterator[str]:
    for fact in in_full(events):
        if isinstance(fact, Won):
            names = listed(map(record.name_of, fact.seats), "and")
            yield f"{names} {'wins' if len(fact.seats) == 1 else 'win'}!"
        elif isinstance(fact, TimedOut):
            yield f"{record.name_of(fact.seat)} runs out of time."
        elif sentence := record.game.narrate(fact, record.name_of):
            yield sentence
