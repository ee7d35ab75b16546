"""The time from a matching Happy Salmon offer to both partners' states, with eight players.

All eight move at the same instant, wave after wave, so that offers queue behind each other.
A ping on the same sockets is the baseline.
"""

import asyncio
import time
from collections import defaultdict

import aiohttp
import msgspec

from benchmarks.harness import Message, Player, fill_room, percentile, rumpus_server

SEATS = 8
MATCHES = 3000


class Tops(msgspec.Struct):
    tops: list[str | None]
    counts: list[int]


async def settle(player: Player) -> Message | None:
    """Read all that has been sent, and give the last state."""
    state = None
    await player.send("ping")
    while (message := await player.receive()).type != "pong":
        state = message if message.type == "state" else state
    return state


async def wave(players: list[Player], state: Message) -> tuple[Message, list[float]]:
    """Everyone offers or buries at once. Gives the state afterwards, and each match's delay."""
    assert state.prompt is not None
    serial, before = state.prompt.serial, msgspec.json.decode(state.view, type=Tops)
    arrivals: dict[int, list[float]] = defaultdict(list)
    answered = asyncio.Barrier(SEATS)

    async def act(at: int, player: Player) -> Message:
        top, count, last = before.tops[at], before.counts[at], state
        verb = "offer" if before.tops.count(top) > 1 or count == 1 else "bury"
        await player.send("move", serial=serial, move=f"{verb} {top}")
        for closing in ("ok", "refused"), ("pong",):
            while (message := await player.receive()).type not in closing:
                last, left = message, msgspec.json.decode(message.view, type=Tops).counts[at]
                if left < count:
                    count = left
                    arrivals[message.n].append(time.perf_counter())
            if "ok" in closing:
                await answered.wait()
                await player.send("ping")
        return last

    began = time.perf_counter()
    states = await asyncio.gather(*(act(at, player) for at, player in enumerate(players)))
    return states[0], [max(both) - began for both in arrivals.values()]


async def measure(url: str) -> tuple[list[float], list[float]]:
    matches: list[float] = []
    pings = []
    async with aiohttp.ClientSession(url) as http:
        players = await fill_room(http, "salmon", SEATS)
        while len(matches) < MATCHES:
            await players[0].send("start")
            while (state := await players[0].receive()).prompt is None:
                pass
            await asyncio.gather(*map(settle, players))
            while state.phase == "playing":
                state, delays = await wave(players, state)
                matches += delays
                began = time.perf_counter()
                await asyncio.gather(*map(settle, players))
                pings.append(time.perf_counter() - began)
    return matches, pings


def main() -> None:
    with rumpus_server("--time-scale", "0.02") as server:
        matches, pings = asyncio.run(measure(server.url))
    for label, delays in ("offer to both states", matches), ("eight pings", pings):
        median, slowest = (percentile(delays, share) * 1000 for share in (0.5, 0.99))
        print(f"{label:21} median {median:5.2f} ms, 99th {slowest:5.2f} ms, of {len(delays)}")


if __name__ == "__main__":
    main()
