"""What happened in a game, and who may hear of it."""

from collections.abc import Iterable
from typing import final

from msgspec import Struct


class Fact(Struct, tag_field="kind", omit_defaults=True, gc=False):
    """Something that happened. Each game subclasses it.

    Room logs hold facts and compare them on recovery, so a new field needs a default.
    """


@final
class Secret(Struct, tag_field="kind", tag="secret", gc=False):
    """A fact that only `audience` hears in full. Everyone else hears `public`, if there is one."""

    audience: tuple[int, ...]
    private: Fact
    public: Fact | None


Event = Fact | Secret


class TimedOut(Fact, tag="timed_out"):
    """The seat let its clock run out, and the rules chose for it."""

    seat: int


class Won(Fact, tag="won"):
    seats: tuple[int, ...]


def heard_by(seat: int | None, events: Iterable[Event]) -> list[Fact]:
    """The events as `seat` hears them; `None` is a watcher. All that goes out passes here."""
    facts = []
    for event in events:
        if type(event) is not Secret:
            facts.append(event)
        elif seat in event.audience:
            facts.append(event.private)
        elif event.public is not None:
            facts.append(event.public)
    return facts


def in_full(events: Iterable[Event]) -> list[Fact]:
    """The events with every secret told, for a game that is over."""
    return [event.private if type(event) is Secret else event for event in events]
