"""What the handlers share."""

from aiohttp import web

from rumpus.rooms.hub import Hub
from rumpus.rooms.live import LiveRoom

HUB = web.AppKey("hub", Hub)
SOCKETS = web.AppKey("sockets", set[web.WebSocketResponse])


async def room_of(request: web.Request) -> LiveRoom:
    return await request.app[HUB].find(request.match_info["code"])
