"""A room in use. Every change takes one road: validate, store, apply, then tell the players."""

import asyncio
import hmac
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from rumpus.core.errors import Forbidden, Unavailable
from rumpus.core.events import Event
from rumpus.rooms.clock import Alarm, Clock
from rumpus.rooms.codes import hash_token, new_token
from rumpus.rooms.decisions import Dealer, deal_fairly, decide, decide_join
from rumpus.rooms.describe import Scene
from rumpus.rooms.entries import AnyEntry, encode
from rumpus.rooms.referee import Referee
from rumpus.rooms.requests import AnyRequest
from rumpus.rooms.room import Room
from rumpus.rooms.snapshot import Snapshot
from rumpus.store.base import Store, StoreError

RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Screen(Protocol):
    """A player's or a watcher's connection. It never makes the room wait."""

    player: int | None

    async def show(self, snapshot: Snapshot) -> None: ...


@dataclass(frozen=True)
class Services:
    store: Store
    clock: Clock
    time_scale: float = 1.0
    dealer: Dealer = deal_fairly


def unsaved(error: StoreError) -> Unavailable:
    log.error("%s", error)
    return Unavailable("The server cannot save just now, so nothing changed. Try again shortly.")


class LiveRoom:
    def __init__(self, room: Room, services: Services) -> None:
        self.room = room
        self._services = services
        self._clock = services.clock
        self._referee = Referee(room, services.time_scale)
        self._screens: list[Screen] = []
        self._turnstile = asyncio.Lock()
        self._alarm: Alarm | None = None
        self._closed = False
        self._keep_time()

    def identify(self, token: str) -> int:
        presented = hash_token(token)
        for player in self.room.players:
            if player.token_hash and hmac.compare_digest(player.token_hash, presented):
                return player.id
        raise Forbidden("That token belongs to nobody in this room.", "wrong_token")

    async def join(self, name: str) -> str:
        """Admit a person, and return their token."""
        token = new_token()
        async with self._turnstile:
            await self._tell(await self._commit(decide_join(self.room, name, hash_token(token))))
        return token

    async def submit(
        self, player: int, request: AnyRequest, acknowledge: Callable[[int], Awaitable[None]]
    ) -> None:
        """Grant a request or raise its `Refusal`. A repeat is only acknowledged again."""
        key = (player, request.id)
        async with self._turnstile:
            if key in self.room.accepted:
                await acknowledge(self.room.accepted[key])
                return
            entry = decide(self.room, player, request, self._services.dealer)
            entry.request = key
            events = await self._commit(entry)
            await acknowledge(self.room.n)
            await self._tell(events)

    async def attach(self, screen: Screen) -> None:
        returned = screen.player is not None and screen.player not in self._connected()
        others = self._screens
        self._screens = [*others, screen]
        scene = self._scene()
        await screen.show(scene.first_seen_by(screen.player))
        for other in others if returned else ():
            await other.show(scene.seen_by(other.player, ()))

    async def detach(self, screen: Screen) -> None:
        self._screens = [other for other in self._screens if other is not screen]
        if screen.player is not None and screen.player not in self._connected():
            await self._tell(())

    async def close(self) -> None:
        async with self._turnstile:
            self._closed = True
            self._set_alarm(None)

    async def _commit(self, entry: AnyEntry) -> list[Event]:
        entry.at = round(time.time(), 3)
        try:
            await self._services.store.append(self.room.code, self.room.n + 1, encode(entry))
        except StoreError as error:
            raise unsaved(error) from error
        events = self.room.apply(entry)
        self._keep_time()
        return events

    async def _tell(self, events: Sequence[Event]) -> None:
        scene = self._scene()
        for screen in self._screens:
            await screen.show(scene.seen_by(screen.player, events))

    def _scene(self) -> Scene:
        return Scene(self.room, self._referee.prompt(self._clock.now()), self._connected())

    def _connected(self) -> set[int]:
        return {screen.player for screen in self._screens if screen.player is not None}

    def _keep_time(self) -> None:
        self._referee.observe(self._clock.now())
        self._set_alarm(self._referee.next_due())

    def _set_alarm(self, when: float | None) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        idle = when is None or self._closed
        self._alarm = None if idle or when is None else self._clock.call_at(when, self._wake)

    async def _wake(self) -> None:
        async with self._turnstile:
            entry = None if self._closed else self._referee.act(self._clock.now())
            if entry is None:
                self._keep_time()
                return
            try:
                await self._tell(await self._commit(entry))
            except Unavailable:
                self._set_alarm(self._clock.now() + RETRY_SECONDS)
