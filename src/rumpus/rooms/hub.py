"""Opens rooms, and finds them again: in memory, or else by replaying their logs."""

import asyncio
import logging
import secrets
import time
from collections.abc import Mapping

import msgspec

from rumpus.catalog import find_game
from rumpus.core.errors import NotFound, Refusal, Unavailable, quoted
from rumpus.rooms.codes import could_be_code, hash_token, new_code, new_token
from rumpus.rooms.entries import LOG_FORMAT, DamagedLog, Opened, decode_entry, encode
from rumpus.rooms.live import LiveRoom, Services, unsaved
from rumpus.rooms.names import clean_name
from rumpus.rooms.room import Room
from rumpus.rooms.snapshot import Settings
from rumpus.store.base import Conflict, StoreError

log = logging.getLogger(__name__)


class Hub:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._rooms: dict[str, LiveRoom] = {}

    async def open_room(
        self, game_name: str, options: Mapping[str, object], host_name: str
    ) -> tuple[LiveRoom, str]:
        """A new room, and its host's token."""
        game, token = find_game(game_name), new_token()
        settings = Settings(game.name, game.check_options(options))
        name, salt = clean_name(host_name), secrets.token_hex(16)
        opened = Opened(LOG_FORMAT, settings, name, hash_token(token), salt, at=time.time())
        while True:
            code = new_code()
            try:
                await self.services.store.append(code, 1, encode(opened))
            except Conflict:
                continue
            except StoreError as error:
                raise unsaved(error) from error
            return self._keep(Room(code, opened)), token

    async def find(self, typed_code: str) -> LiveRoom:
        code = typed_code.upper()
        if code in self._rooms:
            return self._rooms[code]
        try:
            stored = await self.services.store.read(code) if could_be_code(code) else []
        except StoreError as error:
            raise unsaved(error) from error
        if not stored:
            raise NotFound(f"There is no room {quoted(code, 12)}. Check the code.", "no_room")
        return self._keep(_replay(code, stored))

    async def close(self) -> None:
        await asyncio.gather(*(room.close() for room in self._rooms.values()))

    def _keep(self, room: Room) -> LiveRoom:
        # Two requests can load one room at once, and only the first may come alive.
        if room.code not in self._rooms:
            self._rooms[room.code] = LiveRoom(room, self.services)
        return self._rooms[room.code]


def _replay(code: str, stored: list[bytes]) -> Room:
    try:
        room = Room(code, msgspec.json.decode(stored[0], type=Opened))
        for entry in stored[1:]:
            room.apply(decode_entry(entry))
    except (DamagedLog, Refusal, msgspec.DecodeError) as error:
        log.error("Room %s has a damaged log: %s", code, error)
        raise Unavailable("This room's saved game is damaged.", "damaged") from error
    return room
