"""Group commit: appends that arrive close together share one write to the disk."""

import asyncio
from collections.abc import Awaitable, Callable

from rumpus.store.base import Conflict

SPACING_SECONDS = 0.008
"""A commit costs far more than an entry, so a busy server makes fewer and larger ones."""

Row = tuple[str, int, bytes]


class GroupCommit:
    """`write` stores rows in one transaction, and says of each whether its number was free.

    An append waits only if other rooms have just written. A room that is in a hurry, because its
    last entry is in the commit before, never does.
    """

    def __init__(self, write: Callable[[list[Row]], Awaitable[list[bool]]]) -> None:
        self._write = write
        self._waiting: list[tuple[Row, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._last_rooms: set[str] = set()
        self._due = asyncio.Event()

    def add(self, row: Row) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        stored: asyncio.Future[None] = loop.create_future()
        self._waiting.append((row, stored))
        if self._writer is None:
            self._writer = loop.create_task(self._write_until_idle())
        elif row[0] in self._last_rooms:
            self._due.set()
        return stored

    async def drain(self) -> None:
        if self._writer is not None:
            await self._writer

    async def _write_until_idle(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            self._last_rooms = {room for (room, _, _), _ in batch}
            self._due.clear()
            spacing = asyncio.get_running_loop().call_later(SPACING_SECONDS, self._due.set)
            await self._commit(batch)
            await self._due.wait()
            spacing.cancel()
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
