"""A bot for Exploding Kittens that saves its cards until the next draw looks dangerous.

rumpus simulate kittens --bots examples.cautious:Cautious,random,random,random
"""

from typing import Any

import rumpus

TOO_RISKY = 0.2
WAYS_OUT = ("attack", "skip")


class Cautious(rumpus.Bot[Any]):
    def choose(self, view: Any, moves: list[str], chance: rumpus.Chance) -> str | None:
        if view.asking == "nope":
            return "nope" if view.pending.target == view.seat and not view.pending.nopes else None
        if view.asking == "turn":
            ways_out = [move for move in moves if move in WAYS_OUT]
            return ways_out[0] if ways_out and view.risk > TOO_RISKY else "draw"
        return chance.pick([move for move in moves if move != "give defuse"] or moves)
