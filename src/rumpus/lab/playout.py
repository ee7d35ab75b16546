"""Plays one game between bots, with no clock."""

from collections.abc import Sequence
from typing import Any, Final

from rumpus.bots.levels import RandomBot
from rumpus.core.bot import Bot
from rumpus.core.chance import Chance
from rumpus.core.state import State

MAX_STEPS: Final = 5000


def play_out(state: State[Any], bots: Sequence[Bot[Any]], chance: Chance) -> int:
    """Play until the game ends or `MAX_STEPS` have passed, and return the number of steps."""
    for step in range(MAX_STEPS):
        asked = state.asked
        if not asked:
            return step
        answers = []
        for seat in asked:
            if moves := state.moves(seat):
                bot = bots[seat - 1]
                if type(bot) is RandomBot:
                    move = bot.choose_blind(state.asking, moves, chance)
                else:
                    move = bot.choose(state.view(seat), moves, chance)
                if move is not None:
                    answers.append((seat, move))
        if not answers:
            state.time_out(chance)
            continue
        # When several answer at once, any of them may be the quickest.
        seat, move = answers[0] if len(answers) == 1 else chance.pick(answers)
        state.apply(seat, move, chance)
    return MAX_STEPS
