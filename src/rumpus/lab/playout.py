"""Plays one game between bots, with no clock."""

from collections.abc import Sequence
from typing import Any

from rumpus.bots.levels import RandomBot
from rumpus.core.bot import Bot
from rumpus.core.chance import Chance
from rumpus.core.state import State

MAX_STEPS = 5000


def play_out(state: State[Any], bots: Sequence[Bot[Any]], chance: Chance) -> int:
    """Play until the game ends or `MAX_STEPS` have passed, and return the number of steps."""
    for step in range(MAX_STEPS):
        asked = state.asked
        if not asked:
            return step
        if len(asked) > 1:
            # Nobody is always the quickest.
            quickest = chance.below(len(asked))
            asked = asked[quickest:] + asked[:quickest]
        for seat in asked:
            move = _ask(bots[seat - 1], state, seat, chance)
            if move is not None:
                state.apply(seat, move, chance)
                break
        else:
            state.time_out(chance)
    return MAX_STEPS


def _ask(bot: Bot[Any], state: State[Any], seat: int, chance: Chance) -> str | None:
    moves = state.moves(seat)
    if not moves:
        return None
    if type(bot) is RandomBot:
        return bot.choose_blind(state.asking, moves, chance)
    return bot.choose(state.view(seat), moves, chance)
