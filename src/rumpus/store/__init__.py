"""Where rooms keep their logs."""

from pathlib import Path

from rumpus.store.base import Store, StoreError
from rumpus.store.sqlite import SqliteStore


async def open_store(location: str) -> Store:
    """Open a SQLite file, or raise `StoreError` with the reason."""
    if "://" in location:
        raise StoreError("--db takes the path of a SQLite file.")
    return await SqliteStore.open(Path(location))
