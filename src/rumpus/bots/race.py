"""Plays a race between bots on virtual time, so that reactions count and nobody waits."""

import heapq
from collections.abc import Sequence
from typing import Any

from rumpus.core.bot import Bot
from rumpus.core.chance import Chance
from rumpus.core.state import State
from rumpus.core.timing import Timing


def race_out(
    state: State[Any],
    bots: Sequence[Bot[Any]],
    levels: Sequence[str],
    timing: Timing,
    chance: Chance,
) -> int:
    """Play until the race is won or its clock runs out, and return the number of steps."""
    return time_race(state, bots, levels, timing, chance, [])[0]


def time_race(
    state: State[Any],
    bots: Sequence[Bot[Any]],
    levels: Sequence[str],
    timing: Timing,
    chance: Chance,
    made: list[str],
) -> tuple[int, float]:
    """The same, giving the steps and the seconds. Each move is added to `made`."""

    def next_look(seat: int, now: float) -> tuple[float, int]:
        return now + timing.pause_of(levels[seat - 1], chance.fraction()), seat

    looks = sorted(next_look(seat, 0) for seat in state.asked)
    steps, now = 0, 0.0
    while state.asked:
        now, seat = looks[0]
        if now >= timing.seconds:
            state.time_out(chance)
            return steps + 1, timing.seconds
        move = bots[seat - 1].choose(state.view(seat), state.moves(seat), chance)
        if move is not None:
            state.apply(seat, move, chance)
            made.append(move)
            steps += 1
        heapq.heapreplace(looks, next_look(seat, now))
    return steps, now
