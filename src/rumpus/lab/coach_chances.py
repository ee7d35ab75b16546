"""Each player's chances through a game, as a spectator could have rated them."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import Struct

from rumpus.bots.playout import play_out
from rumpus.bots.race import race_out
from rumpus.core.chance import Chance, SeededChance
from rumpus.core.game import Game
from rumpus.core.state import State
from rumpus.core.view import View
from rumpus.lab.statistics import wilson

LEVEL = "normal"
"""How everyone is assumed to play on."""
MOMENTS = 16
MOST_GAMES = 400


class Likelihood(Struct):
    """A number from 0 to 1, with its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: float, games: int) -> Self:
        return cls(*(round(number, 4) for number in wilson(wins, games)))

    @classmethod
    def certain(cls, value: float) -> Self:
        return cls(value, value, value)


class Moment(Struct):
    step: int
    """How many steps have been played."""
    seats: list[Likelihood]
    """Each seat's chance to win. Those who win together share a win."""


def is_race(game: Game[Any]) -> bool:
    return any(timing.style == "race" for timing in game.timings.values())


def chart(game: Game[Any], states: Sequence[State[Any]], effort: int, seed: int) -> list[Moment]:
    """Evenly spread moments, and those on both sides of each knock-out and of the end."""
    last = len(states) - 1
    steps = {last * part // MOMENTS for part in range(MOMENTS + 1)}
    for step in range(1, last + 1):
        if step == last or states[step].still_in() != states[step - 1].still_in():
            steps |= {step - 1, step}
    # An early position takes longer to play out, and so needs more effort for the same margin.
    weights = {step: last - step + last // 4 + 1 for step in sorted(steps)}
    unit = effort / sum(weights.values())
    return [
        Moment(step, _chances_at(game, states[step], round(unit * weight), seed))
        for step, weight in weights.items()
    ]


def race_chances(game: Game[Any], view: View, move: str, effort: int, seed: int) -> Likelihood:
    """The viewer's chance to win a race, if `move` is the next thing to happen."""
    assert view.seat is not None
    return _play_many(game, view, move, effort, SeededChance(seed))[view.seat - 1]


def _chances_at(game: Game[Any], state: State[Any], effort: int, seed: int) -> list[Likelihood]:
    if state.asking is None:
        return [Likelihood.certain(share) for share in _shares(state)]
    chances = _play_many(game, state.view(None), None, effort, SeededChance(seed))
    return [
        chance if seat in state.still_in() else Likelihood.certain(0.0)
        for seat, chance in enumerate(chances, 1)
    ]


def _play_many(
    game: Game[Any], view: View, move: str | None, effort: int, chance: Chance
) -> list[Likelihood]:
    outcomes: list[list[float]] = []
    while not outcomes or (effort > 0 and len(outcomes) < MOST_GAMES):
        world = game.imagine(view, chance)
        if view.seat and move:
            world.apply(view.seat, move, chance)
        effort -= _play_on(game, world, chance)
        outcomes.append(_shares(world))
    return [Likelihood.of(sum(won), len(won)) for won in zip(*outcomes, strict=True)]


def _play_on(game: Game[Any], state: State[Any], chance: Chance) -> int:
    bots = [game.bot(LEVEL)] * game.seats
    if state.asking and is_race(game):
        return race_out(state, bots, [LEVEL] * game.seats, game.timings[state.asking], chance)
    return play_out(state, bots, game.optional_prompts, chance)


def _shares(state: State[Any]) -> list[float]:
    winners = state.winners()
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(1, state.seats + 1)]
