"""How often `hard` beats three `normal` bots, with and without its search, and how long it thinks.

python -m benchmarks.hard_bot GAME --games 1000 --seed 6 [--no-search]
"""

import argparse
import time
from typing import Any

from rumpus.bots.levels import make_bot
from rumpus.bots.playout import play_out
from rumpus.catalog import set_up
from rumpus.core.bot import Bot
from rumpus.core.chance import Chance, SeededChance
from rumpus.core.view import View
from rumpus.lab.statistics import wilson

SEATS = 4


class TimedBot(Bot[View]):
    def __init__(self, bot: Bot[Any]) -> None:
        self._bot = bot
        self.seconds: list[float] = []

    def choose(self, view: View, moves: list[str], chance: Chance) -> str | None:
        start = time.process_time()
        move = self._bot.choose(view, moves, chance)
        self.seconds.append(time.process_time() - start)
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-search", action="store_true")
    args = parser.parse_args()

    game = set_up(args.game, SEATS, {})
    hard = TimedBot(game.bot("hard") if args.no_search else make_bot("hard", game))
    wins = 0
    for number in range(args.games):
        # The seeds and seats of `rumpus simulate`, so that the two play the same deals.
        chance, seat = SeededChance(args.seed * 2**40 + number), -number % SEATS + 1
        bots = [game.bot("normal")] * SEATS
        bots[seat - 1] = hard
        state = game.start(game.deal(chance))
        play_out(state, bots, game.optional_prompts, chance)
        wins += seat in state.winners()
    rate = wilson(wins, args.games)
    print(f"Won {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%}) of {args.games:,} games.")
    mean, longest = sum(hard.seconds) / len(hard.seconds), max(hard.seconds)
    print(f"CPU for a move: {mean * 1000:.1f} ms on average, {longest * 1000:.0f} ms at most")


if __name__ == "__main__":
    main()
