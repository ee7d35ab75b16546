"""Goes through a whole record again, step by step."""

from collections.abc import Iterator

from rumpus.core.events import in_full
from rumpus.core.outcomes import ScriptedChance
from rumpus.core.recap import Beat
from rumpus.core.record.model import Record


def beats(record: Record) -> Iterator[Beat]:
    """The steps must be legal, and have all their outcomes."""
    state = record.game.start(record.deal)
    state.take_events()
    for step in record.steps:
        before, chance = state.copy(), ScriptedChance(step.outcomes)
        if step.seat is None:
            events = state.expire(chance)
        else:
            events = state.play(step.seat, step.move, chance)
        yield Beat(before, step.seat, step.move, in_full(events))
