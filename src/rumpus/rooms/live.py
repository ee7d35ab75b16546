"""A room in use. Every change takes one road: validate, store, apply, then tell the players."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from rumpus.core.errors import Forbidden, Unavailable
from rumpus.core.events import Event
from rumpus.rooms.clock import Alarm, Clock, run_at
from rumpus.rooms.codes import hash_token, new_token
from rumpus.rooms.decisions import decide
from rumpus.rooms.describe import Scene
from rumpus.rooms.entries import AnyEntry, Stepped, encode
from rumpus.rooms.lineup import Dealer, deal_fairly
from rumpus.rooms.referee import Referee
from rumpus.rooms.requests import AnyRequest, PlayMove, React, StoredRequest
from rumpus.rooms.room import Room
from rumpus.rooms.snapshot import Ok, Reaction, RoomMessage
from rumpus.store.base import Store, StoreError

RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Screen(Protocol):
    """A player's or a watcher's connection. It never makes the room wait."""

    token_hash: str | None

    async def send(self, message: RoomMessage) -> None: ...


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

    async def admit(self, decide_entry: Callable[[Room, str], AnyEntry]) -> str:
        """Store the entry that is made for a new token's hash, and return the token."""
        token = new_token()
        async with self._turnstile:
            await self._tell(await self._commit(decide_entry(self.room, hash_token(token))))
        return token

    async def submit(self, screen: Screen, request: AnyRequest) -> None:
        """Grant a request or raise its `Refusal`. A repeat is only acknowledged again."""
        if isinstance(request, React):
            reaction = Reaction(self._player_at(screen), request.reaction)
            await screen.send(Ok(request.id, self.room.n))
            for other in self._screens:
                await other.send(reaction)
            return
        async with self._turnstile:
            held_until = await self._grant(screen, request)
        if held_until is not None:
            await run_at(self._clock, held_until, lambda: self.submit(screen, request))

    async def attach(self, screen: Screen) -> None:
        roster, token_hash = self.room.roster, screen.token_hash
        if token_hash and token_hash not in roster.by_token and not roster.claim_by(token_hash):
            raise Forbidden("That token belongs to nobody in this room.", "wrong_token")
        others = self._screens
        self._screens = [*others, screen]
        changed = self._take_attendance()
        scene = self._scene()
        await screen.send(scene.first_seen_by(token_hash))
        for other in others if changed else ():
            await other.send(scene.seen_by(other.token_hash, ()))

    async def detach(self, screen: Screen) -> None:
        self._screens = [other for other in self._screens if other is not screen]
        if self._take_attendance():
            await self._tell(())

    async def close(self) -> None:
        async with self._turnstile:
            self._closed = True
            self._set_alarm(None)

    def _player_at(self, screen: Screen) -> int:
        player = self.room.roster.by_token.get(screen.token_hash)
        if player is not None:
            return player
        if screen.token_hash is None or self.room.roster.claim_by(screen.token_hash):
            raise Forbidden("Watchers cannot act. Join the room to play.", "watching")
        raise Forbidden("You are no longer in this room.", "removed")

    async def _grant(self, screen: Screen, request: StoredRequest) -> float | None:
        """Gives a time to try again, for a good move that comes too early to be shown."""
        player = self._player_at(screen)
        key = (player, request.id)
        if key in self.room.accepted:
            await screen.send(Ok(request.id, self.room.accepted[key]))
            return None
        if isinstance(request, PlayMove):
            self._referee.check_may_move(self.room.roster.seat_of(player))
        entry = decide(self.room, player, request, self._services.dealer)
        timer = self._referee.timer
        if isinstance(entry, Stepped) and timer and self._clock.now() < timer.answers_from:
            return timer.answers_from
        entry.request = key
        events = await self._commit(entry)
        await screen.send(Ok(request.id, self.room.n))
        await self._tell(events)
        return None

    async def _commit(self, entry: AnyEntry) -> list[Event]:
        entry.at = round(time.time(), 3)
        try:
            await self._services.store.append(self.room.code, self.room.n + 1, encode(entry))
        except StoreError as error:
            raise unsaved(error) from error
        events = self.room.apply(entry)
        if isinstance(entry, Stepped):
            self._observe(entry)
        else:
            self._take_attendance(entry)
        return events

    async def _tell(self, events: Sequence[Event]) -> None:
        scene = self._scene()
        for screen in self._screens:
            await screen.send(scene.seen_by(screen.token_hash, events))

    def _scene(self) -> Scene:
        referee = self._referee
        return Scene(self.room, referee.timer, referee.attendance.present, self._clock.now())

    def _take_attendance(self, entry: AnyEntry | None = None) -> bool:
        """Note who is connected, and say whether that has changed."""
        by_token, attendance = self.room.roster.by_token, self._referee.attendance
        before = attendance.present
        hashes = {screen.token_hash for screen in self._screens}
        attendance.update(
            frozenset(by_token[h] for h in hashes & by_token.keys()), self._clock.now()
        )
        self._observe(entry)
        return attendance.present != before

    def _observe(self, entry: AnyEntry | None) -> None:
        self._referee.observe(self._clock.now(), entry)
        self._set_alarm(self._referee.next_due())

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
        if self._closed:
            return
        if timer is not None and match is not None:
            held_back = match.events if timer.counting_down else ()
            if timer.tick(now):
                await self._tell(held_back)
        if entry := self._referee.act(now):
            await self._tell(await self._commit(entry))
