"""CPU per move, latency and memory under load, beside boardgame.io and a bare fan-out (Linux)."""

import argparse
import resource
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

import uvloop

from benchmarks.harness import Process, rumpus_server
from benchmarks.load import report
from benchmarks.load.baselines import BoardgameTable, FanoutTable, boardgame_server, fanout_server
from benchmarks.load.kittens import KittensTable, PhonesTable
from benchmarks.load.measure import Sample, age, measure, pooled, seated
from benchmarks.load.table import Table

SERVERS = ("rumpus", "boardgame", "fanout")


@dataclass(frozen=True)
class Scenario:
    rooms: int
    pace: float
    """The mean seconds between one room's moves."""
    servers: tuple[str, ...] = SERVERS
    real_clocks: bool = False
    table: type[KittensTable] = KittensTable
    age: int = 0
    """If set, the rooms are measured again once their logs are this long."""

    @property
    def time_scale(self) -> float:
        """Scaled, a Nope window lasts a quarter of the pace, and a turn's clock is ample."""
        return 1.0 if self.real_clocks else self.pace / 10


# "busy" and "wide" offer the same 667 moves a second. Live bots move every 2.7 s.
SCENARIOS = {
    "busy": Scenario(rooms=100, pace=0.15),
    "wide": Scenario(rooms=1000, pace=1.5, servers=("rumpus",)),
    "human": Scenario(rooms=1000, pace=3.0, real_clocks=True),
    "phones": Scenario(1000, 3.0, servers=("rumpus",), real_clocks=True, table=PhonesTable),
    "old": Scenario(rooms=20, pace=0.06, servers=("rumpus",), age=2000),
}


def contender(
    name: str, scenario: Scenario
) -> tuple[AbstractContextManager[Process], Callable[[], Table]]:
    if name == "boardgame":
        return boardgame_server(), BoardgameTable
    if name == "fanout":
        return fanout_server(), FanoutTable
    return rumpus_server("--time-scale", str(scenario.time_scale)), scenario.table


async def run(name: str, scenario: Scenario, seconds: float) -> dict[str, Sample]:
    starting, new_table = contender(name, scenario)
    with starting as server:
        async with seated(server.url, new_table, scenario.rooms) as tables:
            new = await measure(server, tables, scenario.pace, seconds)
            if not scenario.age:
                return {name: new}
            await age(tables, scenario.age)
            return {f"{name} old": await measure(server, tables, scenario.pace, seconds), name: new}


def compare(scenario: Scenario, seconds: float, runs: int) -> None:
    """The servers take turns, so that a slow spell of the machine falls on all of them."""
    samples: dict[str, list[Sample]] = {}
    for name in list(scenario.servers) * runs:
        for label, sample in uvloop.run(run(name, scenario, seconds)).items():
            samples.setdefault(label, []).append(sample)
            print(report.row(label, sample), flush=True)
    totals = {label: pooled(each) for label, each in samples.items()}
    if runs > 1:
        print(f"all {runs} runs", *(report.row(*total) for total in totals.items()), sep="\n")
    for line in report.ratios(totals):
        print(line)


def positive(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise argparse.ArgumentTypeError("must be a number above 0")
    return float(text)


def count(text: str) -> int:
    positive(text)
    return int(text)


def parse_flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--scenarios", nargs="+", choices=SCENARIOS, default=list(SCENARIOS))
    parser.add_argument("--servers", nargs="+", choices=SERVERS)
    parser.add_argument("--seconds", type=positive, default=30.0, help="measured, after a warm-up")
    parser.add_argument("--runs", type=count, default=3, help="of each server, in turn")
    parser.add_argument("--rooms", type=count)
    parser.add_argument("--pace", type=positive, help="mean seconds between one room's moves")
    parser.add_argument("--age", type=count, help="measure again with logs this long")
    return parser.parse_args()


def main() -> None:
    flags = parse_flags()
    chosen = {key: vars(flags)[key] for key in ("servers", "rooms", "pace", "age")}
    # The servers inherit this limit.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(report.LEGEND)
    for title in flags.scenarios:
        scenario = replace(SCENARIOS[title], **{k: v for k, v in chosen.items() if v})
        print(
            f"\n{title}: {scenario.rooms} rooms, a move every {scenario.pace:g} s in each, "
            f"time scale {scenario.time_scale:g}\n{report.HEADING}"
        )
        compare(scenario, flags.seconds, flags.runs)


if __name__ == "__main__":
    main()
