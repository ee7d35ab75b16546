"""Goes through a whole record again, step by step."""

from collections.abc import Iterator
from typing import Any

from rumpus.core.events import in_full
from rumpus.core.outcomes import ScriptedChance
from rumpus.core.recap import Beat, Recap
from rumpus.core.record.model import Record
from rumpus.core.state import State


def recap_of(record: Record) -> Recap:
    """Only for a game that is over."""
    chronicle = record.game.chronicle()
    for beat in beats(record):
        chronicle.note(beat)
    return chronicle.recap()


def beats(record: Record) -> Iterator[Beat[State[Any]]]:
    """The steps must be legal, in their usual spelling, and have all their outcomes."""
    state = record.game.start(record.deal)
    state.take_events()
    no_chance = ScriptedChance(())
    for step in record.steps:
        before = state.copy()
        chance = ScriptedChance(step.outcomes) if step.outcomes else no_chance
        if step.seat is None:
            state.time_out(chance)
        else:
            state.apply(step.seat, step.move, chance)
        yield Beat(before, step.seat, step.move, in_full(state.take_events()))
