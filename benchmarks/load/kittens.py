"""Four Rumpus clients that play Kittens by picking from `moves`, game after game."""

import asyncio
import random

import aiohttp

from benchmarks.harness import Message, Player, fill_room
from benchmarks.load.table import SEATS, Table

LOST_A_RACE = {"stale", "illegal"}
"""How a move is refused when a clock ran out while it was on its way."""
PING_SECONDS = 4.0


class KittensTable(Table):
    def __init__(self) -> None:
        super().__init__()
        self._players: list[Player] = []
        self._states = [Message("state", n=-1)] * SEATS
        self._caught_up = asyncio.Event()

    async def connect(self, http: aiohttp.ClientSession) -> None:
        self._players = await fill_room(http, "kittens", SEATS)

    async def listen(self, at: int) -> None:
        while True:
            message = await self._players[at].receive()
            self.steps = max(self.steps, message.n)
            if message.type == "state":
                self._states[at] = message
                if self._everyone_is_current():
                    self._caught_up.set()
            elif message.type == "pong":
                continue
            elif message.type == "ok" or message.code in LOST_A_RACE:
                self._answered(accepted=message.type == "ok")
            else:
                raise RuntimeError(f"Rumpus answered {message.type}: {message.reason}")

    async def move(self) -> float | None:
        while True:
            if self._everyone_is_current():
                if self._states[0].phase != "playing":
                    await self._time(self._players[0].send("start"))
                    continue
                if choices := self._choices():
                    player, serial, moves = random.choice(choices)
                    move = random.choice(moves)
                    return await self._time(player.send("move", serial=serial, move=move))
            self._caught_up.clear()
            await self._caught_up.wait()

    def _everyone_is_current(self) -> bool:
        return all(state.n == self.steps for state in self._states)

    def _choices(self) -> list[tuple[Player, int, list[str]]]:
        return [
            (player, state.prompt.serial, state.moves)
            for player, state in zip(self._players, self._states, strict=True)
            if state.prompt and state.moves
        ]


class PhonesTable(KittensTable):
    """Each client also checks its socket as often as the page does."""

    async def listen(self, at: int) -> None:
        await asyncio.gather(super().listen(at), self._keep_pinging(at))

    async def _keep_pinging(self, at: int) -> None:
        await asyncio.sleep(random.uniform(0, PING_SECONDS))
        while True:
            await self._players[at].send("ping")
            await asyncio.sleep(PING_SECONDS)
