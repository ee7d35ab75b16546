"""`rumpus simulate`."""

import json
import time
from typing import Annotated, Any

import typer

from rumpus.cli.options import AsJson, GameName, GameOptions, Seed
from rumpus.core.options import split_assignments
from rumpus.lab.simulate import Experiment, Tally
from rumpus.lab.simulate import simulate as run
from rumpus.lab.statistics import wilson


def simulate(
    game: GameName,
    *,
    bots: Annotated[str, typer.Option(help="One bot for each seat, with commas between them.")],
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many games to play.")] = 1000,
    seed: Seed = 0,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="How many processes to use.")] = 1,
    option: GameOptions = None,
    as_json: AsJson = False,
) -> None:
    """Play bot games with the seats rotated, and report who wins."""
    from rich.console import Console
    from rich.progress import Progress

    levels = tuple(level.strip() for level in bots.split(","))
    experiment = Experiment(game, levels, split_assignments(option or []), seed)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=games)
        began = time.perf_counter()
        tally = run(experiment, games, jobs, lambda done: progress.advance(bar, done))
        seconds = time.perf_counter() - began
    result = _result(experiment, tally, seconds)
    typer.echo(json.dumps(result) if as_json else _as_text(result))


def _result(experiment: Experiment, tally: Tally, seconds: float) -> dict[str, Any]:
    rates = [wilson(tally.wins_of(bot), tally.games) for bot in range(len(experiment.bots))]
    return {
        "games": tally.games,
        "unfinished": tally.unfinished,
        "games_per_s": round(tally.games / seconds, 1),
        "compiled": False,
        "bots": [
            {"bot": name, "win_rate": rate.value, "low": rate.low, "high": rate.high}
            for name, rate in zip(experiment.bots, rates, strict=True)
        ],
    }


def _as_text(result: dict[str, Any]) -> str:
    width = max(len(row["bot"]) for row in result["bots"])
    lines = [
        "{games:,} games, {unfinished:,} unfinished, {games_per_s:,.0f} a second".format(**result),
        f"{'bot':<{width}}    wins  95% interval",
    ]
    row = "{bot:<{width}}  {win_rate:6.1%}  {low:.1%} to {high:.1%}"
    return "\n".join(lines + [row.format(width=width, **bot) for bot in result["bots"]])
