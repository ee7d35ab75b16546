"""The time from a matching Happy Salmon offer to both partners' states, with eight players.

It is measured with one move at a time, and with all eight moving at the same instant, when an
offer waits for up to seven others to be stored. Pings on the same sockets are the baseline.
"""

import asyncio
import itertools
import time
from collections import defaultdict

import aiohttp
import msgspec

from benchmarks.harness import Player, fill_room, percentile, rumpus_server

SEATS = 8
MATCHES = 1000


class Decks(msgspec.Struct):
    tops: list[str | None]
    counts: list[int]


class Race:
    """Eight sockets that are read all the time, as phones would read them."""

    def __init__(self, players: list[Player]) -> None:
        self.players = players
        self.decks = Decks([], [])
        self.serial: int | None = None
        self.matches: dict[int, list[float]] = defaultdict(list)
        """When each partner saw their own deck shrink, by entry number."""
        self._answers: asyncio.Queue[None] = asyncio.Queue()
        self._started = asyncio.Event()

    async def listen(self, at: int) -> None:
        count = 0
        while True:
            message = await self.players[at].receive()
            if message.type != "state":
                self._answers.put_nowait(None)
            elif bytes(message.view) != b"null":
                decks = msgspec.json.decode(message.view, type=Decks)
                if decks.counts[at] < count:
                    self.matches[message.n].append(time.perf_counter())
                count = decks.counts[at]
                if at == 0:
                    self.decks = decks
                    self.serial = message.prompt.serial if message.prompt else None
                    self._started.set()

    async def start(self) -> None:
        self._started.clear()
        await self.players[0].send("start")
        await self._answers.get()
        await self._started.wait()

    async def ping(self) -> float:
        began = time.perf_counter()
        for player in self.players:
            await player.send("ping")
        for _ in self.players:
            await self._answers.get()
        return time.perf_counter() - began

    async def move(self, movers: tuple[int, ...]) -> list[float]:
        """Each mover offers or buries. Gives the delay of every match that follows."""
        tops, counts = self.decks.tops, self.decks.counts
        self.matches.clear()
        began = time.perf_counter()
        for at in movers:
            verb = "offer" if tops.count(tops[at]) > 1 or counts[at] == 1 else "bury"
            await self.players[at].send("move", serial=self.serial, move=f"{verb} {tops[at]}")
        for _ in movers:
            await self._answers.get()
        await self.ping()
        return [max(both) - began for both in self.matches.values()]


async def measure(url: str) -> dict[str, list[float]]:
    turns: dict[str, list[tuple[int, ...]]] = {
        "one move at a time": [(at,) for at in range(SEATS)],
        "eight moves at once": [tuple(range(SEATS))],
    }
    delays: dict[str, list[float]] = {label: [] for label in turns}
    async with aiohttp.ClientSession(url) as http:
        race = Race(await fill_room(http, "salmon", SEATS))
        listeners = [asyncio.create_task(race.listen(at)) for at in range(SEATS)]
        for label, cycle in turns.items():
            movers = itertools.cycle(cycle)
            while len(delays[label]) < MATCHES:
                if race.serial is None:
                    await race.start()
                delays[label] += await race.move(next(movers))
        delays["eight pings"] = [await race.ping() for _ in range(MATCHES)]
        for listener in listeners:
            listener.cancel()
    return delays


def main() -> None:
    with rumpus_server("--time-scale", "0.02") as server:
        results = asyncio.run(measure(server.url))
    for label, delays in results.items():
        median, slowest = (percentile(delays, share) * 1000 for share in (0.5, 0.99))
        print(f"{label:20} median {median:5.2f} ms, 99th {slowest:5.2f} ms, of {len(delays)}")


if __name__ == "__main__":
    main()
