"""Many bot games, with the seats rotated."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from rumpus.bots.levels import make_bot
from rumpus.bots.playout import play_out
from rumpus.bots.race import race_out
from rumpus.catalog import find_game
from rumpus.core.chance import SeededChance
from rumpus.core.game import Game

GAMES_PER_BATCH = 200


@dataclass(frozen=True)
class Experiment:
    game: str
    bots: tuple[str, ...]
    options: Mapping[str, str]
    seed: int

    def set_up(self) -> Game[Any]:
        return find_game(self.game)(len(self.bots), self.options)


@dataclass
class Tally:
    games: int = 0
    unfinished: int = 0
    wins: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By a bot's place in the experiment's list, and the number of players who shared the win."""

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.unfinished += other.unfinished
        self.wins += other.wins

    def wins_of(self, bot: int) -> float:
        """A shared win counts as its share."""
        return sum(n / sharers for (who, sharers), n in sorted(self.wins.items()) if who == bot)


def simulate(
    experiment: Experiment, games: int, jobs: int, on_progress: Callable[[int], None]
) -> Tally:
    """Each game has its own seed, so the result does not depend on `jobs`."""
    run_batch(experiment, range(0))  # Refuses a bad experiment before any process starts.
    batches = [
        range(at, min(at + GAMES_PER_BATCH, games)) for at in range(0, games, GAMES_PER_BATCH)
    ]
    total = Tally()
    for tally in _run_batches(experiment, batches, jobs):
        total.add(tally)
        on_progress(tally.games)
    return total


def run_batch(experiment: Experiment, numbers: range) -> Tally:
    game = experiment.set_up()
    bots = [make_bot(level, game) for level in experiment.bots]
    windows = game.optional_prompts
    tally = Tally(games=len(numbers))
    for number in numbers:
        chance = SeededChance(experiment.seed * 2**40 + number)
        shift = number % game.seats
        state = game.start(game.deal(chance))
        seated = bots[shift:] + bots[:shift]
        if state.asking and (timing := game.timings[state.asking]).style == "race":
            race_out(
                state, seated, experiment.bots[shift:] + experiment.bots[:shift], timing, chance
            )
        else:
            play_out(state, seated, windows, chance)
        winners = state.winners()
        tally.unfinished += not winners
        for seat in winners:
            tally.wins[(seat - 1 + shift) % game.seats, len(winners)] += 1
    return tally


def _run_batches(experiment: Experiment, batches: list[range], jobs: int) -> Iterator[Tally]:
    experiments = [experiment] * len(batches)
    if jobs == 1 or len(batches) == 1:
        yield from map(run_batch, experiments, batches)
        return
    pool = ProcessPoolExecutor(min(jobs, len(batches)))
    try:
        yield from pool.map(run_batch, experiments, batches)
    finally:
        pool.shutdown(cancel_futures=True)
