"""The baselines' servers and clients. In both, the four seats simply take turns."""

import shutil
import subprocess
import sys
import uuid
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import aiohttp
import msgspec

from benchmarks.harness import Process, running
from benchmarks.load.table import SEATS, Table

BENCHMARKS = Path(__file__).parent.parent


def boardgame_server() -> AbstractContextManager[Process]:
    folder = BENCHMARKS / "boardgame"
    if shutil.which("npm") is None:
        sys.exit("The boardgame.io baseline needs Node.js and npm. Leave it out with --servers.")
    if not (folder / "node_modules" / ".package-lock.json").exists():
        install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=folder, stdout=sys.stderr, check=True)
    return running("node", "server.cjs", cwd=folder)


def fanout_server() -> AbstractContextManager[Process]:
    return running(sys.executable, str(BENCHMARKS / "fanout_server.py"))


class _TurnTable(Table):
    def __init__(self) -> None:
        super().__init__()
        self._sockets: list[aiohttp.ClientWebSocketResponse] = []
        self._updates = [0] * SEATS

    @property
    def _mover(self) -> int:
        return self.steps % SEATS

    def _updated(self, at: int) -> None:
        self._updates[at] += 1
        if at == self._mover and self._updates[at] > self.steps:
            self.steps += 1
            self._answered(accepted=True)


class FanoutTable(_TurnTable):
    async def connect(self, http: aiohttp.ClientSession) -> None:
        room = uuid.uuid4()
        self._sockets = [await http.ws_connect(f"/{room}") for _ in range(SEATS)]

    async def listen(self, at: int) -> None:
        while True:
            await self._sockets[at].receive_str()
            self._updated(at)

    async def move(self) -> float | None:
        return await self._time(self._sockets[self._mover].send_str('{"type":"move"}'))


class BoardgameTable(_TurnTable):
    """Speaks Socket.IO's few frames by hand, so that one lean client drives every server."""

    PING, PONG, JOIN, EVENT = "2", "3", "40/turns,", "42/turns,"

    def __init__(self) -> None:
        super().__init__()
        self._match = ""
        self._credentials: list[str] = []

    async def connect(self, http: aiohttp.ClientSession) -> None:
        self._match = (await _post(http, "create", numPlayers=SEATS))["matchID"]
        for at in range(SEATS):
            seat = await _post(http, f"{self._match}/join", playerID=str(at), playerName=f"P{at}")
            self._credentials.append(seat["playerCredentials"])
            self._sockets.append(await http.ws_connect("/socket.io/?EIO=4&transport=websocket"))
            await self._read_until(at, "0")
            await self._sockets[at].send_str(self.JOIN)
            await self._read_until(at, self.JOIN)
            await self._emit(at, "sync", self._match, str(at), self._credentials[at], SEATS)
            await self._read_until(at, f'{self.EVENT}["sync"')

    async def listen(self, at: int) -> None:
        while True:
            await self._read_until(at, f'{self.EVENT}["update"')
            self._updated(at)

    async def move(self) -> float | None:
        at = self._mover
        move = {"type": "add", "playerID": str(at), "credentials": self._credentials[at]}
        action = {"type": "MAKE_MOVE", "payload": move | {"args": []}}
        return await self._time(self._emit(at, "update", action, self.steps, self._match, str(at)))

    async def _emit(self, at: int, *event: object) -> None:
        await self._sockets[at].send_str(self.EVENT + msgspec.json.encode(event).decode())

    async def _read_until(self, at: int, prefix: str) -> None:
        while not (frame := await self._sockets[at].receive_str()).startswith(prefix):
            if frame == self.PING:
                await self._sockets[at].send_str(self.PONG)


async def _post(http: aiohttp.ClientSession, path: str, **body: object) -> Any:
    async with http.post(f"/games/turns/{path}", json=body, raise_for_status=True) as response:
        return await response.json()
