"""What rooms need of a database: an append-only log each, and news of any other servers."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """The database cannot be used just now. The message names the cause for the host."""


class Conflict(Exception):
    """The room already has an entry of that number."""


def check_schema_version(database: str, found: int, newest: int) -> None:
    if found > newest:
        raise StoreError(
            f"{database} was written by a newer Rumpus: its schema is version {found}, "
            f"and this one reads up to {newest}. Upgrade Rumpus to use it."
        )


class Company(NamedTuple):
    """A room's players who are connected to other servers."""

    players: frozenset[int] = frozenset()
    seconds: float = 0
    """For at least this long, they have been there and the log has not grown."""


class News(Protocol):
    """Hears what other servers do. Each call is only a hint to look, and must not wait."""

    def entry_stored(self, room: str, n: int) -> None: ...

    def company_changed(self, room: str) -> None: ...

    def shouted(self, room: str, message: str) -> None: ...

    def news_missed(self) -> None: ...


class Store(ABC):
    """Entries are numbered from 1 without gaps, and are opaque here.

    Any method that waits may raise `StoreError`. The last four have nothing to do unless `shared`.
    """

    shared = False

    @abstractmethod
    def append(self, room: str, n: int, entry: bytes) -> Awaitable[None]:
        """Done once entry `n` would survive a power cut. Awaiting it may raise `Conflict`."""

    @abstractmethod
    async def read(self, room: str, after: int = 0) -> list[bytes]:
        """The room's entries numbered above `after`, in order."""

    @abstractmethod
    async def expire(self, before: float) -> int:
        """Delete some rooms whose last entry is older than a Unix time, and say how many."""

    @abstractmethod
    async def check(self) -> None:
        """Raise `StoreError` unless an append would be likely to work."""

    @abstractmethod
    async def close(self) -> None:
        """Finish the writes under way, and let go of the database."""

    def subscribe(self, news: News) -> None:
        return

    def announce(self, room: str, players: frozenset[int]) -> None:
        """Say who is connected to this server."""
        return

    def shout(self, room: str, message: str) -> None:
        """Pass on something short that is not worth storing, or retrying."""
        return

    async def company(self, room: str) -> Company:
        return Company()
