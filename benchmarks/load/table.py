"""One room's clients, whichever server they talk to."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable

import aiohttp

SEATS = 4


class Table(ABC):
    """A room has one move in flight at most, and all of its sockets are read all the time."""

    def __init__(self) -> None:
        self.steps = 0
        """How many changes the server has told this room about."""
        self._answer: asyncio.Future[bool] | None = None

    @abstractmethod
    async def connect(self, http: aiohttp.ClientSession) -> None:
        """Open a new room and fill its seats."""

    @abstractmethod
    async def listen(self, at: int) -> None:
        """Read one socket until cancelled."""

    @abstractmethod
    async def move(self) -> float | None:
        """Make a move as soon as one can be made. Gives its latency, or `None` if refused."""

    async def _time(self, sending: Awaitable[None]) -> float | None:
        self._answer = asyncio.get_running_loop().create_future()
        began = time.perf_counter()
        await sending
        return time.perf_counter() - began if await self._answer else None

    def _answered(self, *, accepted: bool) -> None:
        if self._answer is not None and not self._answer.done():
            self._answer.set_result(accepted)
