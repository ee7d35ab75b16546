"""What rooms need of a database: an append-only log for each room."""

from abc import ABC, abstractmethod


class StoreError(Exception):
    """The database cannot be used just now. The message names the cause for the host."""


class Conflict(Exception):
    """The room already has an entry of that number."""


class Store(ABC):
    """Entries are numbered from 1 without gaps, and are opaque here."""

    @abstractmethod
    async def append(self, room: str, n: int, entry: bytes) -> None:
        """Return once entry `n` would survive a power cut. Raises `Conflict` or `StoreError`."""

    @abstractmethod
    async def read(self, room: str, after: int = 0) -> list[bytes]:
        """The room's entries numbered above `after`, in order."""

    @abstractmethod
    async def close(self) -> None:
        """Finish the writes under way, and let go of the database."""
