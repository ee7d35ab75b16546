"""The floor: aiohttp sends a fixed state to a room's sockets, with no rules and no storage."""

import asyncio
from collections import defaultdict

import uvloop
from aiohttp import WSMsgType, web

STATE = b'{"type":"state","view":"%s"}' % (b"x" * 1000)

rooms: dict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    room = rooms[request.match_info["room"]]
    await socket.prepare(request)
    room.append(socket)
    async for _ in socket:
        for member in room:
            await member.send_frame(STATE, WSMsgType.TEXT)
    room.remove(socket)
    return socket


async def serve() -> None:
    app = web.Application()
    app.router.add_get("/{room}", relay)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(serve())
