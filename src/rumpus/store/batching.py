"""Group commit: appends that arrive close together share one write to the disk."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from rumpus.store.base import Conflict

CROWD = 3
"""This many entries in one commit make a server busy."""
ROUND_SECONDS = 0.02
PASSES_TO_SETTLE = 3
"""Of the event loop: from a socket to its room's append, or from a commit to the sockets."""

Row = tuple[str, int, bytes]


class GroupCommit:
    """`write` stores rows in one transaction, and says of each whether its number was free.

    Waking up and committing cost far more than an entry does, so a busy server works in rounds,
    and its event loop rests between them. It does not rest while a room is in a hurry: one whose
    next entry was ready as soon as its last was stored.
    """

    def __init__(self, write: Callable[[list[Row]], Awaitable[list[bool]]]) -> None:
        self._write = write
        self._waiting: list[tuple[Row, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()

    def add(self, row: Row) -> asyncio.Future[None]:
        stored: asyncio.Future[None] = self._loop.create_future()
        self._waiting.append((row, stored))
        if self._writer is None:
            self._writer = self._loop.create_task(self._write_until_idle())
        return stored

    async def drain(self) -> None:
        if self._writer is not None:
            await self._writer

    async def _write_until_idle(self) -> None:
        next_round = time.monotonic()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
            if len(batch) >= CROWD:
                await _settle()
                rooms = {room for (room, _, _), _ in batch}
                if rooms.isdisjoint(room for (room, _, _), _ in self._waiting):
                    next_round = _rest_until(next_round + ROUND_SECONDS)
                    await _settle()
        self._writer = None

    async def _commit(self, batch: list[tuple[Row, asyncio.Future[None]]]) -> None:
        failures: list[Exception | None]
        try:
            written = await self._write([row for row, _ in batch])
            failures = [None if was_free else Conflict() for was_free in written]
        except Exception as error:
            failures = [error] * len(batch)
        for (_, stored), failure in zip(batch, failures, strict=True):
            if stored.cancelled():
                continue
            if failure is None:
                stored.set_result(None)
            else:
                stored.set_exception(failure)


async def _settle() -> None:
    for _ in range(PASSES_TO_SETTLE):
        await asyncio.sleep(0)


def _rest_until(when: float) -> float:
    """Blocks the event loop on purpose: an awaited sleep would be woken by every message."""
    time.sleep(max(0, when - time.monotonic()))
    return time.monotonic()
