"""What the benchmarks share: a server process, lean clients, and percentiles."""

import itertools
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import msgspec


@dataclass
class Process:
    pid: int
    url: str


@contextmanager
def running(*command: str, cwd: Path | None = None) -> Iterator[Process]:
    """Runs a server that prints its address on its first line."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8", cwd=cwd
    ) as process:
        try:
            assert process.stdout is not None
            address = re.search(r"http://\S+", process.stdout.readline())
            if address is None:
                sys.exit(f"{' '.join(command)} did not start.")
            yield Process(process.pid, address[0])
        finally:
            process.terminate()


@contextmanager
def rumpus_server(*flags: str) -> Iterator[Process]:
    """Rumpus as a host runs it, storing every move in a new SQLite file."""
    with tempfile.TemporaryDirectory() as folder:
        place = ["--host", "127.0.0.1", "--port", "0", "--db", f"{folder}/db", "--no-browser"]
        with running(sys.executable, "-m", "rumpus", "serve", *place, *flags) as process:
            yield process


class Prompt(msgspec.Struct):
    kind: str
    serial: int


class Message(msgspec.Struct):
    """Only what a benchmark reads, so that its clients leave the processor to the server."""

    type: str
    n: int = 0
    id: str | None = None
    code: str = ""
    reason: str = ""
    phase: str = ""
    prompt: Prompt | None = None
    moves: list[str] = []
    view: msgspec.Raw = msgspec.Raw()


_decode = msgspec.json.Decoder(Message).decode


class Player:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket = socket
        self._ids = itertools.count()

    async def send(self, kind: str, **fields: object) -> None:
        message = {"type": kind, "id": str(next(self._ids)), **fields}
        await self.socket.send_frame(msgspec.json.encode(message), aiohttp.WSMsgType.TEXT)

    async def receive(self) -> Message:
        return _decode(await self.socket.receive_str())


async def fill_room(http: aiohttp.ClientSession, game: str, seats: int) -> list[Player]:
    """A new room's players, each having said hello. The first is the host."""
    path, players = "/api/rooms", []
    for seat in range(seats):
        async with http.post(path, json={"game": game, "name": f"P{seat}"}) as response:
            response.raise_for_status()
            admission = await response.json()
        path = f"/api/rooms/{admission['room']}/players"
        players.append(Player(await http.ws_connect(f"/api/rooms/{admission['room']}/ws")))
        await players[-1].send("hello", token=admission["token"])
    return players


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]
