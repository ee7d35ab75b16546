"""The HTTP routes under /api."""

import io

import segno
from aiohttp import web

from rumpus.bots.levels import LEVELS
from rumpus.catalog import GAMES
from rumpus.core.errors import Illegal
from rumpus.core.record.write import write_record
from rumpus.rooms.names import MAX_NAME_LENGTH
from rumpus.server import wire
from rumpus.server.addresses import origin_for_guests
from rumpus.server.context import HUB, room_of
from rumpus.server.responses import json_response, read_body

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(_request: web.Request) -> web.Response:
    return web.Response(text="ok\n")


@routes.get("/api/catalog")
async def catalog(_request: web.Request) -> web.Response:
    games = [
        wire.GameInfo(
            game.name,
            game.min_seats,
            game.max_seats,
            [wire.OptionInfo(o.key, o.default, list(o.choices)) for o in game.offered_options],
            game.winner_starts,
        )
        for game in GAMES.values()
    ]
    return json_response(wire.Catalog(games, list(LEVELS), MAX_NAME_LENGTH))


@routes.post("/api/rooms")
async def open_room(request: web.Request) -> web.Response:
    body = await read_body(request, wire.NewRoom)
    live, token = await request.app[HUB].open_room(body.game, body.options or {}, body.name)
    return json_response(wire.Admission(live.room.code, token), 201)


@routes.post("/api/rooms/{code}/players")
async def join(request: web.Request) -> web.Response:
    body = await read_body(request, wire.NewPlayer)
    live = await room_of(request)
    return json_response(wire.Admission(live.room.code, await live.join(body.name)), 201)


@routes.get("/api/rooms/{code}")
async def summary(request: web.Request) -> web.Response:
    room = (await room_of(request)).room
    names = [player.name for player in room.players]
    url = _join_url(request, room.code)
    return json_response(wire.RoomSummary(room.code, room.settings.game, room.phase, names, url))


@routes.get("/api/rooms/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    room = (await room_of(request)).room
    image = io.BytesIO()
    code = segno.make_qr(_join_url(request, room.code))
    code.save(image, kind="svg", border=2, light="#fff", omitsize=True)
    return web.Response(body=image.getvalue(), content_type="image/svg+xml")


@routes.get("/api/rooms/{code}/record")
async def record(request: web.Request) -> web.Response:
    room = (await room_of(request)).room
    if room.last_finished is None:
        raise Illegal("No game has been finished in this room yet.", "no_record")
    return web.Response(
        text=write_record(room.last_finished.record), headers={"Cache-Control": "no-store"}
    )


def _join_url(request: web.Request, code: str) -> str:
    return f"{origin_for_guests(request)}/r/{code}"
