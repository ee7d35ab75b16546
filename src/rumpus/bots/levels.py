"""The bot levels, and the one bot that plays every game the same way."""

from typing import Any

from rumpus.core.bot import Bot
from rumpus.core.chance import Chance
from rumpus.core.errors import Illegal, listed, quoted
from rumpus.core.game import Game
from rumpus.core.view import View

LEVELS = ("random", "easy", "normal")


class RandomBot(Bot[View]):
    """Every legal move is equally likely, and so is letting a window pass."""

    def __init__(self, game: Game[Any]) -> None:
        self._optional = {
            kind for kind, timing in game.timings.items() if timing.style != "decision"
        }

    def choose(self, view: View, moves: list[str], chance: Chance) -> str | None:
        return self.choose_blind(view.asking, moves, chance)

    def choose_blind(self, asking: str | None, moves: list[str], chance: Chance) -> str | None:
        """The same choice, for a simulation that would sooner not build the view."""
        if asking in self._optional and chance.below(len(moves) + 1) == 0:
            return None
        return chance.pick(moves)


def check_level(level: str) -> str:
    if level.lower() not in LEVELS:
        raise Illegal(f"There is no bot {quoted(level)}. Choose {listed(LEVELS)}.")
    return level.lower()


def make_bot(level: str, game: Game[Any]) -> Bot[Any]:
    level = check_level(level)
    return RandomBot(game) if level == "random" else game.bot(level)
