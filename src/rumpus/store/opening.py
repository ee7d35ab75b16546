"""Picks the store for a `--db`."""

from importlib.util import find_spec
from pathlib import Path

from rumpus.store.base import Store, StoreError
from rumpus.store.sqlite import SqliteStore


async def open_store(location: str) -> Store:
    """Open a SQLite file or a PostgreSQL database, or raise `StoreError` with the reason."""
    if "://" not in location:
        return await SqliteStore.open(Path(location))
    if not location.startswith(("postgresql://", "postgres://")):
        raise StoreError("--db takes the path of a SQLite file, or a postgresql:// URL.")
    if find_spec("asyncpg") is None:
        raise StoreError("PostgreSQL needs the extra 'postgres': pip install '.[postgres]'")
    from rumpus.store.postgres import PostgresStore

    return await PostgresStore.open(location)
