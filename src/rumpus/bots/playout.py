"""Plays one game between bots, with no clock."""

from collections.abc import Sequence
from math import floor
from typing import Any, Final

from rumpus.bots.levels import RandomBot
from rumpus.core.bot import Bot
from rumpus.core.chance import Chance
from rumpus.core.state import State

MAX_STEPS: Final = 5000


def play_out(
    state: State[Any], bots: Sequence[Bot[Any]], windows: frozenset[str], chance: Chance
) -> int:
    """Play until the game ends or `MAX_STEPS` have passed, and return the number of steps."""
    # Random play is what engines are measured by, and it needs no view built for it.
    is_random = [False] + [type(bot) is RandomBot for bot in bots]
    fraction = chance.fraction
    for step in range(MAX_STEPS):
        if state.asking is None:
            return step
        may_pass = state.asking in windows
        able = state.able() if may_pass else state.asked
        # Of several who could answer, any may be the quickest.
        for seat in able if len(able) < 2 else chance.shuffled(able):
            moves = state.moves(seat)
            if is_random[seat]:
                choice = floor(fraction() * (len(moves) + may_pass))
                move = moves[choice] if choice < len(moves) else None
            else:
                move = bots[seat - 1].choose(state.view(seat), moves, chance)
            if move is not None:
                state.apply(seat, move, chance)
                break
        else:
            state.time_out(chance)
    return MAX_STEPS
