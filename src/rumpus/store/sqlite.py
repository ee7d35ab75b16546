"""The embedded store. One thread owns the connection, and waiting writes share one commit."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self, TypeVar

from rumpus.store.base import Store, StoreError
from rumpus.store.batching import GroupCommit, Row

T = TypeVar("T")

APPLICATION_ID = int.from_bytes(b"RUMP")
MIGRATIONS = (
    """
    CREATE TABLE entries (
        room TEXT NOT NULL,
        n INTEGER NOT NULL,
        stored_at INTEGER NOT NULL,
        entry BLOB NOT NULL,
        PRIMARY KEY (room, n)
    )
    """,
)


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        self._path = path.expanduser()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._writes = GroupCommit(lambda rows: self._run(lambda: self._insert(rows)))
        self._db: sqlite3.Connection

    @classmethod
    async def open(cls, path: Path) -> Self:
        store = cls(path)
        try:
            await store._run(store._connect)
        except StoreError:
            store._thread.shutdown()
            raise
        return store

    async def append(self, room: str, n: int, entry: bytes) -> None:
        await self._writes.add((room, n, entry))

    async def read(self, room: str, after: int = 0) -> list[bytes]:
        query = "SELECT entry FROM entries WHERE room = ? AND n > ? ORDER BY n"
        return await self._run(lambda: [row[0] for row in self._db.execute(query, (room, after))])

    async def close(self) -> None:
        await self._writes.drain()
        await self._run(self._db.close)
        self._thread.shutdown()

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"Cannot use the database {self._path}: {error}") from error

    def _connect(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(self._path, isolation_level=None)
        try:
            version = self._schema_version()
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._migrate(version)
        except BaseException:
            self._db.close()
            raise

    def _schema_version(self) -> int:
        """Only reads, so that a file which is refused stays untouched."""
        (owner,) = self._db.execute("PRAGMA application_id").fetchone()
        if owner != APPLICATION_ID and self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError(f"{self._path} is another program's database.")
        version: int = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise StoreError(
                f"{self._path} was written by a newer Rumpus: its schema is version {version}, "
                f"and this one reads up to {len(MIGRATIONS)}. Upgrade Rumpus to use it."
            )
        return version

    def _migrate(self, version: int) -> None:
        for reached, migration in enumerate(MIGRATIONS[version:], version + 1):
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                self._db.execute(migration)
                self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self._db.execute(f"PRAGMA user_version = {reached}")

    def _insert(self, rows: list[Row]) -> list[bool]:
        insert = "INSERT INTO entries VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
        now = int(time.time())
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            return [
                self._db.execute(insert, (room, n, now, entry)).rowcount == 1
                for room, n, entry in rows
            ]
