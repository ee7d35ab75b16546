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
from rumpus.rooms.clock import Alarm, Clock, run_at
from rumpus.rooms.codes import hash_token, new_token
from rumpus.rooms.decisions import decide, decide_join
from rumpus.rooms.describe import Scene
from rumpus.rooms.entries import AnyEntry, Stepped, encode
from rumpus.rooms.lineup import Dealer, deal_fairly
from rumpus.rooms.referee import Referee
from rumpus.rooms.requests import AnyRequest, PlayMove
from rumpus.rooms.room import Room
from rumpus.rooms.snapshot import Snapshot
from rumpus.store.base import Store, StoreError

RETRY_SECONDS = 1.0

Acknowledge = Callable[[int], Awaitable[None]]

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
        self._referee.observe(self._clock.now())
        self._set_alarm(self._referee.next_due())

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

    async def submit(self, player: int, request: AnyRequest, acknowledge: Acknowledge) -> None:
        """Grant a request or raise its `Refusal`. A repeat is only acknowledged again."""
        async with self._turnstile:
            held_until = await self._grant(player, request, acknowledge)
        if held_until is not None:
            await run_at(self._clock, held_until, lambda: self.submit(player, request, acknowledge))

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

    async def _grant(
        self, player: int, request: AnyRequest, acknowledge: Acknowledge
    ) -> float | None:
        """Gives a time to try again, for a good move that comes too early to be shown."""
        key = (player, request.id)
        if key in self.room.accepted:
            await acknowledge(self.room.accepted[key])
            return None
        if isinstance(request, PlayMove):
            self._referee.check_may_move(self.room.seat_of(player))
        entry = decide(self.room, player, request, self._services.dealer)
        timer = self._referee.timer
        if isinstance(entry, Stepped) and timer and self._clock.now() < timer.answers_from:
            return timer.answers_from
        entry.request = key
        events = await self._commit(entry)
        await acknowledge(self.room.n)
        await self._tell(events)
        return None

    async def _commit(self, entry: AnyEntry) -> list[Event]:
        entry.at = round(time.time(), 3)
        try:
            await self._services.store.append(self.room.code, self.room.n + 1, encode(entry))
        except StoreError as error:
            raise unsaved(error) from error
        events = self.room.apply(entry)
        self._referee.observe(self._clock.now(), entry)
        self._set_alarm(self._referee.next_due())
        return events

    async def _tell(self, events: Sequence[Event]) -> None:
        scene = self._scene()
        for screen in self._screens:
            await screen.show(scene.seen_by(screen.player, events))

    def _scene(self) -> Scene:
        return Scene(self.room, self._referee.timer, self._connected(), self._clock.now())

    def _connected(self) -> set[int]:
        return {screen.player for screen in self._screens if screen.player is not None}

    def _set_alarm(self, when: float | None) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        if when is not None and not self._closed:
            self._alarm = self._clock.call_at(when, self._wake)

    async def _wake(self) -> None:
        async with self._turnstile:
            try:
                await self._do_what_is_due()
            except Unavailable:
                self._set_alarm(self._clock.now() + RETRY_SECONDS)
            else:
                self._set_alarm(self._referee.next_due())

    async def _do_what_is_due(self) -> None:
        timer, match, now = self._referee.timer, self.room.match, self._clock.now()
        if self._closed or timer is None or match is None:
            return
        held_back = match.events if timer.counting_down else ()
        if timer.tick(now):
            await self._tell(held_back)
        if entry := self._referee.act(now):
            await self._tell(await self._commit(entry))
